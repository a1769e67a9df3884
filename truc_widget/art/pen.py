"""The few strokes that every drawing is made of. Each returns a fragment of SVG."""

import re

from .palette import INK

PREFIX = "truc-"
# A second colour, besides the fill, that a shared part can take from whatever uses it.
INHERITED = "currentColor"


def element(tag: str, *children: str, **attributes: str | float | None) -> str:
    """An SVG element. Underscores in names become hyphens, and None leaves an attribute out."""
    opening = tag
    for name, value in attributes.items():
        if value is not None:
            text = value if isinstance(value, str) else f"{value:g}"
            opening += f' {name.replace("_", "-")}="{text}"'
    return f"<{opening}>{''.join(children)}</{tag}>" if children else f"<{opening}/>"


def inked(*children: str) -> str:
    """Sets the outline that all parts inherit, whatever the page around them says."""
    return element(
        "g",
        *children,
        stroke=INK,
        stroke_width=1.6,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def shape(outline: str, fill: str | None) -> str:
    """A colour inside an ink outline. With None it takes the fill of whatever uses it."""
    return element("path", d=outline, fill=fill)


def wash(outline: str, fill: str | None) -> str:
    """A colour with no outline."""
    return element("path", d=outline, fill=fill, stroke="none")


def shadow(outline: str) -> str:
    """A shade that suits any colour under it."""
    return element("path", d=outline, fill=INK, stroke="none", opacity=0.2)


def line(course: str, width: float | None = None, colour: str | None = None) -> str:
    return element("path", d=course, fill="none", stroke=colour, stroke_width=width)


def cord(course: str, width: float, colour: str) -> str:
    """A coloured line with ink on both sides."""
    return line(course, width + 2.6) + line(course, width, colour)


def beads(course: str, size: float, pitch: float, colour: str) -> str:
    """Dots strung along a line."""
    return element(
        "path",
        d=course,
        fill="none",
        stroke=colour,
        stroke_width=size,
        stroke_dasharray=f"0 {pitch:g}",
    )


def disc(x: float, y: float, radius: float, fill: str | None, *, outline: bool = True) -> str:
    stroke = None if outline else "none"
    return element("circle", cx=x or None, cy=y or None, r=radius, fill=fill, stroke=stroke)


def ring(radius: float) -> str:
    """The course of a circle about the origin."""
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M0 {-radius:g}{arc} 0 {2 * radius:g}{arc} 0 {-2 * radius:g}"


def symmetric(half: str) -> str:
    """A whole outline from its right half, written in absolute M, L, Q and C."""
    steps = [
        (command, re.findall(r"(-?[\d.]+) (-?[\d.]+)", points))
        for command, points in re.findall(r"([MLQC])([^MLQC]+)", half)
    ]
    back = [f"{-float(x) + 0:g} {y}" for _, points in steps for x, y in points]
    whole = f"{half}L{back.pop()}"
    for command, points in reversed(steps[1:]):
        whole += command + " ".join(back.pop() for _ in points)
    return whole + "Z"


def _transform(x: float, y: float, scale: float, turn: float, flip: bool) -> str | None:
    steps = f"translate({x:g} {y:g})" if x or y else ""
    if turn:
        steps += f"rotate({turn:g})"
    if flip or scale != 1:
        steps += f"scale({-scale:g} {scale:g})" if flip else f"scale({scale:g})"
    return steps or None


def place(
    part: str,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    turn: float = 0,
    *,
    flip: bool = False,
    **paint: str | float | None,
) -> str:
    """A shared part, with its origin at (x, y), turned clockwise by degrees."""
    transform = _transform(x, y, scale, turn, flip)
    return element("use", href=f"#{PREFIX}{part}", transform=transform, **paint)


def group(*children: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    return element("g", *children, transform=_transform(x, y, scale, turn, False))


def both_sides(part: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    """A part and its mirror image."""
    return place(part, x, y, scale) + place(part, x, y, scale, flip=True)


def around(part: str, count: int) -> str:
    """A part repeated about the origin."""
    return "".join(place(part, turn=360 * step / count) for step in range(count))
