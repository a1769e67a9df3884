"""The fields of a lesson file's tables, each checked as it is taken."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, TypeVar

from ...engine import InvalidText, TrucError
from ...engine.text.tidying import folded

LONGEST_WORDING = 400

OF_A_LESSON = ("title", "picture", "format")
OF_A_LEVEL = (
    *("id", "task", "text", "after", "miss", "hide", "cards", "find", "ask", "about", "goal"),
    *("points", "replies", "refuses", "opponent", "must_win", "you", "them", "ma", "score"),
    *("moves", "pocket", "joana", "biel", "remei", "sign", "lie", "tell", "events", "place"),
    *("question", "choices", "answer", "within", "wrong"),
)
_KNOWN = frozenset((*OF_A_LESSON, *OF_A_LEVEL, "level", "theme", "show", "rules"))

T = TypeVar("T")


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """A mistake found in here is this field's, unless it names another."""
    try:
        yield
    except TrucError as problem:
        problem.facts.setdefault("field", name)
        raise


class LessonFields:
    """A TOML table from which each field is taken once, so that a misspelt one is noticed."""

    def __init__(self, table: dict[str, Any]) -> None:
        self._left: dict[str, Any] = {}
        for name, value in table.items():
            if folded(name) in self._left:
                raise _mistake("field_twice", name)
            self._left[folded(name)] = value

    def copy(self) -> "LessonFields":
        return LessonFields(self._left)

    def peek(self, name: str) -> object:
        return self._left.get(name)

    def has(self, name: str) -> bool:
        return name in self._left

    def take(self, name: str, kind: type[T], default: T | None = None) -> T:
        if name not in self._left and default is None:
            self._check_spelling(name)
            raise InvalidText("field_missing", text=name)
        value = self._left.pop(name, default)
        if type(value) is int and kind is str:
            value = str(value) if abs(value) < 10**LONGEST_WORDING else value
        if kind is int and isinstance(value, str) and re.fullmatch("[0-9]{1,3}", value):
            value = int(value)
        if type(value) is not kind:
            raise _mistake(f"field_{kind.__name__}", name)
        if isinstance(value, str) and len(value) > LONGEST_WORDING:
            raise _mistake("field_long", name, limit=LONGEST_WORDING)
        return value

    def texts(self, name: str) -> list[str]:
        """A list, in which a number needs no quotation marks."""
        return [LessonFields({name: each}).take(name, str) for each in self.take(name, list)]

    def one_of(self, name: str, choices: Collection[str], default: str | None = None) -> str:
        if name not in self._left and default is None:
            self._check_spelling(name)
            facts = {"text": name, "first": next(iter(choices)), "choices": ", ".join(choices)}
            raise InvalidText("field_missing", **facts).worded("choice_missing")
        value = self.take(name, str, default).strip().rstrip(".")
        return value if value == default else chosen(name, value, choices)

    def some_of(
        self, name: str, choices: Collection[str], default: Collection[str] = ()
    ) -> tuple[str, ...]:
        given = self.take(name, list, list(default))
        return tuple(dict.fromkeys(chosen(name, value, choices) for value in given))

    def finish(self) -> None:
        for name in self._left:
            if name in _KNOWN:
                raise _mistake("field_unknown", name).worded("field_unused")
            for meant in get_close_matches(name, _KNOWN, n=1, cutoff=0.7):
                raise _mistake("field_unknown", name, meant=meant).worded("field_misspelt")
            raise _mistake("field_unknown", name)

    def refuse(self, names: Collection[str], wording: str) -> None:
        """These belong in another table."""
        for name in self._left:
            if name in names:
                raise _mistake("field_unknown", name).worded(wording)

    def _check_spelling(self, name: str) -> None:
        for misspelt in get_close_matches(name, self._left.keys() - _KNOWN, n=1, cutoff=0.7):
            raise _mistake("field_unknown", misspelt, meant=name).worded("field_misspelt")


def _mistake(cause: str, name: str, **facts: object) -> InvalidText:
    return InvalidText(cause, text=name, field=name, **facts)


def chosen(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str):
        raise _mistake("list_shape", name)
    if folded(value) not in choices:
        raise InvalidText("field_choice", field=name, text=value, choices=", ".join(choices))
    return folded(value)
