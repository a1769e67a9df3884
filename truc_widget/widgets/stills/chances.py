"""A review's curve, of the chance to win."""

from ...art.pen import element
from ...screens.scenes.review import ChanceChart
from .marble import LINE, OLIVE, SOFT, WINE, Marble

_LEFT, _RIGHT, _TOP, _HEIGHT = 58, 386, 16, 120


def chances(chart: ChanceChart) -> str:
    marble, levels, points = Marble(), chart["levels"], chart["points"]
    for place, level in enumerate(levels):
        y = _TOP + _HEIGHT * place / (len(levels) - 1)
        marble.patch(_LEFT, y, _RIGHT - _LEFT, 1, LINE, 0)
        marble.text(_LEFT - 6, y + 5, level, _LEFT, size=13, fill=SOFT, anchor="end")
    spots = [
        (round(_LEFT + (_RIGHT - _LEFT) * step / max(len(points), 1)), _TOP + _below(chance))
        for step, chance in enumerate([chart["start"], *(point["chance"] for point in points)])
    ]
    path = " ".join(f"{x},{y}" for x, y in spots)
    marble.add(element("polyline", points=path, fill="none", stroke=OLIVE, stroke_width=2.5))
    for (x, y), point in zip(spots[1:], points, strict=True):
        if point["mistaken"]:
            marble.add(element("circle", cx=x, cy=y, r=4, fill=WINE))
    return marble.picture(_HEIGHT + 2 * _TOP, [chart["title"]])


def _below(chance: float) -> int:
    return round(_HEIGHT * (1 - chance))
