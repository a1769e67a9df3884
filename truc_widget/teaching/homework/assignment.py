"""A piece of homework: a lesson's questions, as a text that a link can carry."""

import json
import secrets
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from ...engine import InvalidText, TrucError
from ...engine.text.record import LONGEST_TEXT
from ...engine.text.tidying import folded
from ..course.lesson_file import MOST_LEVELS, Check, InvalidLesson, built_in_stages, unproved_lesson
from ..course.levels import OPENING, Level, Stage
from ..course.playing import WholeGame
from ..course.tasks import Task
from ..stored import read_stored

KIND, FORMAT = "truc-homework", 1
ID = "[0-9a-f]{12}"


@dataclass(frozen=True)
class Homework:
    text: str
    id: str  # A digest of the text, so that no other lesson can have it.
    stage: Stage

    @property
    def is_ours(self) -> bool:
        """Whether it is a stage of the course. Any other lesson is a stranger's text."""
        return self.stage.part != "teacher"

    @property
    def levels(self) -> tuple[Level, ...]:
        return self.stage.levels

    def task(self, place: int, check: Check = lambda task: None) -> Task:
        """A link's levels were proved when it was made, so none is proved again."""
        try:
            if isinstance(task := self.levels[place].task, WholeGame):
                raise InvalidText("link_damaged")
            check(task)
        except TrucError as problem:
            problem.line = None
            raise InvalidLesson("in_level", level=place + 1, problem=problem) from None
        return task

    @classmethod
    def of(cls, stage: Stage) -> "Homework":
        """Each is new, even of the same lesson, so that another class starts afresh."""
        if not (asked := questions_of(stage)):
            raise InvalidText("homework_only_games")
        fields: dict[str, object] = {"kind": KIND, "format": FORMAT, "set": secrets.token_hex(4)}
        if stage.source:
            fields["lesson"] = _with_only(asked, stage)
        else:
            fields |= {"stage": stage.id, "levels": [_own_name(level) for level in asked]}
        text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
        if len(text.encode()) >= LONGEST_TEXT:
            raise InvalidText("too_long", limit=LONGEST_TEXT)
        return cls.from_text(text)

    @classmethod
    def from_text(cls, text: str) -> "Homework":
        digest = id_of(text)
        match _fields(text):
            case {"lesson": dict(table)}:
                return cls(text, digest, unproved_lesson(table, f"homework-{digest}"))
            case {"stage": str(name), "levels": list(names)} if 0 < len(names) <= MOST_LEVELS:
                return cls(text, digest, _of_the_course(name, names))
        raise InvalidText("link_damaged")


def id_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def questions_of(stage: Stage) -> list[Level]:
    """A whole game has no first answer, and the opening no wrong one: homework leaves them out."""
    if stage.id == OPENING:
        return []
    return [level for level in stage.levels if not isinstance(level.task, WholeGame)]


def _own_name(level: Level) -> str:
    return level.id.partition("/")[2]


def _with_only(asked: list[Level], stage: Stage) -> dict[str, Any]:
    """The lesson's fields. The levels' ids stay behind, since no stars go by them."""
    table = {folded(name): value for name, value in json.loads(stage.source).items()}
    levels = [
        {name: value for name, value in fields.items() if folded(name) != "id"}
        for level, fields in zip(stage.levels, table["level"], strict=True)
        if level in asked
    ]
    return table | {"level": levels}


def _fields(text: str) -> dict[str, Any]:
    try:
        fields = read_stored(text, KIND, FORMAT)
        json.dumps(fields, ensure_ascii=False).encode()  # JSON can spell what is no character.
    except TrucError as problem:
        newer = problem.cause == "stored_newer"
        raise InvalidText("link_newer" if newer else "link_damaged") from None
    except (UnicodeError, RecursionError):
        raise InvalidText("link_damaged") from None
    return fields


def _of_the_course(name: str, level_names: list[object]) -> Stage:
    """By id, so that a link keeps its questions when a stage gains a level or is reordered."""
    stages = built_in_stages()
    known = {level.id: level for stage in stages for level in stage.levels}
    ids = dict.fromkeys(f"{name}/{each}" for each in level_names)
    stage = next((stage for stage in stages if stage.id == name), None)
    if stage is None or not ids.keys() <= known.keys():
        raise InvalidText("link_newer")
    return replace(stage, levels=tuple(known[each] for each in ids))
