"""The way from the teacher's desk to her homework, and back."""

from ..dashboard.deployment import Deployment
from ..links.route import read_route
from ..saved.homework_keys import HOMEWORK_KEYS
from ..scenes.intents import Do
from ..screen import Screen, on
from ..session import SessionPart
from .pages import HomeworkPages


class HomeworkAtDesk(SessionPart):
    def __init__(self, deployment: Deployment, desk: Screen) -> None:
        self._deployment, self._desk = deployment, desk

    def begin(self) -> None:
        self.session.browser.watched.append(HOMEWORK_KEYS)
        self._pages = HomeworkPages(self.session.browser, self._deployment, None)

    @on(Do.HELLO)
    def _greet(self, _: str) -> Screen:
        return self._go_to(self.session.browser.route or "")

    @on(Do.GO_TO, Do.RETRACE)
    def _go_to(self, query: str) -> Screen:
        route = read_route(query)
        return self._pages.open(route) if route.homework else self._desk
