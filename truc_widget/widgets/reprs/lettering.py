"""Text in an SVG, which does not wrap by itself."""

import unicodedata
from html import escape

FONT = "system-ui,Helvetica,Arial,sans-serif"
LEADING = 1.3

# In ems, and generous, since the reader's font may be as wide as Verdana.
_WIDTHS = dict.fromkeys("ijlI.,:;'’·| \u00a0\u202f", 0.31) | dict.fromkeys("ftr!()-/", 0.41)
_WIDTHS |= dict.fromkeys("mwMW%@…—", 0.98) | dict.fromkeys("+−=<>&#", 0.84)
_BOLDER = 1.13


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    return sum(map(_ems, text)) * size * (_BOLDER if bold else 1)


def _ems(sign: str) -> float:
    if unicodedata.east_asian_width(sign) in "WF":
        return 1.25
    return _WIDTHS.get(sign, 0.75 if sign.isupper() else 0.63)


def wrapped(text: str, room: float, size: float, *, bold: bool = False) -> list[str]:
    """Lines that fit the room. Only a word too long for a line of its own is split."""

    def fits(line: str) -> bool:
        return text_width(line, size, bold=bold) <= room

    lines: list[str] = []
    for word in _words(text):
        if lines and fits(f"{lines[-1]} {word}"):
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for sign in word:
            if lines[-1] and not fits(lines[-1] + sign):
                lines.append("")
            lines[-1] += sign
    return lines


def _words(text: str) -> list[str]:
    """French sets these marks apart, but they never start or end a line."""
    for mark in "?!:;»%":
        text = text.replace(f" {mark}", f"\u00a0{mark}")
    return [word for word in text.replace("« ", "«\u00a0").split(" ") if word]


def text(x: float, y: float, words: str, kind: str = "") -> str:
    """`y` is the baseline, and `kind` its classes."""
    classes = f' class="{kind}"' if kind else ""
    return f'<text x="{x:.0f}" y="{y:.0f}"{classes}>{escape(words, quote=False)}</text>'
