"""A learner's first answers to one piece of homework, as their browser keeps them."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine import InvalidText
from ..course.tasks import Given
from ..stored import read_stored

KIND, FORMAT = "truc-answers", 1


class Answer(NamedTuple):
    """The first try at a question. One of several moves is kept from the first of them on."""

    given: Given = ()
    right: bool | None = None  # None until the try is over.
    hinted: bool = False

    @property
    def done(self) -> bool:
        return self.right is not None


@dataclass
class Answers:
    pupil: str  # The learner's id when they began. It stays, so that two hand-ins are one pupil's.
    begun: int = field(default_factory=lambda: int(time.time()))
    by_place: dict[int, Answer] = field(default_factory=dict)

    def at(self, place: int) -> Answer:
        return self.by_place.get(place, Answer())

    def note(self, place: int, answer: Answer) -> None:
        """Nothing changes a finished try, or takes back a hint."""
        if not (before := self.at(place)).done:
            self.by_place[place] = answer._replace(hinted=answer.hinted or before.hinted)

    @property
    def done(self) -> int:
        return sum(answer.done for answer in self.by_place.values())

    @classmethod
    def joined(cls, copies: Iterable["Answers"]) -> "Answers":
        """Of two learners who turned out to be one. What was begun earlier counts."""
        first, *later = sorted(copies, key=lambda copy: (copy.begun, copy.pupil))
        for copy in later:
            for place, answer in copy.by_place.items():
                if answer.done or place not in first.by_place:
                    first.note(place, answer)
        return first

    def to_text(self) -> str:
        answers = [
            [place, " ".join(a.given), a.right, a.hinted] for place, a in self.by_place.items()
        ]
        fields = {"kind": KIND, "format": FORMAT, "pupil": self.pupil, "begun": self.begun}
        return json.dumps(fields | {"answers": answers}, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Answers":
        match read_stored(text, KIND, FORMAT):
            case {"pupil": str(pupil), "begun": int(begun), "answers": list(answers)}:
                return cls(pupil, begun, dict(map(_placed_answer, answers)))
        raise InvalidText("stored_damaged")


def _placed_answer(stored: object) -> tuple[int, Answer]:
    match stored:
        case [int(place), str(given), (bool() | None) as right, bool(hinted)]:
            return place, Answer(tuple(given.split()), right, hinted)
    raise InvalidText("stored_damaged")
