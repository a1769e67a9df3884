"""Every holding of up to three cards. A card is its strength."""

from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from ..engine import CARDS_EACH, Rules

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
Holding = tuple[int, ...]  # Weakest first.


class Holdings:
    """Tables by the number of cards held."""

    def __init__(self, rules: Rules) -> None:
        self.ranks = len(rules.ranking)
        strengths = [*map(rules.strength, rules.deck)]
        self.copies = [strengths.count(rank) for rank in range(self.ranks)]
        self.of_size: list[list[Holding]] = [
            list(combinations_with_replacement(range(self.ranks), size))
            for size in range(CARDS_EACH + 1)
        ]
        self.index = {held: at for size in self.of_size for at, held in enumerate(size)}
        self.cards = [np.array(size, dtype=np.intp) for size in self.of_size]
        # Layers count the cards of a holding in order, which counts a pair twice.
        self.repeats = [
            np.array([prod(factorial(h.count(c)) for c in set(h)) for h in size], np.float32)
            for size in self.of_size
        ]
        self.dealt: Floats = np.float32(1) / self.repeats[rules.cards][:, None]
        self.sources = [self._sources(size) for size in range(CARDS_EACH)]

    def _sources(self, size: int) -> Indices:
        """By holding left and card played: the (slot, holding) that it came from, flattened."""
        count = len(self.of_size[size + 1])
        sources = np.empty((len(self.of_size[size]), self.ranks), dtype=np.intp)
        for at, left in enumerate(self.of_size[size]):
            for card in range(self.ranks):
                held = tuple(sorted((*left, card)))
                sources[at, card] = held.index(card) * count + self.index[held]
        return sources

    def distinct(self, size: int) -> Flags:
        """By slot and holding: False for the second card of a pair, which is no new choice."""
        flags: Flags = np.diff(self.cards[size], prepend=-1).T > 0
        return flags


holdings = cache(Holdings)
