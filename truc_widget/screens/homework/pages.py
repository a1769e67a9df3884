"""From a route to its screen of homework."""

import re

from ...engine import InvalidText
from ...teaching.homework.assignment import ID, Homework
from ..browser import Browser
from ..course.context import CourseContext
from ..dashboard.deployment import Deployment
from ..links.packing import unpack_text
from ..links.route import ALL_HOMEWORK, NEW_HOMEWORK, Route
from ..screen import Screen
from .codes import HAND_IN, Code
from .collecting import CollectingScreen
from .context import ANSWERS, LINK, HomeworkContext, at
from .doing import DoingScreen
from .intake import Intake
from .listing import ListScreen
from .question import QuestionScreen
from .sending import LinkScreen
from .setting import SettingScreen
from .shelf import Kept, Shelf
from .workbook import Workbook


class HomeworkPages(HomeworkContext):
    def __init__(
        self, browser: Browser, deployment: Deployment, course: CourseContext | None
    ) -> None:
        self.browser, self.deployment, self.course = browser, deployment, course
        self.shelf = Shelf(browser)

    def open(self, route: Route, intake: Intake | None = None) -> Screen:
        if route.hand_in:
            return self._collect(route.hand_in)
        if route.homework == ALL_HOMEWORK:
            return ListScreen(self, intake)
        if route.homework == NEW_HOMEWORK:
            return SettingScreen(self)
        id = route.homework
        if not re.fullmatch(ID, id):
            id = self.shelf.add(Homework.from_text(unpack_text(route.homework))).homework.id
        if route.tab == ANSWERS:
            return CollectingScreen(self, id, intake)
        if (kept := self.shelf.get(id)) is None:
            raise InvalidText("homework_elsewhere")
        if route.tab == LINK:
            return LinkScreen(self, kept)
        if self.course is None:
            return CollectingScreen(self, id, intake)
        return self._for_the_pupil(self.course, kept, route)

    def _collect(self, packed: str) -> Screen:
        code = Code(HAND_IN, packed, "", 0, f"{HAND_IN}={packed[:20]}")
        intake = Intake.of([code], self.shelf)
        id = intake.mostly_for
        return self.open(at(id, ANSWERS) if id else at(ALL_HOMEWORK), intake)

    def _for_the_pupil(self, course: CourseContext, kept: Kept, route: Route) -> Screen:
        course.learners.load()
        book = Workbook(course.learners, kept.homework)
        if course.learners.just_chosen:  # At the door of a class.
            book.sign()
        elif route.shared:  # Whoever comes by the teacher's link may not be who was here last.
            book.unsign()
        places = {str(place + 1): place for place in range(len(kept.homework.levels))}
        if route.at in places and book.is_signed:
            return QuestionScreen(self, course, kept, places[route.at])
        return DoingScreen(self, course, kept)
