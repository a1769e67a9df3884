"""The part of a session that seats its visitor at a live game, and keeps up with the others."""

from collections.abc import Iterable
from dataclasses import replace

from ...match.live import LiveGame
from ...match.watchers import Wake
from ...teaching.course.progress import GUEST
from ...words.catalog import Catalog
from ..dashboard.deployment import Deployment
from ..dashboard.friend import GuestScreen
from ..dashboard.navigation import Guide, Navigation
from ..links.route import BACK_TO_LIVE, NEW_TABLE, OWN_SERVER, Route
from ..scenes.intents import Do, Intent
from ..scenes.parts import Notice
from ..screen import Screen, on
from ..session import Session
from ..table.scene import voice_at
from ..table.screen import TableScreen
from .notes import hurry, rematch_offer
from .occasion import LiveOccasion
from .outside import AnothersSeatScreen, NextHandScreen, NoSeatScreen
from .seat import LiveSeat

# These mean the same whoever has moved meanwhile.
_OUT_OF_TURN = (
    *(Do.SIGNAL, Do.UNDO_SIGN, Do.SAY, Do.SHOW_PANEL),
    *(Do.WISH, Do.SET_NAMES, Do.RESUME_SEAT),
)


def live_session(
    deployment: Deployment, visitor: str, game: LiveGame | None = None, wake: Wake = lambda: None
) -> Session:
    navigation = Navigation(deployment, visitor=visitor)
    return navigation.start(LivePlay(navigation, visitor, game), wake=wake)


class LivePlay(Guide):
    """`game` is the one that this page may sit down at, and `visitor` the secret of its seat."""

    _table: TableScreen  # While there is a `seat`.

    def __init__(self, navigation: Navigation, visitor: str, game: LiveGame | None) -> None:
        self._navigation, self.visitor, self.game = navigation, visitor, game
        self._at_invitation = game is not None  # The page's own address is a table's.
        self._let_in = False  # Until then a class's door may be in the way.
        self._watched: LiveGame | None = None
        self._present = False  # The watched game counts this page. A newcomer has no seat yet.
        self.seat: LiveSeat | None = None

    def open(self, route: Route) -> Screen | None:
        self._let_in = True
        if live := self.game:
            if self._leads_to(live, route):
                return self._sit_down(live)
            if self._in_earshot(live, route):
                self._sit_down(live)
                return None
        self.close()
        asks_for_a_table = route.mode == "live" and route.table == NEW_TABLE
        return self._as_guest(route) if asks_for_a_table and self._is_guest() else None

    def _other_learner_at(self, live: LiveGame) -> str:
        """Whoever holds this browser's seat, if that is not the learner at this tab."""
        with live.lock:
            seat = live.seat_of(self.visitor)
            learner = "" if seat is None else live.chairs[seat].learner
        return learner if learner and self._navigation.games.learners.is_another(learner) else ""

    def _has_seat(self, live: LiveGame) -> bool:
        return live.seat_of(self.visitor) is not None and not self._other_learner_at(live)

    def _leads_to(self, live: LiveGame, route: Route) -> bool:
        if route == BACK_TO_LIVE:
            table = self._navigation.way_back.latest()
            return table is not None and table.key == live.key
        if route.is_plain_play:
            return self._has_seat(live) and live.result is None
        if route.mode == "live":
            return route.table != NEW_TABLE
        return not (route.mode or route.tab or self._navigation.arrived)

    def _in_earshot(self, live: LiveGame, route: Route) -> bool:
        """Whoever goes over a finished game has not left, and may be asked for a rematch."""
        played = live.result is not None and self._has_seat(live)
        return played and not live.one_game and route.mode in ("review", "explore")

    def _is_guest(self) -> bool:
        """Where only the owner opens tables, whoever opened this one is the owner."""
        if not (self.game and self._navigation.deployment.owners_tables):
            return False
        with self.game.lock:
            seat = self.game.seat_of(self.visitor)
            return seat is None or not self.game.chairs[seat].opener

    def _as_guest(self, route: Route) -> Screen:
        deployment = self._navigation.deployment
        if replace(route, rules=None) == OWN_SERVER and deployment.link:
            query = Route("live", rules=route.rules, lang=self.session.linked_language).query
            return self._navigation.leave_for(deployment.link(query))
        return GuestScreen(deployment, route.rules)

    def _sit_down(self, live: LiveGame) -> Screen:
        if self._watched is not live:
            self.close()
            self._watched = live
            self.session.watch(live.watchers)
        with live.lock:
            self._notice_if_freed(live)
            if not (self._present or self._other_learner_at(live)):
                games = self._navigation.games
                # A tournament's chair belongs to a row of the class, in whichever browser.
                learner = "" if live.one_game else games.player or GUEST
                seat = live.arrive(self.visitor, games.learners.reading.name, learner)
                self._present = seat is not None
            return self._place_at(live)

    def _notice_if_freed(self, live: LiveGame) -> None:
        seat = live.seat_of(self.visitor)
        if seat is None or (self.seat and live.chairs[seat].reopened):
            self._present, self.seat = False, None

    def _place_at(self, live: LiveGame) -> Screen:
        """With the game's lock held."""
        seat, games = live.seat_of(self.visitor), self._navigation.games
        if not self._present and (other := self._other_learner_at(live)):
            return AnothersSeatScreen(removed=games.learners.removed(other))
        if seat is None or not self._present:
            return NoSeatScreen(live)
        if live.chairs[seat].reopened:
            return NextHandScreen()
        if self.seat:
            self.seat.catch_up()
        else:
            self.seat = LiveSeat(live, self.visitor, games.learners)
            occasion = LiveOccasion(self.seat, self._navigation.deployment, games)
            self._table = TableScreen(self.seat, occasion)
        return self._table

    def close(self) -> None:
        if live := self._watched:
            self.session.unwatch(live.watchers)
            with live.lock:
                self._notice_if_freed(live)
                if self._present:
                    live.leave(self.visitor)
                if self.seat:
                    self.seat.catch_up()  # The game may have ended a moment ago.
            if self.seat:
                self._table.keep()
            self._note_the_way_back(live)
        self._watched, self._present, self.seat = None, False, None

    def after(self, intent: Intent) -> None:
        if live := self._watched:
            self._note_the_way_back(live)
            self._set_alarm(live)

    def catch_up(self) -> None:
        """If this seat cannot know of what has changed, nothing is sent."""
        if live := self._watched:
            with live.lock:
                had_a_seat = self.seat is not None
                self._notice_if_freed(live)
                self._note_the_way_back(live)
                news = self._hear(self.seat) if self.seat else self._look_in(live, had_a_seat)
            if news is not None:  # Drawn with the lock free, since the class may have a say.
                self.session.redraw(keeping=news)
            self._set_alarm(live)

    def _look_in(self, live: LiveGame, had_a_seat: bool) -> Iterable[Do] | None:
        """For someone with no seat. As `_hear`."""
        shown, words = self.session.screen, self.session.words
        outside = isinstance(shown, AnothersSeatScreen | NoSeatScreen | NextHandScreen)
        if not (outside or had_a_seat):
            return None
        place = self._place_at(live)
        if type(place) is type(shown) and place.scene(words) == self.session.scene["screen"]:
            return None
        self._navigation.lead_to(place)
        return ()

    def _hear(self, seat: LiveSeat) -> Iterable[Do] | None:
        """The clicks that still make sense, or None if there is nothing new to draw."""
        if not seat.behind:
            return None
        table, seed, hand = self._table, seat.game.seed, seat.state.hand_number
        asked = self._notices(self.session.words)
        table.rest()
        moved = seat.catch_up()
        table.keep()
        if seat.game.seed != seed:  # A rematch that all have asked for.
            table.panel = ""
            self.session.show(table)
        if self.session.screen is not table:
            return Do if self._notices(self.session.words) != asked else None
        same_hand = (seat.game.seed, seat.state.hand_number) == (seed, hand)
        through_a_move = _OUT_OF_TURN if same_hand else ()
        return through_a_move if moved else Do

    def _set_alarm(self, live: LiveGame) -> None:
        with live.lock:
            seconds = live.presence.next_deadline()
        if seconds is not None:
            self.session.set_alarm(seconds + 0.1)

    def _note_the_way_back(self, live: LiveGame) -> None:
        """The class itself leads to a tournament's table."""
        way_back = self._navigation.way_back
        with live.lock:
            seat = live.seat_of(self.visitor)
            if seat is None or live.one_game or live.result:
                way_back.forget(live.key)
            elif self._present:
                way_back.note(live.key, live.chairs[seat].learner, begun=live.full)

    @on(Do.ANSWER_REMATCH)
    def _answer_rematch(self, answer: str) -> Screen | None:
        if self.seat is None:
            return None
        self.seat.answer_rematch(wanted=answer == "yes")
        return self._table if answer == "yes" else None

    def _notices(self, words: Catalog) -> list[Notice]:
        if self.seat is None:
            return []
        voice, live = voice_at(self.seat.state, words), self.seat.live
        notices = hurry(self.seat.seen, voice, contest=live.one_game)
        if self.session.screen is not self._table:
            notices += rematch_offer(self.seat.seen, voice)
        return notices

    def address(self, route: Route) -> Route:
        # With a bare address, a reload would sit down.
        if self._at_invitation and self._let_in and not route.mode:
            return replace(route, tab="home")
        # While the disk fails, only the address can tell a restarted server what it lost.
        if self.seat and not self.seat.live.saved:
            return replace(route, unsaved=len(self.seat.game.moves))
        return route

    def remark(self, words: Catalog) -> str:
        came_by = self._navigation.came_by
        lost_moves = self.seat and came_by and len(self.seat.game.moves) < (came_by.unsaved or 0)
        return words.say("arrival.server_behind") if lost_moves else ""

    def warnings(self, words: Catalog) -> list[Notice]:
        unsaved = self.seat and not self.seat.live.saved
        failing: list[Notice] = [{"text": words.say("unsaved.live")}] if unsaved else []
        return self._notices(words) + failing
