"""The part of a session that seats its visitor at a live game, and keeps up with the others."""

from dataclasses import replace

from ...match.live import LiveGame
from ...match.live.game import FAIR_WAIT
from ...match.watchers import Wake
from ...words.catalog import Catalog
from ..dashboard.deployment import Deployment
from ..dashboard.navigation import Guide, Navigation
from ..links.route import NEW_TABLE, Route
from ..scenes.intents import Do
from ..scenes.parts import Notice
from ..screen import Screen
from ..session import Session
from ..table.screen import TableScreen
from .invitation import NoSeatScreen
from .occasion import LiveOccasion
from .seat import LiveSeat

# These mean the same whoever has moved meanwhile.
_OUT_OF_TURN = (Do.SIGNAL, Do.UNDO_SIGN, Do.SAY, Do.SHOW_PANEL, Do.WISH, Do.SET_NAMES)


def live_session(
    deployment: Deployment, visitor: str, game: LiveGame | None = None, wake: Wake = lambda: None
) -> Session:
    navigation = Navigation(deployment)
    return navigation.start(LivePlay(navigation, visitor, game), wake=wake)


class LivePlay(Guide):
    """`game` is the one that this page may sit down at."""

    _table: TableScreen  # While there is a `seat`.

    def __init__(self, navigation: Navigation, visitor: str, game: LiveGame | None) -> None:
        self._navigation, self._visitor, self.game = navigation, visitor, game
        self.seat: LiveSeat | None = None
        self.given_name = ""  # It outranks the learner's own.

    def open(self, route: Route) -> Screen | None:
        if live := self.game:
            first_page = not (route.mode or self._navigation.arrived)
            invited = route.table != NEW_TABLE and (route.mode == "live" or first_page)
            playing = live.seat_of(self._visitor) is not None and live.game.winner is None
            if invited or (playing and route == Route("play")):
                return self._sit_down(live)
        self.close()
        return None

    def _sit_down(self, live: LiveGame) -> Screen:
        if self.seat:
            self.seat.catch_up()
            return self._table
        deployment, games = self._navigation.deployment, self._navigation.games
        if live.arrive(self._visitor, self.given_name or games.learners.reading.name) is None:
            return NoSeatScreen(own_table=deployment.reach not in ("binder", "hub"))
        self.session.watch(live.watchers)
        self.seat = seat = LiveSeat(live, self._visitor)
        self._table = TableScreen(seat, LiveOccasion(seat, deployment, games))
        self._set_alarm(live)
        return self._table

    def close(self) -> None:
        if seat := self.seat:
            self.seat = None
            self.session.unwatch(seat.live.watchers)
            seat.live.leave(self._visitor)
            seat.catch_up()  # The game may have ended a moment ago.
            self._table.keep()

    def catch_up(self) -> None:
        """If this seat cannot know of what has changed, nothing is sent."""
        if seat := self.seat:
            if seat.behind:
                self._show_news(seat, self._table)
            self._set_alarm(seat.live)

    def _show_news(self, seat: LiveSeat, table: TableScreen) -> None:
        seed, hand = seat.game.seed, seat.state.hand_number
        table.rest()
        moved = seat.catch_up()
        table.keep()
        if seat.game.seed != seed:  # A rematch that all have asked for.
            table.panel = ""
            self.session.show(table)
        if self.session.screen is table:
            same_hand = (seat.game.seed, seat.state.hand_number) == (seed, hand)
            through_a_move = _OUT_OF_TURN if same_hand else ()
            self.session.redraw(keeping=through_a_move if moved else Do)

    def _set_alarm(self, live: LiveGame) -> None:
        """For when someone will have been away for a fair wait."""
        with live.lock:
            away = [live.away_for(seat) for seat in range(len(live.chairs))]
        if waiting := [spent for spent in away if spent is not None and spent < FAIR_WAIT]:
            self.session.set_alarm(FAIR_WAIT - max(waiting) + 0.1)

    # While the disk fails, only the address can tell a restarted server what it lost.

    def address(self, route: Route) -> Route:
        if self.seat and not self.seat.live.saved:
            return replace(route, unsaved=len(self.seat.game.moves))
        return route

    def remark(self, words: Catalog) -> str:
        came_by = self._navigation.came_by
        lost_moves = self.seat and came_by and len(self.seat.game.moves) < (came_by.unsaved or 0)
        return words.say("arrival.server_behind") if lost_moves else ""

    def warnings(self, words: Catalog) -> list[Notice]:
        unsaved = self.seat and not self.seat.live.saved
        return [{"text": words.say("unsaved.live")}] if unsaved else []
