"""One question of homework: a level of the course, whose first try is written down."""

from ...teaching.course.levels import Level, Stage
from ...teaching.course.syllabus import Syllabus
from ...teaching.homework.answers import Answer
from ...teaching.homework.limits import check_playable
from ...words.catalog import Catalog
from ..course.context import CourseContext
from ..course.level import LevelScreen
from ..dashboard.ways import go_to
from ..links.route import Route
from ..scenes.intents import Do, Intent
from ..scenes.parts import Button, Dot, Head
from ..screen import Screen
from .addresses import in_the_address
from .context import HomeworkContext, at
from .shelf import Kept
from .wording import lesson_title
from .workbook import Workbook

_MOST_DOTS = 6  # As many as a phone has room for.


class _OneStage(Syllabus):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stages, self.levels = (stage,), [*stage.levels]


class _HomeworkCourse(CourseContext):
    """The homework as a course of its own, whose map is the pupil's page."""

    def __init__(self, pages: HomeworkContext, course: CourseContext, kept: Kept) -> None:
        self._pages, self._homework = pages, kept.homework
        self.browser, self.games, self.learners = course.browser, course.games, course.learners
        self.syllabus, self.in_notebook = _OneStage(kept.homework.stage), False

    def is_whole(self, level: Level) -> bool:
        return True

    def open(self, lesson: str) -> Screen:
        numbers = {level.id: str(n) for n, level in enumerate(self._homework.levels, start=1)}
        route = Route("learn", homework=self._homework.id, at=numbers.get(lesson, ""))
        return self._pages.open(route)

    def resume(self, name: str) -> None:
        """Homework has no whole games."""


class QuestionScreen(LevelScreen):
    def __init__(
        self, pages: HomeworkContext, course: CourseContext, kept: Kept, place: int
    ) -> None:
        homework = kept.homework
        homework.task(place, check_playable)
        level = homework.levels[place]
        super().__init__(_HomeworkCourse(pages, course, kept), level, level.id)
        self._kept, self._place, self._book = kept, place, Workbook(course.learners, homework)
        self._take_up_first_try()

    def _take_up_first_try(self) -> bool:
        """A first try goes on from where any tab left it. Returns whether that moved this one."""
        first = self._book.answers.at(self._place)
        if first.done or first.given == self.given:
            return False
        self.given, self.verdict = first.given, None
        return True

    def handle(self, intent: Intent) -> Screen | None:
        if not self._book.is_signed:
            return self.course.open("")
        if self._take_up_first_try() and intent.do in (Do.ANSWER, Do.ACT):
            return None  # It was meant for a table that has moved on.
        is_first = not self._book.answers.at(self._place).done
        explained = self.misses > 0  # In the course, where they got this very level wrong.
        following = super().handle(intent)
        has_card_open = self.panel == "pocket" and self._has_pocket_card
        if is_first and (self.given or has_card_open):
            self._book.note(
                self._place, Answer(self.given, self.verdict, explained or has_card_open)
            )
        return following

    def _judged(self, *, right: bool) -> None:
        """Only a stage of the course earns stars, or counts towards practice."""
        if self._kept.homework.is_ours:
            super()._judged(right=right)
        elif not right:
            self._misses += 1

    def _onward(self, words: Catalog) -> str:
        is_last = self.level is self._kept.homework.levels[-1]
        return words.say("homework.to_hand_in" if is_last else "level.next")

    def _level_head(self, words: Catalog, tools: list[Button]) -> Head:
        head, homework = super()._level_head(words, tools), self._kept.homework
        head["back"] = go_to(words.say("homework.title"), at(homework.id), icon="grid")
        title = lesson_title(self._kept, words)
        head["title"] = words.say("homework.heading", title=title)
        if (count := len(homework.levels)) > _MOST_DOTS:
            first = max(min(self._place - _MOST_DOTS // 2, count - _MOST_DOTS), 0)
            head["dots"] = head["dots"][first : first + _MOST_DOTS]
            head["title"] = f"{self._place + 1}/{count} · {title}"
        head["stars"] = head["stars"] if homework.is_ours else None
        return head

    def _dot(self, number: int, level: Level, words: Catalog) -> Dot:
        """Lit once the question has its first answer."""
        done = self._book.answers.at(number - 1).done
        label = words.say("homework.dot.done" if done else "homework.dot", number=number)
        return {**super()._dot(number, level, words), "label": label, "stars": int(done)}

    def route(self) -> Route:
        return Route("learn", homework=in_the_address(self._kept.homework), at=str(self._place + 1))

    def offers(self) -> dict[str, Route]:
        return {}
