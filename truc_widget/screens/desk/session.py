"""The sessions behind the desk and the projector. Their host must let only the teacher in."""

import time

from ...match.classroom import Classroom
from ...match.watchers import Wake
from ...teaching.course.syllabus import Syllabus
from ...words.catalog import Catalog, languages
from ..dashboard.deployment import Deployment
from ..homework.at_desk import HomeworkAtDesk
from ..homework.context import HomeworkScreen
from ..parts.controls import button
from ..scenes.dashboard import DashboardFrame
from ..scenes.intents import Do, Intent
from ..scenes.parts import Notice
from ..session import Session, SessionPart
from .desk import DeskScreen
from .projector import ProjectorScreen
from .warnings import file_warnings

_LOOK_AGAIN = 20  # Seconds. A pupil who is stuck sends nothing.


def desk_session(
    deployment: Deployment,
    classroom: Classroom,
    address: str,
    projector: str,
    wake: Wake = lambda: None,
) -> Session:
    """Pupils join at `address`, and `projector` is the path of the projector's page."""
    screen = DeskScreen(classroom, Syllabus(deployment.lessons), address, projector)
    parts = TeachersPage(classroom, at_desk=True), HomeworkAtDesk(deployment, screen)
    return Session(screen, parts=parts, wake=wake)


def projector_session(classroom: Classroom, address: str, wake: Wake = lambda: None) -> Session:
    screen = ProjectorScreen(classroom, address)
    return Session(screen, parts=[TeachersPage(classroom, at_desk=False)], wake=wake)


class TeachersPage(SessionPart):
    """It keeps up with the class. The projector speaks the language of the desk."""

    def __init__(self, classroom: Classroom, *, at_desk: bool) -> None:
        self._classroom, self._at_desk = classroom, at_desk
        self._moved = False  # Whether the back button should return to the page before.

    def begin(self) -> None:
        self.session.watch(self._classroom.desks)
        if self._at_desk:
            self._look_again()
        self._follow_language()

    def _look_again(self) -> None:
        self.session.set_alarm(_LOOK_AGAIN, self._look_again)
        self._classroom.flush()  # It wakes us.

    def _follow_language(self) -> None:
        if not self._at_desk and (lang := self._classroom.records.lang) in languages():
            self.session.speak(lang)

    def before(self, intent: Intent) -> None:
        self._moved = intent.do not in (Do.HELLO, Do.RETRACE)

    def after(self, intent: Intent) -> None:
        if self._at_desk:
            self._classroom.speak(self.session.words.lang)
        self._follow_language()

    def catch_up(self) -> None:
        self._follow_language()
        session, shown, words = self.session, self.session.scene, self.session.words
        if session.browser.greeted:
            warned = shown["dashboard"]["nav"]["notices"] if shown["dashboard"] else []
            if (warned, shown["screen"]) != (self._warnings(words), session.screen.scene(words)):
                session.redraw(keeping=Do)

    def _warnings(self, words: Catalog) -> list[Notice]:
        return file_warnings(self._classroom, words) if self._at_desk else []

    def frame(self, words: Catalog) -> DashboardFrame:
        title = self.session.screen.summary(words)
        language = button(words.say("options.language"), Do.SHOW_PANEL, "language", icon="globe")
        in_homework = isinstance(self.session.screen, HomeworkScreen)
        way_home = Do.GO_TO if in_homework else Do.SHOW_PANEL
        return {
            "nav": {
                "label": words.say("nav.label"),
                "home": button(title, way_home, note=words.say("nav.brand")),
                "tabs": [],
                "tools": [language] if self._at_desk and not in_homework else [],
                "notices": self._warnings(words),
            },
            "route": {
                "query": self.session.screen.route().query,
                "fresh": self._moved,
                "title": words.say("nav.title", page=title),
            },
            "arrival": "",
            "panel": None,
            "rescue": None,
            "leave_for": "",
            "clock": time.time(),
        }
