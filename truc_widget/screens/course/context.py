"""What the screens of one course share."""

from abc import ABC, abstractmethod

from ...teaching.course.drills import DRILLS
from ...teaching.course.levels import Level
from ...teaching.course.syllabus import Syllabus
from ...teaching.explanations.rule_book import game_name
from ...words.catalog import Catalog
from ..browser import Browser
from ..parts.controls import button
from ..saved.game import SavedGame
from ..saved.games import SavedGames
from ..saved.learners import Learners
from ..saved.notices import unsaved
from ..scenes.intents import Do
from ..scenes.parts import Button, Dot, Head, Notice
from ..screen import Handles, Screen, on

PRACTICE = "practice"


def theme_name(theme: str, words: Catalog) -> str:
    if theme not in DRILLS:
        return words.say(f"theme.{theme}")
    rules, _ = DRILLS[theme]
    game = game_name(rules, words)
    return words.say("practice.of_game", game=game, skill=skill_name(theme, words))


def skill_name(theme: str, words: Catalog) -> str:
    rules, skill = DRILLS[theme]
    return words.say(f"theme.{skill}", call=next(iter(rules.envit_calls), ""))


class CourseContext(ABC):
    syllabus: Syllabus
    browser: Browser
    games: SavedGames
    learners: Learners
    in_notebook: bool  # The dashboard has its own language button, links and warnings.
    book = ""  # The link to the book, on a dashboard that has one.
    address_risk = ""  # As a `Deployment` has it.
    last_level: Level | None = None  # Of an exercise, which ends in the notebook's text.
    # In a notebook, stored progress arrives only once the page has been drawn.
    reopen = ""
    last_part = ""  # Of the level that was opened last, for the map to go back to.

    @abstractmethod
    def open(self, lesson: str) -> Screen:
        """Nothing for the map, a stage, `stage/level` by id or number, or `practice/theme`."""

    @abstractmethod
    def resume(self, name: str) -> Screen | None: ...

    def following(self, level: Level) -> Level | None:
        stars = self.learners.reading.stars
        return self.syllabus.following(level, stars, whole=self.is_whole(level))

    def is_whole(self, level: Level) -> bool:
        """Whether whoever is at this level goes through its stage with nothing skipped.

        A stage that is asked for by name is begun at its first level, which the course would skip.
        """
        if not (stage := self.syllabus.stage_of(level)):
            return False
        first = stage.levels[0]
        is_begun_at_first = level is first or first.id in self.learners.reading.stars
        return is_begun_at_first or self.last_level in stage.levels

    def language_tools(self, words: Catalog) -> list[Button]:
        tool = button(words.say("options.language"), Do.SHOW_PANEL, "language", icon="globe")
        return [tool] if self.in_notebook else []


class InCourse(Handles):
    """What each screen of the course does, and the table of a level too."""

    course: CourseContext

    def rest(self, coming: Do | None = None) -> None:
        self.course.learners.load()
        if coming is not Do.HELLO:
            self.course.reopen = ""

    @on(Do.HELLO)
    def _greet(self, _: str) -> Screen | None:
        lesson, self.course.reopen = self.course.reopen, ""
        return self.course.open(lesson) if lesson else None

    @on(Do.OPEN_LESSON)
    def _open(self, lesson: str) -> Screen:
        return self.course.open(lesson)


class InLevel(InCourse):
    """What a question and a whole game have in common as levels."""

    level: Level
    lesson: str  # What `open` takes to come back here, or for practice to go on.
    read_on = False

    @property
    def stars(self) -> int:
        """Those that this try has earned."""
        return 0

    def rest(self, coming: Do | None = None) -> None:
        super().rest(coming)
        self.read_on = False

    @on(Do.NEXT_LEVEL)
    def _move_on(self, _: str) -> Screen | None:
        course = self.course
        self.read_on = bool(self.stars) and self.level is course.last_level
        if self.read_on or not self.stars:
            return None
        if self.lesson.partition("/")[0] == PRACTICE:
            return course.open(self.lesson)
        following = course.following(self.level)
        return course.open(following.id if following else "")

    def _level_notices(self, words: Catalog) -> list[Notice]:
        course, game = self.course, self.saved()
        if course.in_notebook and not course.browser.can_store:
            return [unsaved(game, course.learners, words)]
        if game and course.games.can_claim(game):
            claim = button(words.say("games.claim"), Do.CLAIM_GAME)
            return [{"text": words.say("games.unclaimed"), "buttons": [claim]}]
        return []

    def _earner(self, words: Catalog) -> str:
        return self.course.learners.label(words)

    def _handover(self, words: Catalog) -> Button | None:
        """How the next learner takes over, where this screen lets them."""
        return None

    def saved(self) -> SavedGame | None:
        """The game that a reload would lose, if nothing can be stored."""
        return None

    @property
    def left_to_chance(self) -> bool:
        return not self.course.syllabus.stage_of(self.level)

    def summary(self, words: Catalog) -> str:
        if stage := self.course.syllabus.stage_of(self.level):
            return words.say("summary.lesson", title=stage.title.said(words))
        return words.say("summary.practice")

    def _onward(self, words: Catalog) -> str:
        stage, following = (
            self.course.syllabus.stage_of(self.level),
            self.course.following(self.level),
        )
        if self.level is self.course.last_level:
            return words.say("level.read_on")
        if stage is None or following in stage.levels:
            return words.say("level.next")
        return words.say("level.stage_done" if following else "level.part_done")

    def _title(self, words: Catalog) -> str:
        if stage := self.course.syllabus.stage_of(self.level):
            return stage.title.said(words)
        if theme := self.level.theme:
            return words.say("practice.heading", theme=theme_name(theme, words))
        return words.say("practice.puzzle")

    def _level_head(self, words: Catalog, tools: list[Button]) -> Head:
        stage = self.course.syllabus.stage_of(self.level)
        stars = self.stars if stage else 0
        label = words.say("course.stars", count=stars)
        levels = enumerate(stage.levels if stage else (), start=1)
        return {
            "back": button(words.say("course.map"), Do.OPEN_LESSON, icon="grid"),
            "title": self._title(words),
            "dots": [self._dot(number, level, words) for number, level in levels],
            "stars": {"count": stars, "label": label} if stars else None,
            "tools": tools,
            "learner": self._earner(words),
            "handover": self._handover(words),
            "notices": self._level_notices(words),
        }

    def _dot(self, number: int, level: Level, words: Catalog) -> Dot:
        course, earned = self.course, self.course.learners.reading.stars
        stars = earned.get(level.id, 0)
        is_skipped = course.syllabus.skips(level, earned) and not course.is_whole(self.level)
        key = "course.level_skipped" if is_skipped else "course.level"
        label = words.say(key, number=number, count=stars)
        dot = button(label, Do.OPEN_LESSON, level.id, on=level is self.level)
        return {**dot, "number": number, "stars": stars, "skipped": is_skipped}
