"""A bar for each label."""

from ..reprs.lettering import text_width, wrapped
from ..reprs.picture import Picture
from .figures import Figures, Notation, checked_text
from .paper import LEFT, RIGHT, SIZE, SMALL, Paper

_THICKNESS, _GAP = 18, 9
_WIDEST_BESIDE = 120  # A longer label goes above its bar.
_SMALL_SHARE = 0.1  # Bars that are all shorter would hardly show against a whole.


def bar_chart(title: str, unit: str, figures: Figures, notation: Notation) -> Picture:
    values, mark, paper = figures.series[""], figures.mark, Paper(title, unit)
    labels = {key: checked_text(key) for key in values}
    written = {key: notation.rounded(value) for key, value in values.items()}
    widest = max(text_width(label, SIZE) for label in labels.values())
    beside = widest <= _WIDEST_BESIDE
    left = LEFT + widest + _GAP if beside else LEFT
    right = RIGHT - _GAP - max(text_width(each, SIZE, bold=True) for each in written.values())
    low, high = _scale(figures, notation)

    def x(value: float) -> float:
        return left + (right - left) * (min(max(value, low), high) - low) / (high - low)

    for key, value in values.items():
        if beside:
            paper.text(left - _GAP, paper.y + 14, labels[key], "end")
        else:
            paper.write(wrapped(labels[key], RIGHT - LEFT, SIZE))
            paper.y += 2
        top, middle = paper.y, round(paper.y) + _THICKNESS / 2
        paper.bar(left, right, top, _THICKNESS, "faint")
        paper.bar(x(0), x(value), top, _THICKNESS, "c1" if value < (mark or 0) else "c0")
        paper.text(RIGHT, top + 14, written[key], "end bold")
        if key in figures.ranges:
            ends = [(x(end), middle) for end in figures.ranges[key]]
            paper.line(ends, "ink", 2)
            for end, _ in ends:
                paper.line([(end, middle - 5), (end, middle + 5)], "ink", 2)
        if mark is not None:
            paper.line([(x(mark), top - 3), (x(mark), top + _THICKNESS + 4)], "soft", 1.5)
        paper.y += _THICKNESS + _GAP
    paper.y -= _GAP / 2
    if mark is not None:
        half = text_width(notation.exact(mark), SMALL) / 2
        under = min(max(x(mark), LEFT + half), RIGHT - half)
        paper.write([notation.exact(mark)], "soft middle", SMALL, under)
    return paper.picture(
        notation.described(labels[key], value, figures.ranges.get(key))
        for key, value in values.items()
    )


def _scale(figures: Figures, notation: Notation) -> tuple[float, float]:
    low, high = figures.extent
    if notation.shares and not 0 < high < _SMALL_SHARE:
        return 0, 1
    return (0, 1) if low == high == 0 else (min(low, 0), max(high, 0))
