"""What a chart is given, checked, and how its numbers are written."""

from collections.abc import Sequence
from math import floor, log10
from numbers import Integral, Real
from typing import Any, NamedTuple, Self

from ...engine import InvalidSetup
from ...engine.numbers import plain
from ...words.catalog import Catalog

MOST_BARS, MOST_CURVES, MOST_POINTS, MOST_LETTERS = 100, 4, 10_000, 300
LARGEST = 1e12
_NOISE = 9  # Decimal places, past which platforms differ.


class Figures(NamedTuple):
    """`series` has the values by label or number: under each curve's name, or all under ""."""

    series: dict[str, dict[Any, float]]
    mark: float | None
    ranges: dict[Any, tuple[float, float]]
    are_counts: bool

    @property
    def values(self) -> list[float]:
        own = [value for each in self.series.values() for value in each.values()]
        return own if self.mark is None else [*own, self.mark]

    @property
    def extent(self) -> tuple[float, float]:
        drawn = [*self.values, *(end for ends in self.ranges.values() for end in ends)]
        return min(drawn), max(drawn)


class Notation(NamedTuple):
    words: Catalog
    shares: bool
    largest: float

    @classmethod
    def for_values(cls, values: Sequence[float], words: Catalog, *, counted: bool) -> Self:
        shares = not counted and all(0 <= value <= 1 for value in values)
        return cls(words, shares, max(map(abs, values)))

    def exact(self, value: float) -> str:
        """For a number that someone chose, such as a tick or the mark."""
        scaled = 100 * value if self.shares else value
        digits = len(f"{scaled:.{_NOISE}f}".partition(".")[2].rstrip("0"))
        return self._written(value, min(digits, _decimals(scaled, 3)))

    def rounded(self, value: float) -> str:
        """For a measured number, as finely as the largest. Only a certainty is 0% or 100%."""
        if not self.shares:
            return self.exact(value)
        digits = _decimals(100 * self.largest, 2)
        step = 10.0**-digits / 100
        if 0 < value <= step / 2:
            return f"<{self._written(step, digits)}"
        if 1 - step / 2 <= value < 1:
            return f">{self._written(1 - step, digits)}"
        return self._written(value, digits)

    def described(self, label: str, value: float, ends: tuple[float, float] | None) -> str:
        facts = {"label": label, "value": self.rounded(value)}
        if ends is None:
            return self.words.say("labelled.value", **facts)
        low, high = map(self.rounded, ends)
        return self.words.say("labelled.range", low=low, high=high, **facts)

    def _written(self, value: float, digits: int) -> str:
        write = self.words.percent if self.shares else self.words.number
        return write(value, digits).replace("-", "−")


def _decimals(value: float, significant: int) -> int:
    return max(significant - 1 - floor(log10(abs(value))), 0) if value else 0


def checked_figures(values: object, mark: object, ranges: object, *, curve: bool) -> Figures:
    given = _pairs(values)
    is_several = curve and all(hasattr(value, "items") for value in given.values())
    named = {checked_text(name): _pairs(each) for name, each in given.items()} if is_several else {}
    if len(named) > MOST_CURVES:
        raise _too_large()
    named_pairs = named or {"": given}
    series = {name: _series(each, curve) for name, each in named_pairs.items()}
    margins = {}
    for key, ends in ({} if ranges is None or ranges == {} else _pairs(ranges)).items():
        ends = plain(ends)
        if named or key not in given or not (isinstance(ends, Sequence) and len(ends) == 2):
            raise InvalidSetup("chart_range", text=key)
        low, high = sorted(map(_number, ends))
        margins[_number(key) if curve else key] = low, high
    numbers = [value for each in named_pairs.values() for value in each.values()]
    are_counts = all(isinstance(number, Integral) for number in [*numbers, mark or 0])
    return Figures(series, None if mark is None else _number(mark), margins, are_counts)


def checked_text(given: object) -> str:
    """On one line, without the characters that no picture can hold."""
    text = str(given)
    if len(text) > MOST_LETTERS:
        raise _too_large()
    signs = (sign if sign.isprintable() or sign in "\u00a0\u202f" else " " for sign in text)
    return " ".join(filter(None, "".join(signs).split(" ")))


def _pairs(values: Any) -> dict[Any, Any]:
    """A dict, or anything like one, such as a Counter or a pandas Series."""
    if not hasattr(values, "items") or len(values) == 0:
        raise InvalidSetup("chart_values", text=repr(values))
    if len(values) > MOST_POINTS:
        raise _too_large()
    return dict(values.items())


def _series(pairs: dict[Any, Any], curve: bool) -> dict[Any, float]:
    if curve:
        return dict(sorted((_number(key), _number(value)) for key, value in pairs.items()))
    if len(pairs) > MOST_BARS:
        raise _too_large()
    return {key: _number(value) for key, value in pairs.items()}


def _number(given: object) -> float:
    value = plain(given)
    if not (isinstance(value, Real) and abs(value) <= LARGEST):  # type: ignore[operator]
        raise InvalidSetup("chart_number", text=repr(value))
    return round(float(value), _NOISE)


def _too_large() -> InvalidSetup:
    limits = {"bars": MOST_BARS, "curves": MOST_CURVES, "points": MOST_POINTS}
    return InvalidSetup("chart_size", letters=MOST_LETTERS, **limits)
