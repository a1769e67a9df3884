"""Undo what keyboards, chat programs and word processors do, and split a text into words."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import InvalidText

# Before NFKC, which would turn an accent that stands for an apostrophe into a space.
_APOSTROPHES = str.maketrans(dict.fromkeys("\u00b4`\u2018\u2019\u02bc\u2032", "'"))
_SIGNS = {"\u2212": "-", "\u2044": "/", "\u2215": "/", "\u2753": "?", "\u2754": "?", "\u060c": ","}
_CHAT_STAMP = re.compile(
    r"(?i)^(?:\[(?=[^]]*\d:\d\d)[\d/.,: apm-]{4,30}\]|[\d/.]{6,10},? \d\d?:\d\d[ .apm]* -)"
    r" [^:]{1,40}: "
)
_LINE_NUMBER = re.compile(r"(?i)^(\s*moves[\s:]+|\s*)(\d{1,3})[.)]\s+(?=\w)")
# From Hebrew to Khmer, marks are part of a name's spelling, and so is a joiner after a letter.
_MARKED = range(0x0591, 0x1800)
_MARKS = "".join(sign for sign in map(chr, _MARKED) if unicodedata.category(sign)[0] == "M")
_JOINERS = "\u200c\u200d"
_STRAY = re.compile(f"(?<![{chr(_MARKED[0])}-{chr(_MARKED[-1])}])[{_MARKS}{_JOINERS}]+")
# Other signs only part words. French suits, struck-out text and lost letters must not vanish.
_WORD = re.compile(
    r"((?<=rules )[a-z][a-z0-9_-]*[a-z0-9]\b"
    rf"|[^\W_](?:[^\W_]|[{_MARKS}{_JOINERS}])*"
    r"|[/?~\u2660-\u2667\ufffd])"
)


class Word(NamedTuple):
    key: str  # Without case or accents.
    typed: str
    line: int
    before: str  # The spaces and punctuation on either side. A line starts with "\n".
    after: str

    @property
    def starts_line(self) -> bool:
        return self.before.startswith("\n")


def words_of(text: str) -> list[Word]:
    lines = [_tidied(line).partition("#")[0] for line in text.splitlines()]
    words = []
    for number, line in enumerate(_unnumbered(lines), start=1):
        parts = _WORD.split("\n" + line.replace("|", "/"))
        for at in range(1, len(parts), 2):
            words.append(Word(folded(parts[at]), parts[at], number, parts[at - 1], parts[at + 1]))
    return words


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = (sign for sign in letters if not unicodedata.combining(sign))
    return "".join(sign for sign in bare if sign not in _JOINERS)


def as_typed(words: Sequence[Word]) -> str:
    text = "".join(word.before + word.typed for word in words[1:])
    return " ".join((words[0].typed + text).split()) if words else ""


def _tidied(line: str) -> str:
    if not line.isascii():
        line = "".join(map(_plain, unicodedata.normalize("NFKC", line.translate(_APOSTROPHES))))
        line = _STRAY.sub("", line)
    return _CHAT_STAMP.sub("", line)


def _plain(sign: str) -> str:
    if sign in _MARKS or sign in _JOINERS:
        return sign
    kind = unicodedata.category(sign)
    return "" if kind in ("Cf", "Mn", "Me") else "-" if kind == "Pd" else _SIGNS.get(sign, sign)


def _unnumbered(lines: list[str]) -> list[str]:
    """A list's numbers look like cards, so they go only where they count up from 1."""
    marks = [(at, found) for at, line in enumerate(lines) if (found := _LINE_NUMBER.match(line))]
    numbers = [int(found[2]) for _, found in marks]
    count = 0
    for place, (at, found) in enumerate(marks):
        count = numbers[place] if numbers[place] in (1, count + 1) else 0
        if count == 1 and 2 not in numbers:
            raise InvalidText("number_or_card", text=found[0][found.end(1) :].strip()).on_line(
                at + 1
            )
        if count:
            lines[at] = found[1] + lines[at][found.end() :]
    return lines
