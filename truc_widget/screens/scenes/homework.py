"""The pages of homework, but for its questions, which are levels."""

from typing import Literal, NotRequired, TypedDict

from .dashboard import GameRow
from .parts import Button, Face, Message, Notice, Section, Surround


class Rows(TypedDict):
    title: str
    rows: list[GameRow]


class MarkedAnswer(TypedDict):
    text: str
    tone: str
    names: NotRequired[str]  # Of those who gave it.


class MarkRow(TypedDict):
    open: Button
    remark: str
    score: str
    answers: list[MarkedAnswer]


class QuestionTally(TypedDict):
    title: str
    text: str
    cards: list[Face]
    missed: str
    answers: list[MarkedAnswer]


class MarkBook(TypedDict):
    title: str
    heads: list[str]
    rows: list[MarkRow]
    questions_title: str
    questions: list[QuestionTally]


class HomeworkScene(Surround):
    kind: Literal["homework"]
    title: str
    lines: list[str]
    buttons: list[Button]  # Beside the title.
    sections: list[Section]
    notices: NotRequired[list[Notice]]
    report: NotRequired[Message | None]  # On what has just been collected.
    lists: NotRequired[list[Rows]]
    marks: NotRequired[MarkBook | None]
