"""Opponents, and matches between them. Each sees a `View` only."""

from .bots import BotError, Player, bot_name, take_turn
from .roster import DEFAULT_OPPONENT, LADDER, PARTNER, PLAYERS, as_player, player
from .signalling import with_signals

__all__ = [
    "DEFAULT_OPPONENT", "LADDER", "PARTNER", "PLAYERS",
    "BotError", "Player", "as_player", "bot_name", "player", "take_turn", "with_signals",
]  # fmt: skip
