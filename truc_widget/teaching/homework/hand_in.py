"""What a pupil hands in. It is a few short lines, so that its link is short too."""

import re
from typing import NamedTuple

from ...engine import InvalidText
from ...words.names import clean_name
from ..course.lesson_file import MOST_LEVELS
from .answers import Answer, Answers
from .assignment import ID, Homework

FORMAT = 1
_LONGEST = 5000
_HEAD = re.compile(rf"([1-9][0-9]{{0,3}}) ({ID}) (.+)\n")
_ANSWER = re.compile(r"(\??)([+-])([\w./%-]{1,20}(?: \w{1,20}){0,19})", re.ASCII)


class HandIn(NamedTuple):
    homework: str  # Its id.
    name: str
    pupil: str
    answers: tuple[Answer, ...]  # One for each question, finished or blank.

    @classmethod
    def of(cls, homework: Homework, name: str, answers: Answers) -> "HandIn":
        tries = map(answers.at, range(len(homework.levels)))
        finished = tuple(answer if answer.done else Answer() for answer in tries)
        return cls(homework.id, name, answers.pupil, finished)

    def to_text(self) -> str:
        """The name comes early, where it can still be read if the rest is lost."""
        lines = (f"{FORMAT} {self.homework} {self.name}", self.pupil, *map(_line, self.answers))
        return "\n".join(lines)

    @classmethod
    def from_text(cls, text: str) -> "HandIn":
        version = re.match("[0-9]{1,4}(?= )", text)
        if version and int(version[0]) > FORMAT:
            raise InvalidText("link_newer")
        if len(text) > _LONGEST or not (head := _HEAD.match(text)):
            raise InvalidText("link_damaged")
        name, (pupil, *lines) = name_in(text), text[head.end() :].split("\n")
        if not (name and pupil and 0 < len(lines) <= MOST_LEVELS):
            raise InvalidText("link_damaged")
        return cls(head[2], name, pupil, tuple(map(_answer, lines)))


def name_in(start: str) -> str:
    """Whose hand-in begins like this, if enough of it is there."""
    head = _HEAD.match(start)
    return clean_name(head[3]) if head else ""


def _line(answer: Answer) -> str:
    if not answer.done:
        return ""
    hint, verdict = "?" if answer.hinted else "", "+" if answer.right else "-"
    return hint + verdict + " ".join(answer.given)


def _answer(line: str) -> Answer:
    if not line:
        return Answer()
    if not (found := _ANSWER.fullmatch(line)):
        raise InvalidText("link_damaged")
    return Answer(tuple(found[3].split()), right=found[2] == "+", hinted=bool(found[1]))
