"""One learner's progress, small enough for a QR code."""

import io
import math
import re
from collections.abc import Collection, Mapping
from urllib.parse import unquote

from ...engine import InvalidText
from ...teaching.course.progress import Learner, Progress
from .built_in_ids import LEVELS, THEMES
from .packing import pack_bytes, unpack_bytes, unpack_text

VERSION = 2  # The first had no number: it was the text of a progress file, packed.
_STARS_BYTES = math.ceil(len(LEVELS) / 4)  # Two bits a level.
_NUMBER_BITS = 63
_MOST_WRAPPINGS = 3  # Binder's or a hub's link holds ours, and a mail program's may hold that.


def pack_stars(progress: Progress) -> str:
    """The current learner, less their misses, and with the ids that they went by before."""
    key, out = progress.current, _Writer()
    learner = progress.learners.get(key) or Learner()
    out.texts([key, *(old for old, now in progress.gone.items() if now == key)])
    out.text(learner.name)
    out.number(learner.named)
    # The course goes on from the level that was done last, so that one is spelled out last.
    latest = next(reversed(learner.stars), "")
    listed = {level: learner.stars.get(level, 0) for level in LEVELS if level != latest}
    bits = sum(listed.get(level, 0) << 2 * place for place, level in enumerate(LEVELS))
    out.data += bits.to_bytes(_STARS_BYTES, "little")
    out.counts({level: stars for level, stars in learner.stars.items() if not listed.get(level)})
    out.by_theme(learner.right)
    out.by_theme(learner.wrong)
    return f"{VERSION}{pack_bytes(bytes(out.data))}"


def unpack_stars(packed: str) -> str:
    """As the text of a progress file, to be checked and imported like any other."""
    if not (numbered := re.match("[0-9]{1,6}", packed)):
        return unpack_text(packed)
    if (version := int(numbered[0])) != VERSION:
        raise InvalidText("link_newer" if version > VERSION else "link_damaged")
    given = _Reader(unpack_bytes(packed[numbered.end() :]))
    key, *former = given.texts() or [""]
    learner = Learner(given.text(), named=given.number())
    bits = int.from_bytes(given.take(_STARS_BYTES), "little")
    listed = {level: (bits >> 2 * place) & 3 for place, level in enumerate(LEVELS)}
    learner.stars = {level: stars for level, stars in listed.items() if stars} | given.counts()
    learner.right, learner.wrong = given.by_theme(), given.by_theme()
    return Progress({key: learner}, key, dict.fromkeys(former, key)).to_text()


def stars_in(pasted: str) -> str:
    """The packed stars in a link or a code, which a message may have wrapped or quoted."""
    for _ in range(_MOST_WRAPPINGS):
        pasted = unquote("".join(c for c in pasted if c.isprintable() and c not in " >"))
    if not (found := re.search(r"stars=([\w-]+)", pasted, re.ASCII)):
        raise InvalidText("no_stars_in_link")
    return found[1]


class _Writer:
    def __init__(self) -> None:
        self.data = bytearray()

    def number(self, number: int) -> None:
        """Seven bits a byte, the lowest first. The top bit says that more follow."""
        number = min(number, 2**_NUMBER_BITS - 1)
        while number > 0x7F:
            self.data.append(number & 0x7F | 0x80)
            number >>= 7
        self.data.append(number)

    def text(self, text: str) -> None:
        self.number(len(encoded := text.encode()))
        self.data += encoded

    def texts(self, texts: Collection[str]) -> None:
        self.number(len(texts))
        for text in texts:
            self.text(text)

    def counts(self, counts: Mapping[str, int]) -> None:
        self.texts(counts)
        for count in counts.values():
            self.number(count)

    def by_theme(self, counts: Mapping[str, int]) -> None:
        listed = {theme: counts.get(theme, 0) for theme in THEMES}
        for count in listed.values():
            self.number(count)
        self.counts({theme: count for theme, count in counts.items() if not listed.get(theme)})


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data = io.BytesIO(data)

    def take(self, length: int) -> bytes:
        if len(taken := self._data.read(length)) < length:
            raise InvalidText("link_damaged")
        return taken

    def number(self) -> int:
        number = 0
        for shift in range(0, _NUMBER_BITS, 7):
            [byte] = self.take(1)
            number |= (byte & 0x7F) << shift
            if byte <= 0x7F:
                return number
        raise InvalidText("link_damaged")

    def text(self) -> str:
        return self.take(self.number()).decode(errors="replace")

    def texts(self) -> list[str]:
        return [self.text() for _ in range(self.number())]

    def counts(self) -> dict[str, int]:
        return {key: self.number() for key in self.texts()}

    def by_theme(self) -> dict[str, int]:
        listed = {theme: self.number() for theme in THEMES}
        return {theme: count for theme, count in listed.items() if count} | self.counts()
