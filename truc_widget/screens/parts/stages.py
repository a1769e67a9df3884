"""The course's stages, for a teacher to choose from."""

from collections.abc import Iterable

from ...teaching.course.levels import Stage
from ...words.catalog import Catalog
from ..scenes.intents import Do
from ..scenes.parts import Button, Section
from .controls import button


def stage_sections(stages: Iterable[Stage], do: Do, words: Catalog) -> list[Section]:
    """A section for each part of the course, with a button for each stage."""
    parts: dict[str, list[Button]] = {}
    for stage in stages:
        parts.setdefault(stage.part, []).append(button(stage.title.said(words), do, stage.id))
    return [{"title": _title(part, words), "buttons": buttons} for part, buttons in parts.items()]


def _title(part: str, words: Catalog) -> str:
    """As on her pupils' map, unless the lessons are her own."""
    return words.say("desk.own_lessons" if part == "teacher" else f"course.part.{part}")
