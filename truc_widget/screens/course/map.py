"""The map of the course."""

from collections.abc import Sequence

from ...engine import CATALAN
from ...teaching.course.drills import DRILLS
from ...teaching.course.levels import DUEL_PARTS, THEMES, Level, Stage
from ...teaching.course.progress import MOST_STARS, Learner
from ...teaching.course.syllabus import Syllabus
from ...words.catalog import Catalog
from ..links.route import Route
from ..parts.controls import button
from ..parts.panels import language_panel, panel, pocket_panel, rules_panel
from ..saved.notices import unreadable, unsaved
from ..scenes.course import Beyond, CoursePart, Laurels, MapScene, Tile
from ..scenes.intents import Do
from ..scenes.parts import Notice, Panel, Section
from ..screen import on
from .context import PRACTICE, CourseContext, skill_name, theme_name
from .learner_panels import LearnerPanels
from .learners import ManagesLearners


class MapScreen(ManagesLearners):
    def __init__(self, course: CourseContext) -> None:
        self.course = course
        self._chosen: str | None = None

    @on(Do.UNFOLD_PART)
    def _unfold(self, part: str) -> None:
        self._chosen = "" if part == self._unfolded() else part

    def _unfolded(self) -> str:
        """Until one is chosen, the part that the learner has come from or will go on with."""
        if self._chosen is not None:
            return self._chosen
        syllabus = self.course.syllabus
        upcoming = syllabus.upcoming(self.course.learners.reading.stars)
        ahead = stage.part if upcoming and (stage := syllabus.stage_of(upcoming)) else ""
        return self.course.last_part if self._in_the_middle() else ahead

    def _in_the_middle(self) -> bool:
        part, stars = self.course.last_part, self.course.learners.reading.stars
        levels = self.course.syllabus.levels_of(part)
        return part not in DUEL_PARTS and any(level.id not in stars for level in levels)

    def _beyond(self, upcoming: Level | None, words: Catalog) -> Beyond:
        syllabus, learner = self.course.syllabus, self.course.learners.reading
        parts, chosen = [p for p in syllabus.parts if p not in DUEL_PARTS], self._unfolded()
        tiles: list[Tile] = []
        for part in parts:
            stages = [stage for stage in syllabus.stages if stage.part == part]
            done = sum(level.id in learner.stars for level in syllabus.levels_of(part))
            note = words.say("course.done", done=done, count=len(syllabus.levels_of(part)))
            title = words.say(f"course.part.{part}")
            tiles.append(
                {
                    **button(title, Do.UNFOLD_PART, part, note=note, on=part == chosen),
                    "picture": stages[0].picture,
                    "stars": [min(_stars(stage, learner)) for stage in stages],
                    "upcoming": False,
                }
            )
        unfolded = (
            _part(chosen, syllabus.stages, learner, upcoming, words) if chosen in parts else None
        )
        return {
            "title": words.say("course.beyond"),
            "note": words.say("course.beyond.note"),
            "tiles": tiles,
            "unfolded": unfolded,
        }

    def summary(self, words: Catalog) -> str:
        return words.say("summary.course")

    def route(self) -> Route:
        return Route("learn")

    def offers(self) -> dict[str, Route]:
        stars = {"stars": self._stars_link()} if self.course.learners.current else {}
        return {"lesson": self.route(), **stars}

    def scene(self, words: Catalog) -> MapScene:
        syllabus, learner = self.course.syllabus, self.course.learners.reading
        stages, upcoming = syllabus.stages, syllabus.upcoming(learner.stars)
        stars = sum(learner.stars.get(level.id, 0) for level in syllabus.levels)
        key = "practise" if upcoming is None else "continue" if stars else "start"
        lesson = upcoming.id if upcoming else PRACTICE
        duel = [part for part in syllabus.parts if part in DUEL_PARTS]
        most = MOST_STARS * len(syllabus.levels)
        who = self.course.learners.label(words) or words.say("learners.add_name")
        return {
            "kind": "course",
            "title": words.say("course.title"),
            "standing": words.say("course.standing", stars=stars, most=most),
            "learner": learner.name,
            "who": button(who, Do.SHOW_PANEL, "learners", icon="person"),
            "keeping": self._keeping(words) if stars else None,
            "onward": button(words.say(f"course.{key}"), Do.OPEN_LESSON, lesson, tone="main"),
            "parts": [_part(part, stages, learner, upcoming, words) for part in duel],
            "beyond": self._beyond(upcoming, words),
            "laurels": _laurels(syllabus, learner, upcoming, words),
            "notices": self._notices(words),
            "tools": [
                button(words.say("practice.title"), Do.SHOW_PANEL, "practice", icon="bulb"),
                button(words.say("learners.title"), Do.SHOW_PANEL, "progress", icon="chart"),
                button(words.say("table.rules"), Do.SHOW_PANEL, "rules", icon="book"),
                *self.course.language_tools(words),
            ],
            "panel": self._open_panel(words),
        }

    def _keeping(self, words: Catalog) -> Notice:
        carry = LearnerPanels(self.course, words).carry_button()
        return {"text": words.say("learners.kept"), "buttons": [carry]}

    def _notices(self, words: Catalog) -> list[Notice]:
        learners = self.course.learners
        warn = self.course.in_notebook and not self.course.browser.can_store
        notices = unreadable("learners.unreadable", learners.unreadable, words)
        return [unsaved(None, learners, words), *notices] if warn else notices

    def _open_panel(self, words: Catalog) -> Panel | None:
        match self.panel:
            case "rules":
                return rules_panel(words, CATALAN)
            case "pocket":
                return pocket_panel(words)
            case "language":
                return language_panel(words)
            case "practice":
                return _practice_panel(words)
        return self._learner_panel(words)


def _practice_panel(words: Catalog) -> Panel:
    mixed = button(words.say("practice.mixed"), Do.OPEN_LESSON, PRACTICE, tone="main")
    themes = [button(words.say(f"theme.{t}"), Do.OPEN_LESSON, f"{PRACTICE}/{t}") for t in THEMES]
    drills = [button(theme_name(t, words), Do.OPEN_LESSON, f"{PRACTICE}/{t}") for t in DRILLS]
    sections: list[Section] = [
        {
            "title": words.say("practice.mixed.title"),
            "text": words.say("practice.mixed.text"),
            "buttons": [mixed],
        },
        {"title": words.say("practice.themes"), "buttons": themes},
        {"title": words.say("course.beyond"), "buttons": drills},
    ]
    return panel(words, words.say("practice.title"), sections)


def _part(
    part: str, stages: Sequence[Stage], learner: Learner, upcoming: Level | None, words: Catalog
) -> CoursePart:
    labels = {
        theme: words.say("practice.heading", theme=skill_name(theme, words))
        for theme, (rules, _) in DRILLS.items()
        if rules.customs.name == part
    }
    return {
        "title": words.say(f"course.part.{part}"),
        "note": words.say(f"course.part.{part}.note"),
        "stages": [_tile(s, learner, upcoming, words) for s in stages if s.part == part],
        "practice": [
            button(label, Do.OPEN_LESSON, f"{PRACTICE}/{theme}", icon="bulb")
            for theme, label in labels.items()
        ],
    }


def _laurels(
    syllabus: Syllabus, learner: Learner, upcoming: Level | None, words: Catalog
) -> Laurels | None:
    """Praise for a finished part, until the first level of the next is done."""
    latest, finished = syllabus.latest_part(learner.stars), ""
    duel = [part for part in syllabus.parts if part in DUEL_PARTS]
    for part in duel if latest in DUEL_PARTS else [latest]:
        levels = syllabus.levels_of(part)
        if all(level.id in learner.stars for level in levels):
            finished = part
        elif upcoming in levels[1:]:
            return None
    key = f"course.finished.{finished}"
    return {"title": words.say(key), "text": words.say(f"{key}.text")} if finished else None


def _stars(stage: Stage, learner: Learner) -> list[int]:
    return [learner.stars.get(level.id, 0) for level in stage.levels]


def _tile(stage: Stage, learner: Learner, upcoming: Level | None, words: Catalog) -> Tile:
    stars = _stars(stage, learner)
    note = words.say("course.done", done=sum(map(bool, stars)), count=len(stars))
    return {
        **button(stage.title.said(words), Do.OPEN_LESSON, stage.id, note=note),
        "picture": stage.picture,
        "stars": stars,
        "upcoming": upcoming is not None and upcoming.id.startswith(f"{stage.id}/"),
    }
