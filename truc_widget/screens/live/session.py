"""The dashboard behind a websocket, where the page may belong to a live game."""

from collections.abc import Callable
from dataclasses import replace
from threading import Timer

from ...match.live import LiveGame
from ...match.live.chairs import Sight
from ...match.live.game import FAIR_WAIT
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..dashboard.session import Dashboard
from ..dashboard.site import Site
from ..links.route import NEW_TABLE, Route
from ..scenes.intents import Do, Intent
from ..scenes.live import SheetScene
from ..scenes.page import Scene
from ..scenes.parts import Notice
from ..screen import Screen
from .invitation import NoSeatScreen, invitation
from .table import LiveTable

# These mean the same whoever has moved meanwhile.
_OUT_OF_TURN = (Do.SIGNAL, Do.UNDO_SIGN, Do.SAY, Do.SHOW_PANEL, Do.WISH, Do.SET_NAMES)


class LiveSession(Dashboard):
    """`wake` may be called on any thread. Its host answers by calling `refresh` on another."""

    def __init__(
        self,
        site: Site,
        visitor: str,
        game: LiveGame | None = None,
        wake: Callable[[], object] = lambda: None,
    ) -> None:
        self.visitor, self.live, self.wake = visitor, game, wake
        self._table: LiveTable | None = None
        self._alarm: Timer | None = None
        self._only_moves_since = 0  # The revision after which the others' moves are all the news.
        super().__init__(site)

    def receive(self, message: object) -> Scene | None:
        with self._lock:
            if isinstance(message, dict) and message.get("do") in _OUT_OF_TURN:
                crossed = message.get("revision") in range(self._only_moves_since, self._oldest)
                if crossed and self.screen is self._table:
                    message = message | {"revision": self._oldest}
            return super().receive(message)

    def redraw(self, error: BaseException | None = None, *, keeping_clicks: bool = False) -> Scene:
        if not keeping_clicks:
            self._only_moves_since = self._revision + 1
        return super().redraw(error, keeping_clicks=keeping_clicks)

    def refresh(self) -> None:
        """Show what has changed elsewhere. If this seat cannot know of it, nothing is sent."""
        with self._lock:
            if table := self._table:
                if table.behind:
                    self._catch_up(table)
                self._set_alarm(table.live)

    def _catch_up(self, table: LiveTable) -> None:
        seed, hand, since = table.game.seed, table.state.hand_number, self._only_moves_since
        with self._quietly():
            table.rest()
            moved = table.catch_up()
            self._keep_finished(table)
            if table.game.seed != seed:  # A rematch that all have asked for.
                self.show(table)
        if self.screen is table:
            self._moved = False
            self.redraw(keeping_clicks=not moved)
            if (table.game.seed, table.state.hand_number) == (seed, hand):
                self._only_moves_since = since

    def close(self) -> None:
        with self._lock:
            self._stand_up()

    def _open(self, route: Route) -> Screen:
        greeting = not (route.mode or self._arrived)
        if self.live and route.table != NEW_TABLE and (route.mode == "live" or greeting):
            return self._sit_down(self.live)
        if self.live and route == Route("play"):  # The Play tab leads back to a game in play.
            seated = self.live.seat_of(self.visitor) is not None
            if seated and self.live.game.winner is None:
                return self._sit_down(self.live)
        self._stand_up()
        return super()._open(route)

    def _route(self) -> Route:
        """While the disk fails, only the address can tell a restarted server what it lost."""
        route, table = super()._route(), self._table
        if table and not table.live.saved:
            return replace(route, unsaved=len(table.game.moves))
        return route

    def _greeting(self, route: Route) -> str:
        if self._table and len(self._table.game.moves) < (route.unsaved or 0):
            return "server_behind"
        return super()._greeting(route)

    def _warnings(self, words: Catalog) -> list[Notice]:
        if self._table and not self._table.live.saved:
            return [{"text": words.say("unsaved.live")}]
        return super()._warnings(words)

    def _follow_intent(self, intent: Intent) -> None:
        super()._follow_intent(intent)
        if self._table:
            self._keep_finished(self._table)

    def _sit_down(self, live: LiveGame) -> Screen:
        if self._table:
            self._table.catch_up()
            return self._table
        if live.arrive(self.visitor, self._own_name()) is None:
            return NoSeatScreen(own_table=self._site.reach not in ("binder", "hub"))

        def invite(sight: Sight, voice: Voice) -> SheetScene:
            return invitation(live, self._site, self.browser.address, sight, voice)

        live.watch(self._wake)
        self._table = LiveTable(live, self.visitor, invite, fleeting=self._site.fleeting)
        self._set_alarm(live)
        return self._table

    def _own_name(self) -> str:
        return self._router.games.learners.reading.name

    def _wake(self) -> None:
        self.wake()

    def _stand_up(self) -> None:
        if table := self._table:
            self._table = None
            table.live.unwatch(self._wake)
            table.live.leave(self.visitor)
        if self._alarm:
            self._alarm.cancel()

    def _set_alarm(self, live: LiveGame) -> None:
        """For when someone will have been away for a fair wait."""
        if self._alarm:
            self._alarm.cancel()
        with live.lock:
            away = [live.away_for(seat) for seat in range(len(live.chairs))]
        if waits := [
            FAIR_WAIT - spent for spent in away if spent is not None and spent < FAIR_WAIT
        ]:
            self._alarm = Timer(min(waits) + 0.1, self._wake)
            self._alarm.daemon = True
            self._alarm.start()

    def _keep_finished(self, table: LiveTable) -> None:
        if table.state.view.winner is not None:
            self._router.keep_finished(table)
