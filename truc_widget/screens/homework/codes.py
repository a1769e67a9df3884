"""Find homework and hand-ins in whatever comes from a chat or a mail."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from ...engine import InvalidText
from ..links.packing import unpack_start, unpack_text

HOMEWORK, HAND_IN = "homework", "handin"  # What stands before the "=" of a code.
MOST_CODES = 1000
_PACKED = "eN"  # How any packed text starts.
_MOST_WRAPPINGS = 3  # A mail program's link around Binder's link around ours.
_QUOTE = 40
_ESCAPED = re.compile("(?i)(?:%[0-9a-f]{2})++")
_UNSEEN = re.compile("(?i)[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|<w?br ?/?>")
# What a program puts in when it wraps a line, quotes it, or encodes it for mail.
_GAP = r"[\s>|=\\]*+"
_NAMES = "|".join(f"(?P<{name}>{_GAP.join(name)})" for name in (HOMEWORK, HAND_IN))
_MARKER = re.compile(rf"(?i)(?:{_NAMES})[\s>|\\]*+={_GAP}(?:3{_GAP}D)?")
_WRAPPED_CODE = re.compile(r"[A-Za-z0-9_\s>|=\\-]*")


class Source(NamedTuple):
    text: str
    file: str = ""  # Its name, unless it was pasted.


class Code(NamedTuple):
    kind: str
    packed: str  # With any words that follow it, since only unpacking shows where it ends.
    file: str
    line: int  # 0 for a link that was clicked.
    lead: str  # How its line begins, which in a chat tells who sent it.

    def text(self) -> str:
        return unpack_text(self.packed)


def codes_in(sources: list[Source]) -> list[Code]:
    found = (code for source in sources for code in _codes(source))
    codes = list(islice(found, MOST_CODES + 1))
    check_count(len(codes))
    return codes


def check_count(count: int) -> None:
    if count > MOST_CODES:
        raise InvalidText("homework_too_many_at_once", limit=MOST_CODES)


def _codes(source: Source) -> Iterator[Code]:
    text = re.sub("\r\n?", "\n", source.text)
    for _ in range(_MOST_WRAPPINGS):
        text = _ESCAPED.sub(_unescaped, text)
    text = _UNSEEN.sub("", text)
    if text.lstrip().startswith(_PACKED) and "=" not in text:  # It was copied without its name.
        text = f"{_kind_of(_joined(text))}={text}"
    line, counted = 1, 0
    for marker, following in pairwise([*_MARKER.finditer(text), None]):
        assert marker and marker.lastgroup
        packed = _joined(text[marker.end() : following.start() if following else None])
        is_prose = marker[marker.lastgroup] != marker.lastgroup or marker.lastgroup == HOMEWORK
        if is_prose and not packed.startswith(_PACKED):
            continue
        line, counted = line + text.count("\n", counted, marker.start()), marker.start()
        start = text.rfind("\n", 0, marker.start()) + 1
        yield Code(marker.lastgroup, packed, source.file, line, text[start : start + _QUOTE])


def _unescaped(found: re.Match[str]) -> str:
    """What `unquote` gives, which takes seconds over a paste full of "%"."""
    return bytes.fromhex(found[0].replace("%", "")).decode(errors="replace")


def _joined(text: str) -> str:
    found = _WRAPPED_CODE.match(text)
    return re.sub(r"[\s>|=\\]", "", found[0]) if found else ""


def _kind_of(packed: str) -> str:
    return HOMEWORK if unpack_start(packed).startswith("{") else HAND_IN
