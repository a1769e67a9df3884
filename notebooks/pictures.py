"""Charts and rows of cards for the notebooks beside this file.

Each is an image with a description, which even a notebook that is not trusted will show.
"""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from math import ceil, floor, log10

from IPython.core.formatters import format_display_data

import truc_widget as truc

WIDTH = 560
PAPER, INK, FAINT, GREEN, WINE = "#fbf6ea", "#2b2118", "#ddd2ba", "#2f6f54", "#9c2f2f"


@dataclass(frozen=True, repr=False)
class Picture:
    html: str
    description: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.description


def cards(text: str, *, width: int = 72) -> Picture:
    """A row of cards, from text such as "3o 12c"."""
    drawn = (format_display_data(truc.Card.from_text(word))[0] for word in text.split())
    images = (data["text/html"].replace('width="90"', f'width="{width}"') for data in drawn)
    return Picture(f"<p>{' '.join(images)}</p>", text)


def verdict(ruling: str, grounds: str) -> Picture:
    ruling = f"Verdict: {ruling}."
    html = f"<blockquote><p><strong>{escape(ruling)}</strong> {escape(grounds)}</p></blockquote>"
    return Picture(html, f"{ruling} {grounds}")


def bars(
    title: str,
    shares: Mapping[str, float],
    *,
    mark: float | None = None,
    ranges: Mapping[str, tuple[float, float]] | None = None,
) -> Picture:
    """Shares from 0 to 1. `mark` draws a line to compare them with, and `ranges` their margins."""
    left, length, top, step = 210, 290, 50, 28
    foot = top + step * len(shares)

    def x(share: float) -> int:
        return left + round(length * round(share, 2))

    parts, said = [], []
    for row, (label, share) in enumerate(shares.items()):
        y, colour = top + step * row, WINE if share < (mark or 0) else GREEN
        parts += [
            _text(left - 10, y + 15, label, 'text-anchor="end"'),
            _line([(left, y + 10), (x(1), y + 10)], FAINT, 20),
            _line([(left, y + 10), (x(share), y + 10)], colour, 20),
            _text(WIDTH - 14, y + 15, f"{share:.0%}", 'text-anchor="end" font-weight="bold"'),
        ]
        said.append(f"{label}: {share:.0%}")
        if ranges:
            low, high = ranges[label]
            parts.append(_line([(x(low), y + 10), (x(high), y + 10)], INK, 3))
            said[-1] += f" ({low:.0%} to {high:.0%})"
    if mark is not None:
        parts.append(_line([(x(mark), top - 6), (x(mark), foot)], INK, 1))
        parts.append(_text(x(mark), foot + 16, f"{mark:.0%}", 'text-anchor="middle"'))
        foot += 20
    return _chart(title, parts, foot + 10, said)


def descent(title: str, points: Mapping[int, float], *, across: str) -> Picture:
    """A curve of positive numbers, on axes where each step is ten times the last."""
    left, right, top, foot = 84, WIDTH - 36, 54, 250
    last = ceil(log10(max(points)))
    low, high = floor(log10(min(points.values()))), ceil(log10(max(points.values())))

    def x(power: float) -> int:
        return round(left + (right - left) * power / max(last, 1))

    def y(power: float) -> int:
        return round(foot - (foot - top) * (power - low) / max(high - low, 1))

    parts = [_text((left + right) // 2, foot + 42, across, 'text-anchor="middle"')]
    for power in range(low, high + 1):
        parts.append(_line([(left, y(power)), (right, y(power))], FAINT, 1))
        label = f"{10**power:.{max(-power, 0)}f}"
        parts.append(_text(left - 8, y(power) + 5, label, 'text-anchor="end"'))
    for power in range(last + 1):
        parts.append(_text(x(power), foot + 20, f"{10**power:,}", 'text-anchor="middle"'))
    parts.append(_line([(x(log10(n)), y(log10(value))) for n, value in points.items()], WINE, 3))
    said = [f"{value:.2g} at {n:,}" for n, value in points.items() if log10(n).is_integer()]
    return _chart(title, parts, foot + 56, said)


def _text(x: int, y: int, words: str, style: str) -> str:
    return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'


def _line(points: list[tuple[int, int]], colour: str, width: int) -> str:
    path = " ".join(f"{x},{y}" for x, y in points)
    return f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _chart(title: str, parts: list[str], height: int, said: list[str]) -> Picture:
    heading = _text(16, 29, title, 'font-size="15" font-weight="bold"')
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" fill="{INK}" '
        'font-family="Helvetica,Arial,sans-serif" font-size="14">'
        f'<rect width="{WIDTH}" height="{height}" rx="10" fill="{PAPER}"/>'
        f"{heading}{''.join(parts)}</svg>"
    )
    description = f"{title}. {'; '.join(said)}."
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return Picture(f'<img src="{source}" alt="{escape(description)}" width="{WIDTH}">', description)
