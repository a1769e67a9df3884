"""Who has earned which stars. Stars never go down, so two copies merge without conflict."""

import json
from dataclasses import dataclass, field
from typing import Any

from ...engine import InvalidText
from ...engine.errors import Cause
from ..stored import read_stored

FORMAT = 1
KIND = "truc-progress"
MOST_STARS = 3
MOST_LEARNERS = 100
LONGEST_NAME = 30
LONGEST_TEXT = 1_000_000
_LARGEST_COUNT = 10**9


@dataclass
class Learner:
    name: str = ""  # The first learner on a computer need not give one.
    stars: dict[str, int] = field(default_factory=dict)  # By level id.
    right: dict[str, int] = field(default_factory=dict)  # First answers, by theme.
    wrong: dict[str, int] = field(default_factory=dict)

    def earn(self, level: str, stars: int) -> None:
        self.stars[level] = max(stars, self.stars.get(level, 0))

    def count(self, theme: str, *, right: bool) -> None:
        tally = self.right if right else self.wrong
        tally[theme] = min(tally.get(theme, 0) + 1, _LARGEST_COUNT)

    def merge(self, twin: "Learner") -> None:
        for own, theirs in (
            (self.stars, twin.stars),
            (self.right, twin.right),
            (self.wrong, twin.wrong),
        ):
            for key, number in theirs.items():
                own[key] = max(number, own.get(key, 0))


@dataclass
class Progress:
    learners: dict[str, Learner] = field(default_factory=dict)  # By id.
    current: str = ""  # Who was here last.

    def merge(self, another: "Progress") -> None:
        if len(self.learners.keys() | another.learners.keys()) > MOST_LEARNERS:
            raise InvalidText("too_many_learners", limit=MOST_LEARNERS)
        for key, twin in another.learners.items():
            learner = self.learners.setdefault(key, Learner())
            learner.name = learner.name or twin.name
            learner.merge(twin)

    def to_text(self) -> str:
        learners = {key: vars(learner) for key, learner in self.learners.items()}
        stored = {"kind": KIND, "format": FORMAT, "current": self.current, "learners": learners}
        return json.dumps(stored, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Progress":
        if len(text) > LONGEST_TEXT:
            raise InvalidText(Cause.TOO_LONG, limit=LONGEST_TEXT)
        stored = read_stored(text, KIND, FORMAT)
        learners, current = stored.get("learners"), stored.get("current", "")
        if not isinstance(learners, dict) or not isinstance(current, str):
            raise InvalidText("stored_damaged")
        if len(learners) > MOST_LEARNERS:
            raise InvalidText("too_many_learners", limit=MOST_LEARNERS)
        return cls({_word(key): _learner(value) for key, value in learners.items()}, current)


def clean_name(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())[:LONGEST_NAME]


def _word(key: str) -> str:
    if not key.isprintable() or not 0 < len(key) <= 100:
        raise InvalidText("stored_damaged")
    return key


def _learner(stored: Any) -> Learner:
    if not isinstance(stored, dict) or not isinstance(stored.get("name"), str):
        raise InvalidText("stored_damaged")
    return Learner(
        clean_name(stored["name"]),
        _counts(stored.get("stars"), MOST_STARS),
        _counts(stored.get("right"), _LARGEST_COUNT),
        _counts(stored.get("wrong"), _LARGEST_COUNT),
    )


def _counts(stored: Any, most: int) -> dict[str, int]:
    if not isinstance(stored, dict):
        raise InvalidText("stored_damaged")
    if not all(type(number) is int and 0 <= number <= most for number in stored.values()):
        raise InvalidText("stored_damaged")
    return {_word(key): number for key, number in stored.items()}
