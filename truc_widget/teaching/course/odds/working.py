"""Sums as a pupil would write them."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import NamedTuple

from ....words.catalog import Catalog


class Ratio(NamedTuple):
    """So many cards out of so many. It is never reduced, so that the counts can be seen."""

    part: int
    whole: int

    def __str__(self) -> str:
        return f"{self.part}/{self.whole}"


@dataclass(frozen=True)
class Chance:
    written: str
    value: Fraction

    @classmethod
    def of(cls, *ratios: Ratio) -> "Chance":
        """That one thing happens, and then the next."""
        value = prod((Fraction(*ratio) for ratio in ratios), start=Fraction(1))
        return cls(" × ".join(map(str, ratios)), value)

    @property
    def opposite(self) -> "Chance":
        return Chance(f"1 − {self.written}", 1 - self.value)

    def in_words(self, words: Catalog) -> str:
        is_whole = (100 * self.value).denominator == 1
        result = words.percent(float(self.value), digits=0 if is_whole else 1)
        return f"{unbroken(self.written)} {_equals(self.value, 3)}\u00a0{result}"


@dataclass(frozen=True)
class Average:
    """In points, which may be lost."""

    written: str
    value: Fraction

    def result(self, words: Catalog) -> str:
        sign = "+" if self.value > 0 else "−" if self.value < 0 else ""
        return sign + words.number(float(abs(self.value)), 2)

    def in_words(self, words: Catalog) -> str:
        return f"{self.written} {_equals(self.value, 2)}\u00a0{self.result(words)}"


def misses(safe: int, unseen: int, draws: int) -> list[Ratio]:
    """For each card in turn, the chance that it is one of the `safe` ones too."""
    return [Ratio(max(safe - gone, 0), unseen - gone) for gone in range(draws)]


def unbroken(written: str) -> str:
    """A line that ends inside a sum changes how it reads: "1", and then "− 33/37"."""
    return written.replace(" ", "\u00a0")


def _equals(value: Fraction, digits: int) -> str:
    return "=" if round(value, digits) == value else "≈"
