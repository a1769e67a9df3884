"""Find a written game's header, and split the rest at its headings."""

import re
from dataclasses import dataclass, field

from ..errors import Cause, InvalidText
from .record import FIRST_VERSION, VERSION
from .tidying import Word, as_typed
from .vocabulary import HEADINGS, LETTERS, Vocabulary


@dataclass
class TextSection:
    """A heading and the words that follow it."""

    heading: str
    start: Word
    words: list[Word] = field(default_factory=list)

    @property
    def line(self) -> int:
        return self.start.line

    @property
    def value(self) -> str:
        if not self.words:
            raise InvalidText(Cause.MISSING_VALUE, text=self.start.typed)
        return as_typed(self.words)

    def single_value(self) -> str:
        """One word, though it may have hyphens in it."""
        no_more([word for word in self.words[1:] if word.before not in ("-", "_")])
        return self.value


def no_more(words: list[Word]) -> None:
    for word in words:
        raise InvalidText(Cause.UNEXPECTED_WORD, text=word.typed).on_line(word.line)


def sections_of(words: list[Word], known: Vocabulary) -> list[TextSection]:
    sections: list[TextSection] = []
    for word in words[_after_header(words, known) :]:
        if heading := _heading(word, known):
            sections.append(TextSection(heading, word))
        elif sections:
            sections[-1].words.append(word)
        else:
            no_more([word])
    return sections


def _heading(word: Word, known: Vocabulary) -> str:
    """Other words for a heading count only where they start a line."""
    if word.key in HEADINGS:
        return word.key
    return known.headings.get(word.key, "") if word.starts_line else ""


def _after_header(words: list[Word], known: Vocabulary) -> int:
    """Where the game starts. A title may come first, even "Truc 2026", but none of the game."""
    headers = []
    for at, word in enumerate(words):
        end = at + (2 if word.key == "truc" else 1)
        found = re.fullmatch(r"truc([1-9][0-9]{0,8})", "".join(w.key for w in words[at:end]))
        if found and word.key.startswith("truc"):
            headers.append((found[1], word.line, end))
            continue
        heading, follows = _heading(word, known), headers and headers[-1][2] == at
        if heading and (follows or _has_value(heading, words[at : at + 2])):
            break
    if not headers:
        line = words[0].line if words else 1
        raise InvalidText(Cause.NO_HEADER, version=FIRST_VERSION).on_line(line)
    version, line, end = headers[-1]
    if int(version) > VERSION:
        raise InvalidText(Cause.NEWER_VERSION, text=version, version=VERSION).on_line(line)
    return end


def _has_value(heading: str, words: list[Word]) -> bool:
    """Whether this is a part of a game, and not a title such as "Ma première partie"."""
    if heading in ("deal", "moves", "players", "rules") and words[0].key == heading:
        return words[0].starts_line
    return words[0].starts_line and (words[-1].key in LETTERS or words[-1].key[:1].isdecimal())
