"""A score in its game's counters, as it is written and as people type it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...words.amounts import Amount
from ..errors import InvalidSetup
from ..rules import Rules
from ..seats import Score
from .seating import Seating
from .tidying import Word, as_typed
from .vocabulary import LONG, PETIT, Vocabulary


class _Heap(NamedTuple):
    number: int
    counter: str  # Empty for a bare number.
    length: int  # In words.


def score_text(score: Score, rules: Rules) -> str:
    if not rules.customs.scoring.has_longs:
        return "{}-{}".format(*score)
    return " - ".join(_side_text(rules.amount(points)) for points in score)


def _side_text(amount: Amount) -> str:
    heaps = ((amount.longs, LONG), (amount.petits, PETIT))
    return " ".join(f"{n} {name}{'s' if n > 1 else ''}" for n, name in heaps if n) or "0"


def in_figures(typed: list[Word], seating: Seating) -> list[Word]:
    """A score's words, with one number for what each side has, however that was said."""
    known, scoring = seating.known, seating.rules.customs.scoring
    players = (term for term in seating.terms(typed) if seating.find(term) is not None)
    names = {word.key for term in players for word in term.words}  # Nil and Mala are names too.
    figures = {key: str(number) for key, number in known.numbers.items() if key not in names}
    words = [word._replace(key=figures.get(word.key, word.key)) for word in typed]
    if scoring.has_longs:
        words = in_points(words, known, scoring.bundle) or words
    elif half := scoring.malas(seating.rules.target):
        known = replace(known, malas=known.malas - names, buenas=known.buenas - names)
        if (whole := _without_halves(words, known, half)) is None:
            error = InvalidSetup("impossible_score", text=as_typed(typed), half=half)
            raise error.worded("halves_score")
        words = whole
    is_level = len(words) == 2 and words[1].key in known.level
    return [words[0], words[0]] if is_level else words


def in_points(words: Sequence[Word], known: Vocabulary, bundle: int) -> list[Word] | None:
    """These words with one number for each side's counters, or None if they name no counter.

    Beside a named counter, a bare number is of longs, as in "7 longs to 3".
    """
    heaps = [_heap(words[at : at + 2], known) for at in range(len(words))]
    if not any(heap and heap.counter for heap in heaps):
        return None
    read, at = [], 0
    while at < len(words):
        heap, end = heaps[at], at + 1
        if heap is None:
            read.append(words[at])
        else:
            points, end = heap.number * (1 if heap.counter == PETIT else bundle), at + heap.length
            more = end + (end < len(words) and words[end].key in known.plus)
            petits = heaps[more] if more < len(words) and heap.counter == LONG else None
            if petits and petits.counter == PETIT and not words[more].before.strip(" ,+&"):
                points, end = points + petits.number, more + petits.length
            read.append(words[at]._replace(key=str(points)))
        at = end
    return read


def _without_halves(words: list[Word], known: Vocabulary, half: int) -> list[Word] | None:
    """These words with "3 buenas" as its points, or None if a number's half is in doubt."""
    halves = known.malas | known.buenas
    has_buenas = any(word.key in known.buenas for word in words)
    read = []
    for word, after in zip(words, [*(word.key for word in words[1:]), ""], strict=True):
        if re.fullmatch("[0-9]{1,3}", word.key):
            number = int(word.key)
            could_be_either = has_buenas and after not in halves and 0 < number <= half
            if could_be_either or (after in halves and number > half):
                return None
            read.append(word._replace(key=str(number + half if after in known.buenas else number)))
        elif word.key not in halves:
            read.append(word)
    return read


def _heap(words: Sequence[Word], known: Vocabulary) -> _Heap | None:
    key = words[0].key
    if (joined := re.fullmatch("([0-9]{1,2})([a-z]+)", key)) and joined[2] in known.counters:
        return _Heap(int(joined[1]), known.counters[joined[2]], 1)
    count = int(key) if re.fullmatch("[0-9]{1,2}", key) else known.numbers.get(key)
    if count is None:
        return None
    if words[1:] and words[1].key in known.counters:
        return _Heap(count, known.counters[words[1].key], 2)
    return _Heap(count, "", 1) if key.isdecimal() or count == 0 else None
