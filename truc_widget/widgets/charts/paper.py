"""The sheet that a chart is drawn on, from the top down."""

from collections.abc import Iterable
from itertools import groupby

from ..reprs.lettering import FONT, LEADING, text, wrapped
from ..reprs.picture import Picture, image

# Narrow, so that its letters are still 12 pixels high on a phone.
WIDTH, LEFT, RIGHT = 400, 14, 386
SIZE, SMALL = 15, 14
_TITLE_SIZE, _SHOWN_WIDTH = 16, 460

_NAMES = ("paper", "ink", "soft", "faint", "c0", "c1", "c2", "c3")
_LIGHT = ("#fbf6ea", "#2b2118", "#665846", "#e4dac3", "#2f6f54", "#9c2f2f", "#2f62a8", "#8f5c00")
_DARK = ("#26221d", "#f3ead8", "#c2b69f", "#453d32", "#5cb98f", "#ee8a80", "#86b4f2", "#e9b94f")


def _palette(colours: Iterable[str]) -> str:
    return "".join(f".{name}{{color:{ink}}}" for name, ink in zip(_NAMES, colours, strict=True))


_STYLE = (
    f"text{{font-family:{FONT}}}text,rect,circle,polygon{{fill:currentColor}}"
    "polyline{fill:none;stroke:currentColor;stroke-linejoin:round}"
    f".title{{font-size:{_TITLE_SIZE}px}}.title,.bold{{font-weight:700}}"
    f".soft{{font-size:{SMALL}px}}.end{{text-anchor:end}}.middle{{text-anchor:middle}}"
    f"{_palette(_LIGHT)}@media(prefers-color-scheme:dark){{{_palette(_DARK)}}}"
)


class Paper:
    """`y` is how far down it has been filled."""

    def __init__(self, title: str, unit: str) -> None:
        self._parts: list[str] = []
        self._heading = f"{title} ({unit})" if unit else title
        self.y = 12.0
        self.write(wrapped(title, RIGHT - LEFT, _TITLE_SIZE, bold=True), "title", _TITLE_SIZE)
        self.write(wrapped(unit, RIGHT - LEFT, SMALL), "soft", SMALL)
        self.y += 10

    def write(self, lines: list[str], kind: str = "", size: int = SIZE, x: float = LEFT) -> None:
        for line in lines:
            self.text(x, self.y + size, line, kind)
            self.y += size * LEADING

    def text(self, x: float, y: float, words: str, kind: str = "") -> None:
        self._parts.append(text(x, y, words, kind))

    def bar(self, start: float, end: float, y: float, height: int, kind: str) -> None:
        box = f'x="{min(start, end):.1f}" y="{y:.0f}" width="{abs(end - start):.1f}"'
        self._parts.append(f'<rect class="{kind}" {box} height="{height}" rx="3"/>')

    def line(
        self, points: Iterable[tuple[float, float]], kind: str, width: float = 1, dashes: str = ""
    ) -> None:
        pen = f'stroke-width="{width}"' + (f' stroke-dasharray="{dashes}"' if dashes else "")
        self._parts.append(f'<polyline class="{kind}" points="{_path(points)}" {pen}/>')

    def band(self, points: Iterable[tuple[float, float]], kind: str) -> None:
        self._parts.append(f'<polygon class="{kind}" points="{_path(points)}" opacity=".22"/>')

    def dot(self, x: float, y: float, kind: str) -> None:
        self._parts.append(f'<circle class="{kind}" cx="{x:.1f}" cy="{y:.1f}" r="3.5"/>')

    def picture(self, said: Iterable[str]) -> Picture:
        height = round(self.y + 12)
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" '
            f'width="{WIDTH}" height="{height}" class="ink" font-size="{SIZE}">'
            f'<style>{_STYLE}</style><rect class="paper" width="100%" height="100%" rx="10"/>'
            f"{''.join(self._parts)}</svg>"
        )
        stop = "" if self._heading.endswith((".", "?", "!")) else "."
        description = f"{self._heading}{stop} {'; '.join(said)}."
        return Picture(image(svg, description, _SHOWN_WIDTH), description)


def _path(points: Iterable[tuple[float, float]]) -> str:
    """A long curve has many points that fall on one spot."""
    return " ".join(spot for spot, _ in groupby(f"{x:.1f},{y:.1f}" for x, y in points))
