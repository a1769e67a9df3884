"""The sessions behind the desk and the projector. Their host must let only the teacher in."""

import time
from collections.abc import Callable
from threading import Timer

from ...match.classroom import SchoolClass
from ...teaching.course.syllabus import Syllabus
from ...words.catalog import Catalog, catalog, languages
from ..dashboard.site import Site
from ..parts.controls import button
from ..scenes.dashboard import DashboardFrame
from ..scenes.intents import Do, Intent
from ..scenes.parts import Button, Notice
from ..screen import Screen
from ..session import Session
from .desk import DeskScreen
from .projector import ProjectorScreen

_LOOK_AGAIN = 20  # Seconds. A pupil who is stuck sends nothing.


class Watching(Session):
    """`wake` may be called on any thread. Its host answers by calling `refresh` on another."""

    def __init__(self, screen: Screen, classroom: SchoolClass, wake: Callable[[], object]) -> None:
        self._classroom, self.wake = classroom, wake
        self._closed = False
        super().__init__(screen)
        classroom.watch(self._wake)

    def refresh(self) -> None:
        with self._lock:
            if self.browser.greeted and self._is_behind():
                self.redraw(keeping_clicks=True)

    def _is_behind(self) -> bool:
        frame, shown = self.scene["dashboard"], self.scene["screen"]
        warned = frame["nav"]["notices"] if frame else []
        return warned != self._warnings() or self.screen.scene(self.words) != shown

    def close(self) -> None:
        self._closed = True
        self._classroom.unwatch(self._wake)

    def _wake(self) -> None:
        self.wake()

    def _tools(self) -> list[Button]:
        return []

    def _warnings(self) -> list[Notice]:
        return []

    def _frame(self) -> DashboardFrame:
        words = self.words
        title = self.screen.summary(words)
        return {
            "nav": {
                "label": words.say("nav.label"),
                "home": button(title, Do.SHOW_PANEL, note=words.say("nav.brand")),
                "tabs": [],
                "tools": self._tools(),
                "notices": self._warnings(),
            },
            "route": {"query": "", "fresh": False, "title": words.say("nav.title", page=title)},
            "arrival": "",
            "panel": None,
            "rescue": None,
            "leave_for": "",
            "clock": time.time(),
        }


class DeskSession(Watching):
    """Pupils join at `address`, and `projector` is the path of the projector's page."""

    def __init__(
        self,
        site: Site,
        classroom: SchoolClass,
        address: str,
        projector: str,
        wake: Callable[[], object] = lambda: None,
    ) -> None:
        screen = DeskScreen(classroom, Syllabus(site.lessons), address, projector)
        super().__init__(screen, classroom, wake)
        self._set_alarm()

    def _set_alarm(self) -> None:
        self._alarm = Timer(_LOOK_AGAIN, self._look_again)
        self._alarm.daemon = True
        self._alarm.start()

    def _look_again(self) -> None:
        if not self._closed:
            self._set_alarm()
            self._classroom.flush()  # It wakes us, and tries a failed write again.

    def close(self) -> None:
        super().close()
        self._alarm.cancel()

    def _follow_intent(self, intent: Intent) -> None:
        super()._follow_intent(intent)
        self._classroom.speak(self.words.lang)

    def _warnings(self) -> list[Notice]:
        return [] if self._classroom.saved else [{"text": self.words.say("unsaved.class")}]

    def _tools(self) -> list[Button]:
        return [button(self.words.say("options.language"), Do.SHOW_PANEL, "language", icon="globe")]


class ProjectorSession(Watching):
    """It speaks the desk's language, and no intent changes anything."""

    def __init__(
        self, classroom: SchoolClass, address: str, wake: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(ProjectorScreen(classroom, address), classroom, wake)

    @property
    def words(self) -> Catalog:
        lang = self._classroom.records.lang
        return catalog(lang) if lang in languages() else super().words

    def _follow_intent(self, intent: Intent) -> None:
        pass
