"""Every hand of three cards, and what is left of it as they are played.

A *grip* is a hand's number, followed by a bit for each card that has been played. A *run* is up to
three strengths as the digits of a hexadecimal number, where 1 is the weakest card and 0 is none.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np

from ...engine import CARDS_EACH, Card, Rules
from ...engine.public import counter
from ..holdings import Holding, Indices

WAYS = 1 << CARDS_EACH  # In which some of a hand's cards can have been played.
BASE = 16
RUNS = np.indices((BASE,) * CARDS_EACH).reshape(CARDS_EACH, -1).T.copy()  # (run, slot): digits.
_SLOTS = range(CARDS_EACH)


def _slots(*, played: bool) -> Indices:
    """(way, place): the slots of those cards, and then one that stands for no card."""
    ways = ([slot for slot in _SLOTS if bool(way >> slot & 1) == played] for way in range(WAYS))
    return np.array([slots + [CARDS_EACH] * (CARDS_EACH - len(slots)) for slots in ways])


SLOTS_LEFT, _SLOTS_PLAYED = _slots(played=False), _slots(played=True)


class Hands:
    def __init__(self, rules: Rules) -> None:
        deck = sorted(rules.deck, key=rules.strength, reverse=True)
        self._place = {card: place for place, card in enumerate(deck)}
        self.digits = np.array([rules.strength(card) + 1 for card in deck])
        self.cards = np.array([*combinations(range(len(deck)), CARDS_EACH)])
        self.bits = (1 << self.cards.astype(np.int64)).sum(axis=1)
        self._by_bits = np.argsort(self.bits)
        # Counts go by their order, from 0. `count_values` has the numbers.
        self.count_values, counts = np.unique(self._counted(rules, deck), return_inverse=True)
        places = np.column_stack([self.cards, np.full(len(self.cards), len(deck))])
        first, second, third = np.append(self.digits, 0)[places][:, SLOTS_LEFT].T
        low, high, _ = places[:, _SLOTS_PLAYED].T
        # By grip: its count, the run that is left, and a number for the first two cards shown.
        self.counts: Indices = counts.repeat(WAYS)
        self.held: Indices = ((first * BASE + second) * BASE + third).T.ravel()
        self.shown: Indices = (high * (high + 1) // 2 + low).T.ravel()

    def _counted(self, rules: Rules, deck: list[Card]) -> Indices:
        if not rules.customs.envit:
            return np.zeros(len(self.cards), np.intp)
        places = np.array([*map(rules.deck.index, deck)])[self.cards]
        return np.array([*map(counter(rules), places.tolist())])

    def bits_of(self, cards: Sequence[Card]) -> int:
        return sum([1 << self._place[card] for card in cards])

    def numbers(self, bits: Sequence[int]) -> Indices:
        """The hands that have these `bits_of` their three cards."""
        return self._by_bits[np.searchsorted(self.bits, np.array(bits), sorter=self._by_bits)]

    def grips(self, hands: Indices, played: Sequence[Card]) -> Indices:
        grips = hands * WAYS
        for card in played:
            grips += 1 << (self.cards[hands] == self._place[card]).argmax(axis=-1)
        return grips


def holding_of(run: int) -> Holding:
    return tuple(digit - 1 for digit in RUNS[run, ::-1].tolist() if digit)


hands_of = cache(Hands)
