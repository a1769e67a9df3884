"""What stands above the header: a title, which is passed over, or a part of the game."""

import re
from collections.abc import Container, Sequence
from itertools import pairwise

from ...errors import InvalidText
from ...rules import CARDS_EACH
from ...rules.family import GAMES
from ..terms import Kind, terms_of
from ..tidying import Word, as_typed
from ..vocabulary import LETTERS, Vocabulary


def game_named(word: Word, known: Vocabulary) -> str:
    """The `Customs.name` that this word is, in any language, or ""."""
    name = known.games.get(word.key, re.split("[-_]", word.key)[0])
    return name if name in GAMES else ""


def is_part(heading: str, line: list[Word], later: Container[str], known: Vocabulary) -> bool:
    """Whether a line that starts with a heading's word is no title, as "Ma première partie" is."""
    start, *value = line
    if ":" in start.after or not value or (start.key == heading != "ma"):
        return True
    is_seat = value[0].key in LETTERS and (len(value) == 1 or value[0].typed.isupper())
    if is_seat or value[0].key[0].isdecimal():
        return True
    terms = terms_of(value, known)
    is_name = value[0].typed in later and (len(value) == 1 or value[0].typed.istitle())
    match heading:
        case "rules":
            return len(value) == 1 or any(game_named(word, known) for word in value)
        case "score":
            return len(_numbers(value)) == 2
        case "deal":
            return sum(term.kind is Kind.CARD for term in terms) >= CARDS_EACH
        case "moves":
            return any(term.is_move for term in terms)
        case "players":
            return is_name or any("," in w.before or w.key in known.between for w in value[1:])
    return is_name


def check_title(title: list[list[Word]], names: Sequence[str], known: Vocabulary) -> None:
    """A title may hide a part of the game: further along, or under a heading that we lack."""
    for line in title:
        cards = sum(term.kind is Kind.CARD or term.text == "?" for term in terms_of(line, known))
        has_heading = any(word.key in known.headings and ":" in word.after for word in line)
        if has_heading or cards >= 2 * CARDS_EACH or _is_score(line, names, known):
            raise InvalidText("title_or_part", text=as_typed(line)).on_line(line[0].line)


def _is_score(line: list[Word], names: Sequence[str], known: Vocabulary) -> bool:
    if len(numbers := _numbers(line)) != 2 or sum(word.key.isdecimal() for word in line) > 2:
        return False
    first, second = numbers
    between = [word.key for word in line[line.index(first) + 1 : line.index(second)]]
    if not between:
        return second.before.strip() == "-"
    beside = {word.typed for a, b in pairwise(line) if {a, b} & {*numbers} for word in (a, b)}
    return (len(between) == 1 and between[0] in known.between) or len(beside & {*names}) > 1


def _numbers(words: list[Word]) -> list[Word]:
    return [word for word in words if re.fullmatch("[0-9]{1,2}", word.key)]
