"""Read a lesson from TOML. docs/lessons.md describes the format."""

import json
import re
import tomllib
import unicodedata
import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from ...engine import CATALAN, Card, InvalidText, Rules, TrucError
from ...engine.rules import RULE_SETS, checked_rules
from ...engine.text.tidying import folded
from ...words.errors import InvalidInput
from ...words.files import text_of
from ..explanations.pocket_card import POCKET_PARTS
from .drills import DRILLS
from .fields import OF_A_LESSON, OF_A_LEVEL, LessonFields, blaming
from .lesson_syntax import lesson_text
from .levels import MAIN_PARTS, PARTS, TEACHERS_PREFIX, THEMES, USUAL_PARTS, Level, Stage
from .playing import WholeGame
from .task_fields import read_card, read_task
from .tasks import Task, Wording
from .unwinnable import check_winnable

FORMAT = 1
LARGEST_FILE = 100_000
MOST_LEVELS = 40
MOST_FILES = 40
BUILT_IN = Path(__file__).parent / "lessons"
SUFFIXES = (".toml", ".toml.txt")  # Notepad and TextEdit add ".txt" unseen.
LONGEST_ID = 40

Check = Callable[[Task], None]


class InvalidLesson(InvalidInput):
    """A mistake in a lesson file. It names the file, the level and the cause."""


@cache
def built_in_stages() -> tuple[Stage, ...]:
    """Files are named `NN-part-name.toml`, and their words are in the catalogs."""
    stages = []
    for path in sorted(BUILT_IN.glob("*.toml")):
        _, part, name = path.stem.split("-", 2)
        name = name if part in MAIN_PARTS else f"{part}-{name}"
        stages.append(_stage(tomllib.loads(path.read_text("utf-8")), name, part))
    return tuple(stages)


def lesson_files(path: Path) -> list[Path]:
    """The file itself, or a folder's lessons. Editors' hidden and lock files are none."""
    try:
        if path.is_file():
            return [path]
        paths = sorted(p for p in path.iterdir() if p.name.lower().endswith(SUFFIXES))
    except OSError:
        paths = []
    paths = [found for found in paths if not found.name.startswith((".", "~$"))]
    if not 0 < len(paths) <= MOST_FILES:
        raise InvalidLesson("lesson_folder", path=path, limit=MOST_FILES).worded("no_lessons")
    return paths


def read_lessons(path: Path) -> tuple[Stage, ...]:
    """Of files that would share an id the first keeps it, and the others' get a checksum."""
    paths, names, taken = lesson_files(path), {}, set()
    for found in sorted(paths, key=lambda found: found.suffix.lower() != ".toml"):
        name = lesson_name(found)
        if _id(name) in taken:
            name = _with_checksum(name, found.name)
        names[found] = name
        taken.add(_id(name))
    stages: dict[str, Stage] = {}
    for found in paths:
        stage = read_lesson(found, names[found])
        if stages.setdefault(stage.id, stage) is not stage:
            problem = InvalidText("lesson_id_taken", text=stage.id.removeprefix(TEACHERS_PREFIX))
            raise InvalidLesson("in_lesson", file=found.name, problem=problem)
    return tuple(stages.values())


def _with_checksum(name: str, whole: str) -> str:
    checksum = zlib.crc32(ascii(unicodedata.normalize("NFC", whole)).encode())
    return f"{name[: LONGEST_ID - 10]}-{checksum:08x}"


def lesson_name(path: Path) -> str:
    return Path(path.stem).stem if path.name.lower().endswith(".toml.txt") else path.stem


def own_lesson(lesson: str | PathLike[str]) -> Stage | None:
    """From a lesson's text or its file. None for a name, which only the course can know."""
    if isinstance(lesson, str) and "\n" in lesson.strip():
        return parse_lesson(lesson)
    if isinstance(lesson, PathLike) or str(lesson).lower().endswith(SUFFIXES):
        return read_lesson(Path(lesson))
    return None


def read_lesson(path: Path, name: str = "") -> Stage:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        return parse_lesson(data, name or lesson_name(path))
    except OSError as problem:
        raise InvalidLesson("lesson_unreadable", path=path) from problem
    except TrucError as problem:
        raise InvalidLesson("in_lesson", file=path.name, problem=problem) from None


def parse_lesson(data: bytes | str, name: str = "", check: Check = check_winnable) -> Stage:
    """A teacher's lesson. `check` proves each of its levels to be winnable.

    Its stars go by its own `id`, or else by `name`, or else by its title.
    """
    if len(data) > LARGEST_FILE:
        raise InvalidText("too_long", limit=LARGEST_FILE)
    table, lines = lesson_text(data if isinstance(data, str) else text_of(data))
    try:
        stage = _stage(table, _id(_name_for_stars(table, name)), "teacher", check)
    except TrucError as problem:
        raise _placed(problem, lines) from None
    return replace(stage, source=json.dumps(table))


def _name_for_stars(table: dict[str, Any], name: str) -> str:
    fields = LessonFields(table)
    if fields.has("id"):
        return _own_id(fields)
    title = fields.take("title", str, "").strip()
    return name or (title if len(title) <= LONGEST_ID else _with_checksum(title, title))


def _own_id(fields: LessonFields, default: str | None = None) -> str:
    name = fields.take("id", str, default)
    if not re.fullmatch(r"[\w-]{1,30}", name):
        raise InvalidText("level_id", text=name, field="id")
    return name


def unproved_lesson(table: dict[str, Any], name: str) -> Stage:
    """From a lesson's `source`, at almost no cost: each level is dealt only when it is opened."""
    return _stage(table, name, "teacher")


def _placed(problem: TrucError, lines: list[dict[str, int]]) -> TrucError:
    """Point to the field that is wrong or, if it is not there, to the start of its level."""
    level = problem.facts.get("level", 0)
    own = lines[level] if level < len(lines) else {}
    field = (problem.facts["problem"] if level else problem).facts.get("field")
    field = folded(field) if field and folded(field) in own else ""
    if field not in own:
        return problem
    placed = InvalidLesson(problem.cause, problem=problem, field=field, number=own[field])
    return placed.worded("at_field" if field else "at_level")


def _id(name: str) -> str:
    """Stars are kept under it, so a name's id must never change."""
    plain = re.sub(r"\W+", "-", unicodedata.normalize("NFC", name).lower())
    return TEACHERS_PREFIX + plain[:LONGEST_ID]


class _Setting(NamedTuple):
    """What a lesson gives to each level that does not give its own."""

    rules: Rules = CATALAN
    shows: frozenset[str] = USUAL_PARTS
    theme: str = ""

    def under(self, fields: LessonFields) -> "_Setting":
        name = fields.take("rules", str, self.rules.id)
        try:
            rules = checked_rules(name.strip().lower().replace("é", "e"))
        except TrucError as problem:
            if problem.cause != "unknown_rules":
                problem.facts["field"] = "rules"
                raise
            choices = ", ".join(RULE_SETS)
            raise InvalidText("field_choice", field="rules", text=name, choices=choices) from None
        shows = frozenset(fields.some_of("show", PARTS, self.shows))
        return _Setting(rules, shows, fields.one_of("theme", (*THEMES, *DRILLS), self.theme))


def _stage(table: dict[str, Any], name: str, part: str, check: Check | None = None) -> Stage:
    fields, teacher = LessonFields(table), part == "teacher"
    if (version := fields.take("format", int, FORMAT)) != FORMAT:
        raise InvalidText("lesson_version", text=version, version=FORMAT, field="format")
    for heading, value in table.items():
        _check_heading(heading, value)
    for opening in ("task", "question"):
        if fields.has(opening):
            raise InvalidText("no_level_line", field=opening)
    fields.take("id", str, "")  # It is in `name` already.
    fields.refuse(OF_A_LEVEL, "field_of_a_level")
    title = Wording(f"lesson.{name}", fields.take("title", str, ""))
    setting = _Setting().under(fields)
    pack = setting.rules.pack
    usual = Card(pack.ranks[0], pack.suits[1])
    with blaming("picture"):
        picture = str(read_card(fields.take("picture", str, str(usual)), pack))
    tables = fields.take("level", list, [])
    fields.finish()
    if teacher and not title.own.strip() and not any(map(_has_title, tables)):
        raise InvalidText("field_missing", text="title", field="title").worded("no_title")
    if not 0 < len(tables) <= MOST_LEVELS or not all(isinstance(t, dict) for t in tables):
        raise InvalidText("lesson_levels", limit=MOST_LEVELS)
    levels: list[Level] = []
    for number, level_table in enumerate(tables, start=1):
        try:
            taught_in = "" if teacher else level_table.pop("taught_in", "")
            level = _level(level_table, name, number, setting, deal=check is not None)
            if level.id in (earlier.id for earlier in levels):
                raise InvalidText("lesson_repeated", text=level.id.partition("/")[2], field="id")
            if check and isinstance(level.task, Task):
                check(level.task)
        except TrucError as problem:
            problem.line = None
            raise InvalidLesson("in_level", level=number, problem=problem) from None
        levels.append(replace(level, taught_in=taught_in))
    return Stage(name, part, title, picture, tuple(levels))


def _check_heading(name: str, value: object) -> None:
    """`[[level]]` is the only heading, though `[lesson]` or `[[levels]]` is sound TOML too."""
    is_list = isinstance(value, list) and any(isinstance(each, dict) for each in value)
    if is_list and folded(name) != "level":
        raise InvalidText("level_brackets", text=f"[[{name}]]", field=name)
    if isinstance(value, dict) and folded(name) == "level":
        raise InvalidText("level_brackets", text=f"[{name}]", field=name)
    if isinstance(value, dict) and name not in ("events", "wrong"):
        raise InvalidText("field_unknown", text=f"[{name}]", field=name).worded("stray_heading")


def _has_title(level: object) -> bool:
    """If so, the lesson's title is not missing but misplaced, and that level will say so."""
    return isinstance(level, dict) and "title" in map(folded, level)


def _level(table: dict[str, Any], stage: str, number: int, usual: _Setting, deal: bool) -> Level:
    fields = LessonFields(table)
    fields.refuse(OF_A_LESSON, "field_of_a_lesson")
    name = _own_id(fields, str(number))
    key, (rules, shows, theme) = f"lesson.{stage}.{name}", usual.under(fields)
    shows -= frozenset(fields.some_of("hide", PARTS))
    text, after, miss, place = (
        Wording(f"{key}.{field}", fields.take(field, str, ""))
        for field in ("text", "after", "miss", "place")
    )
    pocket = tuple(dict.fromkeys(POCKET_PARTS[v] for v in fields.some_of("pocket", POCKET_PARTS)))

    def task() -> Task | WholeGame:
        left = fields.copy()  # Two pupils may open a level at once.
        found = read_task(left, rules, shows, key)
        left.finish()
        return found

    source = task() if deal else task
    return Level(f"{stage}/{name}", source, shows, theme, text, after, miss, pocket, place)
