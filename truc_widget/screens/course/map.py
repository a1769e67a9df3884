"""The map of the course."""

from collections.abc import Sequence

from ...engine import CATALAN
from ...teaching.course.drills import DRILLS
from ...teaching.course.levels import THEMES, Level, Stage
from ...teaching.course.progress import Learner
from ...teaching.course.syllabus import Syllabus
from ...words.catalog import Catalog
from ..links.route import ALL_HOMEWORK, Route
from ..parts.controls import book_link, button
from ..parts.panels import language_panel, panel, pocket_panel, rules_panel
from ..saved.notices import unreadable, unsaved
from ..scenes.course import Beyond, CoursePart, Laurels, MapScene, Tile
from ..scenes.intents import Do
from ..scenes.parts import Button, Notice, Panel, Section
from ..screen import on
from .context import PRACTICE, CourseContext, skill_name, theme_name
from .goal import next_goal
from .learner_panels import LearnerPanels
from .learners import ManagesLearners

_WORTH_KEEPING = 3  # Levels after the opening: a short stage.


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
        syllabus, stars = self.course.syllabus, self.course.learners.reading.stars
        last = self.course.last_part
        unfinished = syllabus.left(syllabus.levels_of(last), stars)
        if last in syllabus.later_parts and unfinished:
            return last
        return syllabus.part_of(syllabus.upcoming(stars))

    def summary(self, words: Catalog) -> str:
        return words.say("summary.course")

    def route(self) -> Route:
        return Route("learn")

    def offers(self) -> dict[str, Route]:
        stars = {"stars": self._stars_link()} if self.course.learners.current else {}
        return {"lesson": self.route(), **stars}

    def scene(self, words: Catalog) -> MapScene:
        syllabus, learner = self.course.syllabus, self.course.learners.reading
        parts = _Parts(syllabus, learner, words)
        upcoming = parts.upcoming
        stars = sum(learner.stars.get(level.id, 0) for level in syllabus.levels)
        key = "practise" if upcoming is None else "continue" if stars else "start"
        lesson = upcoming.id if upcoming else PRACTICE
        goal = next_goal(syllabus, learner.stars, words)
        who = self.course.learners.label(words) or words.say("learners.add_name")
        return {
            "kind": "course",
            "title": words.say("course.title"),
            "standing": goal,
            "stars": words.say("course.stars", count=stars) if stars else "",
            "learner": learner.name,
            "who": button(who, Do.SHOW_PANEL, "learners", icon="person"),
            "keeping": self._keeping(words),
            "onward": button(words.say(f"course.{key}"), Do.OPEN_LESSON, lesson, tone="main"),
            "parts": [parts.part(part) for part in syllabus.main_parts],
            "beyond": parts.beyond(self._unfolded()),
            "laurels": parts.laurels(),
            "book": book_link(self.course.book, words),
            "notices": self._notices(words),
            "tools": [
                button(words.say("practice.title"), Do.SHOW_PANEL, "practice", icon="bulb"),
                button(words.say("learners.title"), Do.SHOW_PANEL, "progress", icon="chart"),
                button(words.say("table.rules"), Do.SHOW_PANEL, "rules", icon="book"),
                *self._homework_tools(words),
                *self.course.language_tools(words),
            ],
            "panel": self._open_panel(words),
        }

    def _homework_tools(self, words: Catalog) -> list[Button]:
        """Homework goes by links, which a notebook does not have."""
        query = Route("learn", homework=ALL_HOMEWORK).query
        tool = button(words.say("homework.title"), Do.GO_TO, query, icon="pencil")
        return [] if self.course.in_notebook else [tool]

    def _keeping(self, words: Catalog) -> Notice | None:
        done = self.course.learners.reading.stars
        if len(self.course.syllabus.beyond_opening(done)) < _WORTH_KEEPING:
            return None
        panels = LearnerPanels(self.course, words)
        return {"text": panels.where_kept(), "buttons": [panels.carry_button()]}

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


class _Parts:
    """The parts of the course, as far as one learner has come."""

    def __init__(self, syllabus: Syllabus, learner: Learner, words: Catalog) -> None:
        self._syllabus, self._earned, self._words = syllabus, learner.stars, words
        self.upcoming = syllabus.upcoming(learner.stars)

    def part(self, part: str) -> CoursePart:
        words = self._words
        labels = {
            theme: words.say("practice.heading", theme=skill_name(theme, words))
            for theme in DRILLS
            if theme.startswith(f"{part}-")
        }
        return {
            "title": words.say(f"course.part.{part}"),
            "note": words.say(f"course.part.{part}.note"),
            "stages": [self._stage_tile(stage) for stage in self._syllabus.stages_of(part)],
            "practice": [
                button(label, Do.OPEN_LESSON, f"{PRACTICE}/{theme}", icon="bulb")
                for theme, label in labels.items()
            ],
        }

    def beyond(self, unfolded: str) -> Beyond:
        parts = self._syllabus.later_parts
        return {
            "title": self._words.say("course.beyond"),
            "note": self._words.say("course.beyond.note"),
            "tiles": [self._part_tile(part, on=part == unfolded) for part in parts],
            "unfolded": self.part(unfolded) if unfolded in parts else None,
        }

    def laurels(self) -> Laurels | None:
        """Praise for a finished part, until the first level of the next is done."""
        syllabus, finished = self._syllabus, ""
        latest = syllabus.latest_part(self._earned)
        for part in [latest] if latest in syllabus.later_parts else syllabus.main_parts:
            levels = syllabus.levels_of(part)
            if not syllabus.left(levels, self._earned):
                finished = part
            elif self._is_under_way(levels):
                return None
        key, say = f"course.finished.{finished}", self._words.say
        return {"title": say(key), "text": say(f"{key}.text")} if finished else None

    def _is_under_way(self, levels: list[Level]) -> bool:
        before = levels[: levels.index(self.upcoming)] if self.upcoming in levels else []
        return any(level.id in self._earned for level in before)

    def _stage_tile(self, stage: Stage) -> Tile:
        title, note = stage.title.said(self._words), self._done(stage.levels)
        skipped = [self._syllabus.skips(level, self._earned) for level in stage.levels]
        left = self._syllabus.left(stage.levels, self._earned)
        lesson = left[0].id if left and any(skipped) else stage.id  # By name, it would skip none.
        remark = self._words.say("course.skipped", count=sum(skipped))
        return {
            **button(title, Do.OPEN_LESSON, lesson, note=note),
            "picture": stage.picture,
            "stars": [self._earned.get(level.id, 0) for level in stage.levels],
            "skipped": skipped,
            "remark": remark if any(skipped) else "",
            "done": self._is_done(stage.levels),
            "upcoming": any(level is self.upcoming for level in stage.levels),
        }

    def _part_tile(self, part: str, *, on: bool) -> Tile:
        stages, levels = self._syllabus.stages_of(part), self._syllabus.levels_of(part)
        title = self._words.say(f"course.part.{part}")
        return {
            **button(title, Do.UNFOLD_PART, part, note=self._done(levels), on=on),
            "picture": stages[0].picture,
            "stars": [min(self._earned.get(e.id, 0) for e in stage.levels) for stage in stages],
            "skipped": [],
            "remark": "",
            "done": self._is_done(levels),
            "upcoming": False,
        }

    def _is_done(self, levels: Sequence[Level]) -> bool:
        return self._syllabus.is_finished(levels, self._earned)

    def _done(self, levels: Sequence[Level]) -> str:
        done = sum(level.id in self._earned for level in levels)
        return self._words.say("course.done", done=done, count=len(levels))
