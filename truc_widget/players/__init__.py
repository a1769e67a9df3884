"""Opponents, and matches between them. Each sees a `View` only."""

from .bots import BotError, Player, bot_name, take_turn
from .matches import MatchResult, compete
from .roster import DEFAULT_OPPONENT, LADDER, PLAYERS, as_player, player

__all__ = [
    "DEFAULT_OPPONENT", "LADDER", "PLAYERS",
    "BotError", "MatchResult", "Player", "as_player", "bot_name", "compete", "player", "take_turn",
]  # fmt: skip
