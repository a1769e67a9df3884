"""Opponents, and matches between them. Each sees a `View` only."""

from .bots import BotError, Player, bot_name, take_turn
from .roster import DEFAULT_OPPONENT, LADDER, PLAYERS, as_player, player

__all__ = [
    "DEFAULT_OPPONENT", "LADDER", "PLAYERS",
    "BotError", "Player", "as_player", "bot_name", "player", "take_turn",
]  # fmt: skip
