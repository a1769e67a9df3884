"""The part of a session that leads from screen to screen: the dashboard's tabs and address."""

import time
from dataclasses import replace
from urllib.parse import quote_plus

from ...engine import TrucError
from ...match.watchers import Wake
from ...strategy.chances import TableAway
from ...words.catalog import Catalog
from ..browser import Browser
from ..links.route import (
    BACK_TO_LIVE,
    CLASSMATE,
    LONGEST_QUERY,
    MODES,
    OWN_SERVER,
    Route,
    language_of,
    read_route,
)
from ..parts.controls import button
from ..parts.panels import language_panel
from ..review.screen import ReviewScreen
from ..saved.games import SavedGames
from ..saved.notices import unclaimed, unsaved
from ..saved.removal_watch import RemovalWatch
from ..scenes.dashboard import DashboardFrame, Nav
from ..scenes.intents import Do, Intent
from ..scenes.parts import Notice, Panel
from ..screen import Screen, on
from ..session import Session, SessionPart
from .deployment import Deployment
from .friend import FriendScreen
from .home import Membership
from .rescue import rescue
from .router import Router
from .share import share_panel
from .way_back import WayBack
from .ways import go_to

_UNPRESSED = (Do.REPORT, Do.GRADE_MORE)  # The page sends these by itself.


class Guide(SessionPart):
    """A part that has a say in where a route leads, and in what is said above the screen."""

    def open(self, route: Route) -> Screen | None:
        return None

    def address(self, route: Route) -> Route:
        return route

    def remark(self, words: Catalog) -> str:
        return ""

    def warnings(self, words: Catalog) -> list[Notice]:
        return []


class Navigation(SessionPart):
    def __init__(
        self, deployment: Deployment, membership: Membership | None = None, visitor: str = ""
    ) -> None:
        self.deployment, self.games = deployment, SavedGames(Browser())
        self.way_back = WayBack(self.games, deployment, visitor)
        self._router = Router(self.games, deployment, membership, self.way_back)
        self.arrived = False
        self.came_by: Route | None = None  # Until they do something here.
        self._greeting = ""  # For someone who has just come by it.
        self._leave_for = ""
        self._panel: Intent | None = None
        self._moved = False  # Whether the back button should return to the place before.

    def start(self, *guides: Guide, wake: Wake = lambda: None) -> Session:
        self._guides = guides
        home, browser, waiting = self._router.home(), self.games.browser, self.deployment.waiting
        parts = self, RemovalWatch(self.games, self._start_over), *guides
        return Session(home, browser=browser, parts=parts, wake=wake, waiting=waiting)

    def _start_over(self) -> Screen:
        self._panel = None
        return self.go_to("")

    def before(self, intent: Intent) -> None:
        self.games.learners.load()
        self.games.learners.just_chosen = False
        self._leave_for, self._moved, self._left = "", False, self._landmark()
        if intent.do not in _UNPRESSED:
            self._panel = None
        if intent.do not in (*_UNPRESSED, Do.SET_LANGUAGE, Do.SHOW_LANGUAGES):
            self.came_by = None

    def after(self, intent: Intent) -> None:
        self._moved = intent.do not in (Do.HELLO, Do.RETRACE) and self._landmark() != self._left
        self.way_back.forget_the_erased()

    def catch_up(self) -> None:
        self._moved = False

    def add_to_history(self) -> None:
        """The next scene's address follows the present one, and does not replace it."""
        self._moved = True

    def lead_to(self, screen: Screen) -> None:
        """Show a screen that the visitor did not ask for."""
        self._panel, self._leave_for, self.came_by = None, "", None
        self.session.screen.rest(Do.GO_TO)
        self.session.show(screen)

    @property
    def route(self) -> Route:
        """To the screen that is shown."""
        return self._router.route_of(self.session.screen)

    def _landmark(self) -> tuple[object, ...]:
        """What tells places apart for the back button: not each level, nor each new game."""
        route = self.route
        reviewing = isinstance(self.session.screen, ReviewScreen)
        page = route.tab if route.mode == "review" and not reviewing else ""
        if route.homework:
            return route.homework, route.tab, bool(route.at)
        return route.mode, route.lesson.partition("/")[0], route.day, reviewing, page

    @on(Do.HELLO)
    def _greet(self, _: str) -> Screen:
        return self.go_to(self.session.browser.route or "")

    @on(Do.GO_TO, Do.RETRACE)
    def go_to(self, query: str) -> Screen:
        self.session.linked_language = language_of(query) or self.session.linked_language
        try:
            route = read_route(query)
            screen = self._router.at_its_place(self._open(route), route)
            self.came_by, self._greeting = route, self._router.greeting(route)
        except TableAway:  # Nothing is wrong with the link.
            raise
        except TrucError as problem:
            return self._router.home(problem)
        finally:
            self.arrived = True
        return screen

    def _open(self, route: Route) -> Screen:
        for guide in self._guides:
            if screen := guide.open(route):
                return screen
        lang, going_back = self.session.linked_language, route == BACK_TO_LIVE
        table = self.way_back.latest() if going_back or route.is_plain_play else None
        if table and (going_back or table.begun):
            self.way_back.forget(table.key)  # The table notes it again, unless it has ended.
            return self.leave_for(f"{table.path}?{Route(route.mode, lang=lang).query}")
        if route.mode == "live" and (going_back or route.opponent == CLASSMATE):
            return self._router.home()  # That table is no more.
        if route.mode == "live" and self.deployment.live:
            query = Route(rules=route.rules, lang=lang).query
            return self.leave_for(f"{self.deployment.live}new?{query}".rstrip("?"))
        if replace(route, rules=None) == OWN_SERVER and self.deployment.binder:
            query = Route("live", rules=route.rules, lang=lang).query
            return self.leave_for(self.deployment.binder + quote_plus(f"?{query}"))
        return self._router.open(route)

    def leave_for(self, address: str) -> Screen:
        """Send the page to a live table. Returns the screen to show meanwhile."""
        self._leave_for = address
        return FriendScreen(self.deployment)

    @on(Do.SHARE)
    def _share(self, kind: str) -> None:
        self._panel, self.session.screen.panel = Intent(Do.SHARE, kind), ""

    @on(Do.SHOW_LANGUAGES)
    def _show_languages(self, _: str) -> None:
        self._panel, self.session.screen.panel = Intent(Do.SHOW_LANGUAGES), ""

    def frame(self, words: Catalog) -> DashboardFrame:
        route = replace(self.route, lang=self.session.linked_language)
        for guide in self._guides:
            route = guide.address(route)
        fits, title = len(route.query) <= LONGEST_QUERY, words.say("home.title")
        if route.mode:
            title = words.say("nav.title", page=words.say(f"nav.{route.mode}"))
        way_on = None
        if self.deployment.fleeting and self.session.browser.greeted:
            way_on = rescue(route, self.games, self.deployment.link, words)
        remarks = self._arrival_line(route, words), *(guide.remark(words) for guide in self._guides)
        return {
            "nav": _nav(route.mode.replace("live", "play"), self._warnings(words), words),
            "route": {
                "query": (route if fits else Route(route.mode)).query,
                "fresh": self._moved,
                "title": title,
            },
            "arrival": " ".join(filter(None, remarks)),
            "panel": self._open_panel(words),
            "rescue": way_on,
            "leave_for": self._leave_for,
            "clock": time.time(),
        }

    def _arrival_line(self, route: Route, words: Catalog) -> str:
        """Someone who sits down at a table is told whose game it will be."""
        if not self.came_by:
            return ""
        if self._greeting:
            return words.say(f"arrival.{self._greeting}")
        name = self.games.learners.label(words)
        return words.say("learners.playing", name=name) if name and route.mode == "play" else ""

    def _warnings(self, words: Catalog) -> list[Notice]:
        games, screen = self.games, self.session.screen
        if theirs := [notice for guide in self._guides for notice in guide.warnings(words)]:
            return theirs
        if not games.browser.can_store:
            return [unsaved(self._router.game_on(screen), games.learners, words)]
        saved = games.get(screen.route().table)
        return [unclaimed(words)] if saved and games.is_unclaimed(saved) else []

    def _open_panel(self, words: Catalog) -> Panel | None:
        if self._panel is None:
            return None
        if self._panel.do is Do.SHOW_LANGUAGES:
            return language_panel(words)
        offers = self.session.screen.offers() | {"home": Route()}
        return share_panel(
            offers, self._panel.value, self.deployment, self.games.browser.address, words
        )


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
