"""The session behind the dashboard: its tabs, its address, and the saving of games."""

import time
from dataclasses import replace

from ...engine import TrucError
from ...words.catalog import Catalog
from ..browser import Browser
from ..links.route import LONGEST_QUERY, MODES, DamagedLink, Route, read_route
from ..parts.controls import button
from ..parts.panels import language_panel
from ..review.going_over import GoingOver
from ..saved.notices import unclaimed, unsaved
from ..scenes.dashboard import DashboardFrame, Nav
from ..scenes.intents import Do, Intent
from ..scenes.parts import Notice, Panel
from ..screen import Screen, on
from ..session import Session
from .home import go_to
from .rescue import rescue
from .router import Router
from .share import share_panel
from .site import Site


class Dashboard(Session):
    def __init__(self, site: Site) -> None:
        browser = Browser()
        self._site, self._router = site, Router(browser, site)
        self._arrival = ""  # What to tell someone who has just come by a link.
        self._just_come = False
        self._arrived = False
        self._leave_for = ""
        self._panel: Intent | None = None
        self._moved = False  # Whether the back button should return to the place before.
        super().__init__(self._router.home(), browser=browser)

    def _follow_intent(self, intent: Intent) -> None:
        self._router.games.learners.load()
        self._leave_for = ""
        if intent.do is Do.REPORT:
            self._moved = False
            return
        before, self._panel, self._moved = self._landmark(), None, False
        if intent.do not in (Do.SET_LANGUAGE, Do.SHOW_LANGUAGES):
            self._arrival = ""
            self._just_come = intent.do in (Do.HELLO, Do.GO_TO, Do.RETRACE)
        super()._follow_intent(intent)
        self._router.save(self.screen)
        self._moved = intent.do not in (Do.HELLO, Do.RETRACE) and self._landmark() != before

    def _landmark(self) -> tuple[object, ...]:
        """What tells places apart for the back button: not each level, nor each new game."""
        route = self._router.route_of(self.screen)
        reviewing = isinstance(self.screen, GoingOver)
        page = route.tab if route.mode == "review" and not reviewing else ""
        return route.mode, route.lesson.partition("/")[0], reviewing, page

    @on(Do.HELLO)
    def _greet(self, _: str) -> Screen:
        return self._go_to(self.browser.route or "")

    @on(Do.GO_TO, Do.RETRACE)
    def _go_to(self, query: str) -> Screen:
        try:
            route = read_route(query)
            self._linked_language = route.lang or self._linked_language
            screen = self._router.at_its_place(self._open(route), route)
            self._arrival = self._greeting(route)
        except TrucError as problem:
            if isinstance(problem, DamagedLink):
                self._linked_language = problem.lang or self._linked_language
            return self._router.home(problem)
        finally:
            self._arrived = True
        return screen

    def _open(self, route: Route) -> Screen:
        if route.mode == "live" and self._site.live:
            query = Route(rules=route.rules, lang=self._linked_language).query
            self._leave_for = f"{self._site.live}new?{query}".rstrip("?")
        return self._router.open(route)

    def _greeting(self, route: Route) -> str:
        return self._router.greeting(route)

    def _route(self) -> Route:
        return self._router.route_of(self.screen)

    @on(Do.SHARE)
    def _share(self, kind: str) -> None:
        self._panel = Intent(Do.SHARE, kind)
        if not isinstance(self.screen, GoingOver):  # A replay's summary is a place to link to.
            self.screen.panel = ""

    @on(Do.SHOW_LANGUAGES)
    def _show_languages(self, _: str) -> None:
        self._panel, self.screen.panel = Intent(Do.SHOW_LANGUAGES), ""

    def _frame(self) -> DashboardFrame:
        words, router = self.words, self._router
        route = replace(self._route(), lang=self._linked_language)
        fits, title = len(route.query) <= LONGEST_QUERY, words.say("home.title")
        if route.mode:
            title = words.say("nav.title", page=words.say(f"nav.{route.mode}"))
        way_on = None
        if self._site.fleeting and self.browser.greeted:
            way_on = rescue(route, router.games, router.progress_file(), self._site.link, words)
        return {
            "nav": _nav(route.mode.replace("live", "play"), self._warnings(words), words),
            "route": {
                "query": (route if fits else Route(route.mode)).query,
                "fresh": self._moved,
                "title": title,
            },
            "arrival": self._arrival_line(route, words),
            "panel": self._open_panel(words),
            "rescue": way_on,
            "leave_for": self._leave_for,
            "clock": time.time(),
        }

    def _arrival_line(self, route: Route, words: Catalog) -> str:
        """Someone who sits down at a table is told whose game it will be."""
        if self._arrival:
            return words.say(f"arrival.{self._arrival}")
        name = self._router.games.learners.label(words)
        seated = self._just_come and route.mode == "play"
        return words.say("learners.playing", name=name) if name and seated else ""

    def _warnings(self, words: Catalog) -> list[Notice]:
        games = self._router.games
        if not self.browser.can_store:
            return [unsaved(self._router.game_on(self.screen), games.learners, words)]
        name = self.screen.saved_as if isinstance(self.screen, GoingOver) else ""
        saved = games.contents()[0].get(name) if name else None
        return [unclaimed(words)] if saved and games.is_unclaimed(saved) else []

    def _open_panel(self, words: Catalog) -> Panel | None:
        if self._panel is None:
            return None
        if self._panel.do is Do.SHOW_LANGUAGES:
            return language_panel(words)
        offers = self._router.offers(self.screen)
        return share_panel(offers, self._panel.value, self._site, self.browser.address, words)


def _nav(mode: str, notices: list[Notice], words: Catalog) -> Nav:
    return {
        "label": words.say("nav.label"),
        "home": go_to(words.say("nav.home"), Route(), note=words.say("nav.brand")),
        "tabs": [go_to(words.say(f"nav.{tab}"), Route(tab), on=tab == mode) for tab in MODES],
        "tools": [
            button(words.say("share.title"), Do.SHARE, icon="share"),
            button(words.say("options.language"), Do.SHOW_LANGUAGES, icon="globe"),
        ],
        "notices": notices,
    }
