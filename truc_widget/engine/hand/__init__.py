"""One hand: where it stands, what it allows, and what each move does to it."""

from .bets import Question
from .moves import Hand

__all__ = ["Hand", "Question"]
