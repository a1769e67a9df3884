"""Opponents, and matches between them. Each sees a `View` only."""

from .bots import BotError, Player, bot_name, take_turn
from .lineup import opponent_of, own_seat, seat_name
from .roster import DEFAULT_OPPONENT, LADDER, PARTNER, PLAYERS, as_player, player
from .signalling import with_signals

__all__ = [
    "DEFAULT_OPPONENT", "LADDER", "PARTNER", "PLAYERS",
    "BotError", "Player", "as_player", "bot_name", "opponent_of", "own_seat", "player",
    "seat_name", "take_turn", "with_signals",
]  # fmt: skip
