"""Round numbers along a curve's two sides."""

from math import ceil, floor, log10
from typing import NamedTuple

_MOST_STEPS = 5


class Axis(NamedTuple):
    low: float
    high: float
    ticks: list[float]
    log: bool = False

    def share(self, value: float) -> float:
        """How far along a value lies, from 0 to 1."""
        if self.log:
            return log10(value / self.low) / log10(self.high / self.low)
        return (value - self.low) / (self.high - self.low)


def even_axis(low: float, high: float, *, whole: bool = False) -> Axis:
    """From one round number to another. With `whole`, no tick falls between whole numbers."""
    if low == high:
        low, high = (min(low, 0), max(high, 0)) if low else (0, 1)
    rough = (high - low) / _MOST_STEPS
    power = 10.0 ** floor(log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough * 0.999)
    if whole:
        step = max(step, 1)
    first, last = floor(round(low / step, 6)), ceil(round(high / step, 6))
    return Axis(first * step, last * step, [step * place for place in range(first, last + 1)])


def tenfold_axis(low: float, high: float) -> Axis:
    first = floor(log10(low))
    last = max(ceil(log10(high)), first + 1)
    ticks = [10.0**power for power in range(first, last + 1)]
    return Axis(ticks[0], ticks[-1], ticks[:: ceil(len(ticks) / 8)], log=True)
