"""The part of a notebook's session that starts an exercise again for the next learner."""

from ..scenes.intents import Intent
from ..session import SessionPart
from .context import CourseContext
from .level import LevelScreen


class HandoverWatch(SessionPart):
    """Else the newcomer would inherit the last one's answer, stars on show and misses."""

    def __init__(self, course: CourseContext, lesson: str) -> None:
        self._course, self._lesson = course, lesson
        self._learner = ""  # Who was playing after the last intent.

    def after(self, intent: Intent) -> None:
        learners, screen = self._course.learners, self.session.screen
        if isinstance(screen, LevelScreen) and learners.is_another(self._learner):
            self.session.show(self._course.open(self._lesson or screen.lesson))
        self._learner = learners.current
