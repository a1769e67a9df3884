"""The map of the course, and the row of dots that shows the way through one stage."""

from collections.abc import Sequence

from ..teaching.catalog import Catalog
from ..teaching.course.levels import Level, Stage
from ..teaching.course.progress import MOST_STARS, Learner
from .learners import Learners
from .screen import Scene, button


def course_map(
    stages: Sequence[Stage], learners: Learners, upcoming: Level | None, words: Catalog
) -> Scene:
    learner = learners.reading
    levels = [level for stage in stages for level in stage.levels]
    stars = sum(learner.stars.get(level.id, 0) for level in levels)
    if upcoming is None:
        onward = button(words.say("course.practise"), "lesson", "practice", tone="main")
    else:
        label = words.say("course.continue" if stars else "course.start")
        onward = button(label, "lesson", upcoming.id, tone="main")
    parts = [
        {
            "title": words.say(f"course.part.{part}"),
            "note": words.say(f"course.part.{part}.note"),
            "stages": [_tile(s, learner, upcoming, words) for s in stages if s.part == part],
        }
        for part in dict.fromkeys(stage.part for stage in stages)
    ]
    return {
        "kind": "course",
        "title": words.say("course.title"),
        "standing": words.say("course.standing", stars=stars, most=MOST_STARS * len(levels)),
        "learner": learner.name,
        "onward": onward,
        "parts": parts,
        "laurels": _laurels(stages, learner, upcoming, words),
        "notices": learners.notices(words),
        "tools": [
            button(words.say("practice.title"), "panel", "practice", icon="bulb"),
            button(words.say("learners.title"), "panel", "learners", icon="chart"),
            button(words.say("table.rules"), "panel", "rules", icon="book"),
        ],
    }


def _laurels(
    stages: Sequence[Stage], learner: Learner, upcoming: Level | None, words: Catalog
) -> Scene | None:
    """Praise for a finished part, until the first level of the next is done."""
    finished = ""
    for part in dict.fromkeys(stage.part for stage in stages):
        levels = [level for stage in stages if stage.part == part for level in stage.levels]
        if all(level.id in learner.stars for level in levels):
            finished = part
        elif upcoming in levels[1:]:
            return None
    key = f"course.finished.{finished}"
    return {"title": words.say(key), "text": words.say(f"{key}.text")} if finished else None


def _tile(stage: Stage, learner: Learner, upcoming: Level | None, words: Catalog) -> Scene:
    stars = [learner.stars.get(level.id, 0) for level in stage.levels]
    return button(
        stage.title.said(words),
        "lesson",
        stage.id,
        note=words.say("course.done", done=sum(map(bool, stars)), count=len(stars)),
        picture=stage.picture,
        stars=stars,
        upcoming=upcoming is not None and upcoming.id.startswith(f"{stage.id}/"),
    )


def level_dots(stage: Stage, learner: Learner, current: str, words: Catalog) -> list[Scene]:
    dots = []
    for number, level in enumerate(stage.levels, start=1):
        stars = learner.stars.get(level.id, 0)
        label = words.say("course.level", number=number, count=stars)
        dots.append(
            button(label, "lesson", level.id, number=number, stars=stars, on=level.id == current)
        )
    return dots
