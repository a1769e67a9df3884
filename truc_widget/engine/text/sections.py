"""Find a written game's header, and split the rest at its headings."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ..errors import InvalidText
from .asides.labels import without_labels
from .asides.title import is_part
from .record import FIRST_VERSION, VERSION
from .tidying import Word, as_typed
from .vocabulary import HEADINGS, Vocabulary

_LONGEST_TITLE = 40  # Words, as far as we look.


@dataclass
class Section:
    """A heading and the words that follow it."""

    heading: str
    start: Word
    words: list[Word] = field(default_factory=list)

    @property
    def line(self) -> int:
        return self.start.line

    @property
    def in_play(self) -> bool:
        return self.heading in ("deal", "moves")

    @property
    def value(self) -> str:
        if not self.words:
            raise InvalidText("missing_value", text=self.start.typed)
        return as_typed(self.words)

    def single_value(self) -> str:
        """One word, though it may have hyphens in it."""
        no_more([word for word in self.words[1:] if word.before not in ("-", "_")])
        return self.value


def no_more(words: list[Word]) -> None:
    for word in words:
        raise InvalidText("unexpected_word", text=word.typed).on_line(word.line)


class Script(NamedTuple):
    """A text, taken apart."""

    title: list[list[Word]]  # The lines above the header that are no part of the game.
    version: int
    sections: list[Section]
    known: Vocabulary

    @property
    def first_hand(self) -> int:
        """Which section is the first of cards or moves."""
        sections = self.sections
        return next((at for at, each in enumerate(sections) if each.in_play), len(sections))


def script_of(words: list[Word], known: Vocabulary) -> Script:
    version, start, end = _header(words, known)
    title: list[list[Word]] = []
    above: list[Word] = []
    typed = {word.typed for word in words[end:]}
    for line in lines_of(words[:start]):
        heading = heading_of(line[0], known)
        awaited = above and heading_of(above[-1], known)  # Its value is on the next line.
        if awaited or (heading and is_part(heading, line, typed, known)):
            above += line
        else:
            title.append(line)
    sections = [*sections_of(above, known), *sections_of(words[end:], known)]
    return Script(title, version, sections, known)


def lines_of(words: list[Word]) -> list[list[Word]]:
    return [list(line) for _, line in groupby(words, key=lambda word: word.line)]


def sections_of(words: list[Word], known: Vocabulary) -> list[Section]:
    sections: list[Section] = []
    for word in without_labels(words, known) if known.asides else words:
        if heading := heading_of(word, known):
            sections.append(Section(heading, word))
        elif sections:
            sections[-1].words.append(word)
        else:
            no_more([word])
    return sections


def heading_of(word: Word, known: Vocabulary) -> str:
    """Other words for a heading count only where they start a line."""
    if word.key in HEADINGS:
        return word.key
    return known.headings.get(word.key, "") if word.starts_line else ""


def _header(words: list[Word], known: Vocabulary) -> tuple[int, int, int]:
    """Its version, start and end. A title may look like one, as "Truc 2026" does; so may moves."""
    found, begun = None, False
    for at, word in enumerate(words):
        if (word.starts_line or not begun) and (version := header_in(words[at : at + 2])):
            found = version[0], at, at + version[1]
        elif heading := heading_of(word, known):
            line = [each for each in words[at : at + _LONGEST_TITLE] if each.line == word.line]
            is_first = found and found[2] == at
            if is_first or (word.starts_line and is_part(heading, line, (), known)):
                if found or heading == "moves":
                    break
                begun = True
    if not found:
        error = InvalidText("no_header", version=FIRST_VERSION)
        raise error.on_line(words[0].line if words else 1)
    if found[0] > VERSION:
        error = InvalidText("newer_version", text=found[0], version=VERSION)
        raise error.on_line(words[found[1]].line)
    return found


def header_in(words: list[Word]) -> tuple[int, int] | None:
    """The number of a header that starts here, and how many words it takes."""
    length = 2 if words[0].key == "truc" else 1
    found = re.fullmatch(r"truc([1-9][0-9]{0,8})", "".join(word.key for word in words[:length]))
    return (int(found[1]), length) if found else None
