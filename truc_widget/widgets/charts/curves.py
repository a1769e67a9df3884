"""Values that change along a number, such as the rounds played."""

from collections.abc import Iterator
from math import inf

from ...engine import InvalidSetup
from ..reprs.lettering import text_width, wrapped
from ..reprs.picture import Picture
from .axes import Axis, even_axis, tenfold_axis
from .figures import Figures, Notation
from .paper import LEFT, RIGHT, SIZE, SMALL, Paper

_HEIGHT, _GAP, _KEY = 190, 7, 26
_MOST_DOTS = 25
_DASHES = ("", "8 4", "2 3", "10 3 2 3")  # So that colour is not all that tells curves apart.


def curve_chart(
    title: str, unit: str, figures: Figures, notation: Notation, across: str, *, log: bool
) -> Picture:
    numbers = sorted({number for each in figures.series.values() for number in each})
    along, up = _axes(numbers, figures, log=log)
    is_whole = all(number.is_integer() for number in numbers)
    counting = Notation.for_values(numbers, notation.words, counted=is_whole or log)
    paper = Paper(title, unit)
    _key(paper, figures)
    foot = paper.y + _GAP + _HEIGHT
    left = LEFT + _GAP + max(text_width(notation.exact(tick), SMALL) for tick in up.ticks)
    right = RIGHT - text_width(counting.exact(along.ticks[-1]), SMALL) / 2

    def x(number: float) -> float:
        return left + (right - left) * along.share(number)

    def y(value: float) -> float:
        return foot - _HEIGHT * up.share(value)

    for tick in up.ticks:
        paper.line([(left, y(tick)), (right, y(tick))], "soft" if tick == 0 else "faint")
        paper.text(left - _GAP, y(tick) + 5, notation.exact(tick), "soft end")
    filled = -inf
    for tick in along.ticks:
        half = text_width(counting.exact(tick), SMALL) / 2
        paper.line([(x(tick), foot), (x(tick), foot + 5)], "soft")
        if x(tick) - half > max(filled, 0):
            paper.text(x(tick), foot + 21, counting.exact(tick), "soft middle")
            filled = x(tick) + half + _GAP
    if margins := sorted(figures.ranges.items()):
        lows = [(x(number), y(low)) for number, (low, _) in margins]
        paper.band([*lows, *((x(number), y(high)) for number, (_, high) in margins[::-1])], "c0")
    for place, values in enumerate(figures.series.values()):
        points = [(x(number), y(value)) for number, value in values.items()]
        paper.line(points, f"c{place}", 2.5, _DASHES[place])
        for point in points if len(points) <= _MOST_DOTS else points[-1:]:
            paper.dot(*point, f"c{place}")
    if figures.mark is not None:
        paper.line([(left, y(figures.mark)), (right, y(figures.mark))], "ink", 1.2, "4 4")
    paper.y = foot + 28
    paper.write(wrapped(across, right - left, SIZE), "middle", x=(left + right) / 2)
    if figures.mark is not None:
        paper.y += 2
        _name_line(paper, notation.exact(figures.mark), "ink", 1.2, "4 4")
    return paper.picture(_said(figures, along, across, counting, notation))


def _axes(numbers: list[float], figures: Figures, *, log: bool) -> tuple[Axis, Axis]:
    first, last, (low, high) = numbers[0], numbers[-1], figures.extent
    if log and min(first, low) <= 0:
        raise InvalidSetup("chart_log_zero", text=f"{min(first, low):g}")
    if log:
        return tenfold_axis(first, last), tenfold_axis(low, high)
    along = even_axis(first, last, whole=all(number.is_integer() for number in numbers))
    starts_near_zero = 0 < low < high / 2
    return along, even_axis(0 if starts_near_zero else low, high)


def _key(paper: Paper, figures: Figures) -> None:
    for place, name in enumerate(figures.series):
        if name:
            _name_line(paper, name, f"c{place}", 2.5, _DASHES[place])


def _name_line(paper: Paper, name: str, kind: str, width: float, dashes: str) -> None:
    paper.line([(LEFT, paper.y + 10), (LEFT + _KEY, paper.y + 10)], kind, width, dashes)
    start = LEFT + _KEY + _GAP
    paper.write(wrapped(name, RIGHT - start, SIZE), x=start)


def _said(
    figures: Figures, along: Axis, across: str, counting: Notation, notation: Notation
) -> Iterator[str]:
    """Each curve at its ends, at its highest and lowest, and where it is nearest to each tick."""
    for name, values in figures.series.items():
        nearest = {min(values, key=lambda number: abs(number - tick)) for tick in along.ticks}
        peak, dip = max(values, key=values.__getitem__), min(values, key=values.__getitem__)
        for number in sorted({min(values), *nearest, peak, dip, max(values)}):
            label = ", ".join(filter(None, [name, f"{across} {counting.exact(number)}".strip()]))
            yield notation.described(label, values[number], figures.ranges.get(number))
