"""Cards in an error's message, as people jot them down."""

from collections.abc import Sequence
from typing import NamedTuple

from ..words.messages import Catalog
from .cards import Card

UNSHOWN = "?"


class Shorthand(NamedTuple):
    """Such as "12o 3c ?", or "Q♥" with the reader's own letter for a queen."""

    cards: Sequence[Card | None]
    suited: bool = True

    def in_words(self, words: Catalog) -> str:
        return " ".join(self._jotted(card, words) if card else UNSHOWN for card in self.cards)

    def _jotted(self, card: Card, words: Catalog) -> str:
        signs = dict(zip(card.pack.suits, card.pack.suit_signs, strict=False))
        suit = signs.get(card.suit, card.suit) if self.suited else ""
        return card.in_words(words).index + suit
