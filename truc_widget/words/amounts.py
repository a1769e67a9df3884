"""A score or a gain as its game counts it: in points, or in longs and petits."""

from dataclasses import dataclass
from typing import NamedTuple

from .messages import Catalog


class Amount(NamedTuple):
    points: int
    bundle: int = 1  # How many petits make a long, in a game that has them.

    @property
    def is_plain(self) -> bool:
        return self.bundle == 1

    @property
    def longs(self) -> int:
        """In a game of plain points, all of them."""
        return self.points // self.bundle

    @property
    def petits(self) -> int:
        return self.points % self.bundle

    def heaps(self, words: Catalog) -> tuple[str, str]:
        """Such as "2 longs" and "0 petits"."""
        longs = words.say("amount.longs", count=self.longs)
        return longs, words.say("amount.petits", count=self.petits)

    def in_words(self, words: Catalog) -> "AmountName":
        return AmountName(words, self)


class Tally(NamedTuple):
    """Both sides' scores: "5–3", or "7 longs to 2 petits"."""

    ours: Amount
    theirs: Amount

    def in_words(self, words: Catalog) -> str:
        if self.ours.is_plain:
            return f"{self.ours.points}–{self.theirs.points}"
        return words.say("amount.tally", ours=self.ours, theirs=self.theirs)


@dataclass(frozen=True)
class AmountName:
    """`{stake}` is "2" and `{stake:points}` is "2 points". Longs and petits are always named."""

    words: Catalog
    amount: Amount

    def __format__(self, form: str) -> str:
        words, amount = self.words, self.amount
        if amount.is_plain:
            return words.say("points", count=amount.points) if form else str(amount.points)
        longs, petits = amount.heaps(words)
        if amount.longs and amount.petits:
            return words.say("amount.both", longs=longs, petits=petits)
        return petits if amount.petits else longs

    def __str__(self) -> str:
        return format(self)
