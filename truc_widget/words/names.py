"""People's names: how they are cleaned, compared, sorted, told apart and shown."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from itertools import count, islice

from .errors import InvalidText

LONGEST_NAME = 30  # In characters as a reader counts them: an emoji is one, and so is "é".
_MOST_CODE_POINTS = 4 * LONGEST_NAME
_MOST_MARKS = 5  # On one letter. Burmese and Tibetan need as many, and more only make a pile.
_JOINERS = "\u200c\u200d"
# Letters and signs by their category, which draw nothing: Hangul's fillers and Braille's blank.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
_FLAG_OR_TAG = re.compile(
    "(\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f)|[\U000e0000-\U000e007f]"
)
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]")
_UNSEEN = re.compile("[\u0640\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# What differs by keyboard: apostrophes, dashes, the dot in "l·l", and Persian's yeh and kaf.
_ALIKE = str.maketrans("’‘`´ʼ‐‑–—•∙‧\u06cc\u06a9", "'''''----···\u064a\u0643")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def clean_name(text: str) -> str:
    """As it is stored: one line of what can be seen, within the limit. It may come out empty."""
    text = _FLAG_OR_TAG.sub(r"\1", text.strip()[: 10 * _MOST_CODE_POINTS])
    text = unicodedata.normalize("NFC", "".join(map(_kept, text)))
    return _cut(" ".join(filter(None, map(_clean_word, text.split()))), 0)


def capitalised(name: str) -> str:
    """With its capital, a person's "Pau" is never the character "pau"."""
    return clean_name(name[:1].title() + name[1:])


def typed_name(text: str) -> str:
    """What someone typed as a name, clean and with its capital. They must have typed one."""
    if not (name := capitalised(clean_name(text))):
        raise InvalidText("name_needed")
    return name


def name_key(name: str) -> str:
    """Equal for two spellings of a name, whatever their capitals, accents and keyboards."""
    letters = unicodedata.normalize("NFKD", clean_name(name).translate(_ALIKE)).casefold()
    return _UNSEEN.sub("", _ACCENTS.sub("", unicodedata.normalize("NFKD", letters)))


def same_name(one: str, other: str) -> bool:
    """Two people who have no name are not namesakes."""
    key = name_key(one)
    return bool(key) and key == name_key(other)


def sort_key(name: str) -> tuple[int, ...]:
    """For alphabetical order in any script, with "Pupil 2" before "Pupil 10"."""
    return _collation()(re.sub(r"\d+", lambda digits: digits[0].zfill(LONGEST_NAME), name))


def told_apart(name: str, others: Iterable[str]) -> str:
    """With a number after it, if one of the others has it. No name stays no name."""
    taken = set(map(name_key, others))
    if not name or name_key(name) not in taken:
        return name
    forms = (_cut(name, len(f" {number}")) + f" {number}" for number in count(2))
    return next(form for form in forms if name_key(form) not in taken)


def all_told_apart(names: Iterable[str]) -> list[str]:
    """In order: the first of two namesakes keeps the name."""
    apart: list[str] = []
    for name in names:
        apart.append(told_apart(name, apart))
    return apart


def shown(name: str) -> str:
    """For a sentence or a page, where it must not reorder what stands around it.

    Never for what is stored, compared, edited in a field or put in a spreadsheet.
    """
    name = "".join(map(_kept, name))  # An old game, or a program's, has names never cleaned.
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return _ISOLATE + name + _END_ISOLATE


def _kept(sign: str) -> str:
    """What this Python's Unicode does not know yet is kept, since it may be a new emoji."""
    kind = unicodedata.category(sign)
    if kind in ("Cc", "Cs") or sign in _BLANKS:
        return " "
    is_of_a_flag = sign >= "\U000e0000"
    return "" if kind == "Cf" and not (sign in _JOINERS or is_of_a_flag) else sign


def _clean_word(word: str) -> str:
    """Marks and joiners stay where they have a letter to hold on to."""
    kept, marks = "", 0
    for sign in word:
        is_mark = sign in _JOINERS or unicodedata.category(sign).startswith("M")
        marks = marks + 1 if is_mark else 0
        if not is_mark or (kept and marks <= _MOST_MARKS):
            kept += sign
    return kept


def _cut(name: str, room: int) -> str:
    """Short enough to leave room for so many more characters, and never cut inside one."""
    if name.isascii() or len(name) + room <= LONGEST_NAME:
        return name[: LONGEST_NAME - room].rstrip()
    from wcwidth import iter_graphemes  # Here, since few names need it.

    kept = ""
    for character in islice(iter_graphemes(name), LONGEST_NAME - room):
        if len(kept + character) + room > _MOST_CODE_POINTS:
            break
        kept += character
    return kept.rstrip()


@cache
def _collation() -> Callable[[str], tuple[int, ...]]:
    from pyuca import Collator  # Here, since it takes a moment to read its table.

    key: Callable[[str], tuple[int, ...]] = Collator().sort_key
    return key
