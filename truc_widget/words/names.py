"""People's names: how they are cleaned, compared, sorted, told apart and shown."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import count, islice

from .errors import InvalidText

LONGEST_NAME = 30  # In characters as a reader counts them: an emoji is one, and so is "é".
_MOST_CODE_POINTS = 4 * LONGEST_NAME
_SHORT_NAME = 12  # What a label on a phone has room for.
_MOST_MARKS = 4  # On one letter, as in Unicode's advice on names. More only make a pile.
_JOINERS = "\u200c\u200d\u180e"  # Unseen, but Persian, Indic, Mongolian and emoji need them.
_VIRAMA = 9  # The combining class of the mark that takes an Indic consonant's vowel away.
# Letters and signs that draw nothing: Hangul's fillers, blanks, and a pasted picture's place.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159\ufffc"
_GROWING_PLANES = range(0x10000, 0x40000)  # Emoji and ideographs too new for this Python.
_FLAG_TAGS = range(0xE0020, 0xE0080)
_FLAG_OR_TAG = re.compile(
    "(\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f)|[\U000e0000-\U000e007f]"
)
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]")
_ORNAMENTS = re.compile(f"[{_JOINERS}\u0640\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# What differs by keyboard: apostrophes, dashes, the dot in "l·l", and Persian's yeh and kaf.
_ALIKE = str.maketrans("’‘`´ʼ‐‑–—•∙‧\u06cc\u06a9", "'''''----···\u064a\u0643")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def clean_name(text: str) -> str:
    """As it is stored: one line of what can be seen, within the limit. It may come out empty."""
    text = _FLAG_OR_TAG.sub(r"\1", text.strip()[: 10 * _MOST_CODE_POINTS])
    text = unicodedata.normalize("NFC", "".join(map(_kept, text)))
    words = filter(None, map(_clean_word, text.split()))
    return _cut(unicodedata.normalize("NFC", " ".join(words)))


def capitalised(text: str) -> str:
    """Clean, and with its capital, so that a person's "Pau" is never the character "pau"."""
    name = clean_name(text)
    return clean_name(name[:1].title() + name[1:])


def typed_name(text: str) -> str:
    """What someone typed as a name, clean and with its capital. They must have typed one."""
    if not (name := capitalised(text)):
        raise InvalidText("name_needed")
    return name


@lru_cache(maxsize=1000)
def name_key(name: str) -> str:
    """Equal for two spellings of a name, whatever their capitals, accents and keyboards."""
    return _folded(clean_name(name))


def same_name(one: str, other: str) -> bool:
    """Two people who have no name are not namesakes."""
    key = name_key(one)
    return bool(key) and key == name_key(other)


def begins_with(name: str, start: str) -> bool:
    """By whole words."""
    words = name_key(start).split()
    return bool(words) and name_key(name).split()[: len(words)] == words


def may_mean(typed: str, names: Mapping[str, str]) -> list[str]:
    """The keys of those whom it could be: "Aina" may be "Aina 2", and "Aina Puig" just "Aina"."""
    starts = [typed]
    if not any(begins_with(name, typed) for name in names.values()):
        starts = [name for name in names.values() if begins_with(typed, name)]
    return [key for key in names if any(begins_with(names[key], start) for start in starts)]


@lru_cache(maxsize=1000)
def sort_key(name: str) -> tuple[int, ...]:
    """For alphabetical order in any script, with "Pupil 2" before "Pupil 10"."""
    return _collation()(re.sub(r"\d+", lambda digits: digits[0].zfill(LONGEST_NAME), name))


def told_apart(name: str, others: Iterable[str]) -> str:
    """With a number after it, if one of the others has it. No name stays no name."""
    taken = set(map(name_key, others))
    key = name_key(name)
    return _numbered(name, taken) if key and key in taken else name


def all_told_apart(names: Iterable[str]) -> list[str]:
    """The first of two namesakes keeps the name, and a real "Anna 2" keeps hers."""
    apart = list(names)
    keys = list(map(name_key, apart))
    taken = set(keys)
    for place, key in enumerate(keys):
        if key and keys.index(key) < place:
            apart[place] = _numbered(apart[place], taken)
            taken.add(name_key(apart[place]))
    return apart


def shortened(names: Sequence[str]) -> list[str]:
    """For labels: a long name loses its last words, as far as it stays unlike the others."""
    return [_shortest(name, [*names[:at], *names[at + 1 :]]) for at, name in enumerate(names)]


def shown(name: str) -> str:
    """For a sentence or a page, where it must not reorder what stands around it.

    Never for what is stored, compared, edited in a field or put in a spreadsheet.
    """
    name = "".join(map(_kept, name))  # An old game, or a program's, has names never cleaned.
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return _ISOLATE + name + _END_ISOLATE


def _kept(sign: str) -> str:
    """The sign, a space in its place, or nothing."""
    kind = unicodedata.category(sign)
    if kind in ("Cc", "Cs", "Co", "Zl", "Zp") or sign in _BLANKS:
        return " "
    if kind == "Cf":
        return sign if sign in _JOINERS or ord(sign) in _FLAG_TAGS else ""
    return "" if kind == "Cn" and ord(sign) not in _GROWING_PLANES else sign


def _clean_word(word: str) -> str:
    """Marks and joiners stay where they have a letter to hold on to, and each only once."""
    kept = marks = ""
    for sign in word:
        if sign not in _JOINERS and unicodedata.category(sign) not in ("Mn", "Me"):
            kept, marks = kept + sign, ""
        elif kept and sign not in marks and len(marks) < _MOST_MARKS:
            kept, marks = kept + sign, marks + sign
    return _without_loose_end(kept)


def _without_loose_end(word: str) -> str:
    """A joiner at the end joins nothing, but after a virama it picks a letter's last form."""
    bare = word.rstrip(_JOINERS)
    return word if bare and unicodedata.combining(bare[-1]) == _VIRAMA else bare


def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.translate(_ALIKE)).casefold()
    bare = _ORNAMENTS.sub("", _ACCENTS.sub("", unicodedata.normalize("NFKD", letters)))
    return bare.replace("l.l", "l·l")


def _numbered(name: str, taken: set[str]) -> str:
    name, endings = clean_name(name), (f" {number}" for number in count(2))
    forms = (_cut(name, room=len(ending)) + ending for ending in endings)
    return next(form for form in forms if _folded(form) not in taken)


def _shortest(name: str, others: Sequence[str]) -> str:
    words = name.split()
    if len(name) <= _SHORT_NAME or len(words) == 1:
        return name
    starts = [" ".join(words[:end]) for end in range(1, len(words))]
    fitting = [start for start in starts if len(start) < _SHORT_NAME] or starts[:1]
    start, rivals = fitting[-1], list(map(name_key, others))
    if not any(rival.startswith(name_key(start)) for rival in rivals):
        return start if start == words[0] else f"{start}…"
    if len(words) > 2 and not any(rival.endswith(name_key(words[-1])) for rival in rivals):
        return f"{words[0]}… {words[-1]}"
    return name


def _cut(name: str, room: int = 0) -> str:
    """Short enough to leave room for so many more characters, and never cut inside one."""
    if name.isascii() or len(name) + room <= LONGEST_NAME:
        return name[: LONGEST_NAME - room].rstrip()
    # Here, since few names need it. A kernel may have loaded an older wcwidth before our install.
    from wcwidth.grapheme import iter_graphemes

    kept = ""
    for character in islice(iter_graphemes(name), LONGEST_NAME - room):
        if len(kept + character) + room > _MOST_CODE_POINTS:
            break
        kept += character
    return _without_loose_end(kept.rstrip())


@cache
def _collation() -> Callable[[str], tuple[int, ...]]:
    from pyuca import Collator  # Here, since it takes a moment to read its table.

    key: Callable[[str], tuple[int, ...]] = Collator().sort_key
    return key
