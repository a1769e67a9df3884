"""The fields of a lesson file's tables, each checked as it is taken."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, TypeVar

from ...engine import InvalidText
from ...engine.text.tidying import folded

LONGEST_WORDING = 400

_KNOWN = frozenset(
    (
        *("format", "title", "picture", "level", "id", "task", "text", "after", "miss", "theme"),
        *("show", "hide", "cards", "find", "ask", "about", "goal", "points", "replies"),
        *("opponent", "must_win", "you", "them", "ma", "score", "moves", "pocket"),
        *("rules", "joana", "biel", "remei", "sign", "lie", "tell", "events", "place"),
    )
)

T = TypeVar("T")


class LessonFields:
    """A TOML table from which each field is taken once, so that a misspelt one is noticed."""

    def __init__(self, table: dict[str, Any]) -> None:
        self._left: dict[str, Any] = {}
        for name, value in table.items():
            if folded(name) in self._left:
                raise InvalidText("field_twice", text=name)
            self._left[folded(name)] = value

    def copy(self) -> "LessonFields":
        return LessonFields(self._left)

    def peek(self, name: str) -> object:
        return self._left.get(name)

    def take(self, name: str, kind: type[T], default: T | None = None) -> T:
        if name not in self._left and default is None:
            self._check_spelling(name)
            raise InvalidText("field_missing", text=name)
        value = self._left.pop(name, default)
        if type(value) is int and kind is str:
            value = str(value) if abs(value) < 100 else ""
        if kind is int and isinstance(value, str) and re.fullmatch("[0-9]{1,3}", value):
            value = int(value)
        if type(value) is not kind:
            raise InvalidText(f"field_{kind.__name__}", text=name)
        if isinstance(value, str) and len(value) > LONGEST_WORDING:
            raise InvalidText("field_long", text=name, limit=LONGEST_WORDING)
        return value

    def one_of(self, name: str, choices: Collection[str], default: str | None = None) -> str:
        if name not in self._left and default is None:
            self._check_spelling(name)
            facts = {"text": name, "first": next(iter(choices)), "choices": ", ".join(choices)}
            raise InvalidText("field_missing", **facts).worded("choice_missing")
        value = folded(self.take(name, str, default)).strip().rstrip(".")
        return value if value == default else _chosen(name, value, choices)

    def some_of(
        self, name: str, choices: Collection[str], default: Collection[str] = ()
    ) -> tuple[str, ...]:
        given = self.take(name, list, list(default))
        return tuple(dict.fromkeys(_chosen(name, value, choices) for value in given))

    def finish(self) -> None:
        for name in self._left:
            raise InvalidText("field_unknown", text=name)

    def _check_spelling(self, name: str) -> None:
        for misspelt in get_close_matches(name, self._left.keys() - _KNOWN, n=1, cutoff=0.7):
            raise InvalidText("field_unknown", text=misspelt)


def _chosen(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or folded(value) not in choices:
        raise InvalidText("field_choice", field=name, text=value, choices=", ".join(choices))
    return folded(value)
