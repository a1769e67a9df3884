"""A rule set's cards as small numbers, their places in the deck, so that sampling is quick."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from ...engine import Card, Rules
from ...engine.lazy import lazy
from ...engine.public import Places, pair_counts


class NumberedDeck:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.strengths = [rules.strength(card) for card in rules.deck]
        self._places = {card: place for place, card in enumerate(rules.deck)}
        rungs = [rules.rung(card) for card in rules.deck]
        self.claimed_by = {
            meaning.sign: tuple(place for place, rung in enumerate(rungs) if rung == meaning.rung)
            for meaning in rules.signals
            if meaning.rung is not None
        }
        self.signed = frozenset(place for cards in self.claimed_by.values() for place in cards)

    def places(self, cards: Iterable[Card]) -> Places:
        return tuple(sorted(self._places[card] for card in cards))

    @lazy
    def pairs(self) -> dict[Places, int]:
        """What any two cards count in the envit."""
        counts = pair_counts(self.rules)
        return {(one, two): counts[one][two] for one, two in combinations(range(len(counts)), 2)}


numbered_deck = lru_cache(maxsize=32)(NumberedDeck)
