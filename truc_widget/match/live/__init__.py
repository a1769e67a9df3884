"""Games between people on different devices, held by one referee in a server's process."""

from .chairs import Wish
from .game import LiveGame
from .referee import Referee

__all__ = ["LiveGame", "Referee", "Wish"]
