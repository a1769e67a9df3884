"""What the engine refuses. Each error carries its cause as data, and the catalogs word it."""

from ..words.errors import InvalidInput, InvalidSetup, InvalidText, TrucError
from ..words.fields import Phrase

__all__ = ["IllegalAction", "InvalidCard", "InvalidSetup", "InvalidText", "Phrase", "TrucError"]


class IllegalAction(TrucError):
    """A move that the rules forbid."""

    @property
    def rule(self) -> str:
        """The rule that forbids it."""
        return self.cause


class InvalidCard(InvalidInput):
    """Something that is not a card of the deck."""
