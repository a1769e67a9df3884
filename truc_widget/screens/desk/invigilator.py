"""The one gate that closes the coach during a tournament game.

It names the few screens that stay open, so a new screen is closed without asking for it.
"""

from ...match.live import LiveGame
from ...words.catalog import Catalog
from ..dashboard.home import HomeScreen
from ..dashboard.navigation import Guide, Navigation
from ..links.route import Route
from ..live.seat import LiveSeat
from ..live.session import LivePlay
from ..scenes.intents import Do, Intent
from ..screen import Screen
from ..table.scene import voice_at
from .door import Door
from .names import name_of
from .who import WhoScreen

TABLE = Route("live")


class Invigilator(Guide):
    """A player stays at their table in every tab. Anyone else on their browser stays at home."""

    def __init__(self, navigation: Navigation, live: LivePlay, door: Door) -> None:
        self._navigation, self._live, self._door = navigation, live, door
        self._room = door.identity.room
        self._stopped = False  # From going somewhere, until the next click.
        self._seated = False  # By this click.

    def before(self, intent: Intent) -> None:
        self._seated = False
        if intent.do is not Do.REPORT:
            self._stopped = False

    def open(self, route: Route) -> Screen | None:
        if not self._own_table():
            return None
        self._seated = True
        # Or Back would leave our pages, where nobody can be kept or warned.
        self._navigation.add_to_history()
        return self._live.open(TABLE)

    def after(self, intent: Intent) -> None:
        with self._room.lock:
            if (pupil := self._door.pupil) and intent.do is not Do.REPORT:
                pupil.use(self._door.identity.login.browser)
        self._enforce()
        if self._seated:
            self._stopped = intent.do in (Do.GO_TO, Do.RETRACE)
            self._navigation.add_to_history()

    def catch_up(self) -> None:
        if self.session.browser.greeted and self._enforce():
            self.session.redraw()

    def _enforce(self) -> bool:
        """Returns whether that led to another screen."""
        screen, navigation = self.session.screen, self._navigation
        seat = screen.find(LiveSeat)
        if table := self._own_table():
            if seat and seat.live is table:
                return False
            navigation.lead_to(navigation.go_to(TABLE.query))
            return True
        coachless = isinstance(screen, HomeScreen | WhoScreen) or (seat and seat.live.one_game)
        if coachless or not self._players_here():
            return False
        navigation.lead_to(navigation.go_to(""))
        self._stopped = True
        return True

    def _own_table(self) -> LiveGame | None:
        return self._room.rounds.table_of(self._door.key)

    def _players_here(self) -> list[str]:
        """The rows with a game to finish here. Last week's computer is a classmate's today."""
        room, browser = self._room, self._door.identity.login.browser
        with room.lock:
            users = (key for key, pupil in room.records.pupils.items() if pupil.browser == browser)
            return list(filter(room.rounds.table_of, users))

    def remark(self, words: Catalog) -> str:
        with self._room.lock:
            if self._own_table():
                return words.say("class.stay") if self._stopped else self._foregone(words)
            if self._stopped and (players := self._players_here()):
                name = name_of(self._room.records.pupils[players[0]], words)
                return words.say("class.closed", name=name)
        return ""

    def _foregone(self, words: Catalog) -> str:
        """Both players hear at once that a game can only end in a forfeit."""
        if not (seat := self._live.seat):
            return ""
        helped = [place for place, chair in enumerate(seat.live.chairs) if chair.bot_scored]
        if not helped:
            return ""
        about = seat.state.seat if seat.state.seat in helped else helped[0]
        return voice_at(seat.state, words).about(about, "class.bot_scored")
