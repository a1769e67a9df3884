"""The part of a pupil's session that tells the desk where they are, and follows its calls."""

from ...match.classroom import Classroom, Whereabouts
from ...match.live import LiveGame
from ...match.live.game import digest
from ...match.watchers import Wake
from ...teaching.course.progress import Learner
from ...words.catalog import Catalog
from ..course.context import InLevel
from ..course.level import LevelScreen
from ..dashboard.deployment import Deployment
from ..dashboard.home import HomeScreen
from ..dashboard.navigation import Guide, Navigation
from ..links.route import Route
from ..live.seat import LiveSeat
from ..live.session import LivePlay
from ..scenes.intents import Do, Intent
from ..screen import Screen, on
from ..session import Session
from .ballot import BallotScreen
from .membership import ClassMembership
from .names import tidy_name

_TABLE = Route("live").query


def pupil_session(
    deployment: Deployment,
    visitor: str,
    game: LiveGame | None = None,
    wake: Wake = lambda: None,
    *,
    classroom: Classroom,
) -> Session:
    key = digest(visitor)
    navigation = Navigation(deployment, ClassMembership(classroom, key))
    live = LivePlay(navigation, visitor, game)
    return navigation.start(Attendance(navigation, live, classroom, key), live, wake=wake)


class Attendance(Guide):
    def __init__(
        self, navigation: Navigation, live: LivePlay, classroom: Classroom, key: str
    ) -> None:
        self._navigation, self._live, self._classroom, self._key = navigation, live, classroom, key
        self._learners, self._invited = navigation.games.learners, live.game
        self._heard = 0  # The last summons.
        self._learner = ""  # The name in the course, when we last looked.
        self._entered = False
        self._telling = False  # What the teacher sees, to a newcomer on whatever screen.
        self._sent = False  # The teacher chose this screen.

    def catch_up(self) -> None:
        if self._entered:
            led = self._follow_teacher()
            self._report()
            if led or isinstance(self.session.screen, HomeScreen | BallotScreen):
                self.session.redraw(keeping=() if led else Do)

    def close(self) -> None:
        if self._entered:
            self._entered = False
            self._classroom.leave(self._key)

    def before(self, intent: Intent) -> None:
        room = self._classroom
        known = self._key in room.records.pupils
        pupil = room.enrol(self._key)
        if intent.do is not Do.REPORT:
            self._telling, self._sent = not known and pupil is not None, False
        if pupil and not known:
            self._learner = ""
        if pupil and not self._entered:
            self._heard = pupil.heard
            if self._invited and room.records.summons.to != "round":
                self._heard = room.records.summons.number  # The invitation is the later call.
            self._learner = self._enrolled().name if pupil.name else ""
        if not self._entered:
            self._entered = True
            self.session.watch(room.pages)
            room.enter(self._key)

    def after(self, intent: Intent) -> None:
        self._follow_teacher()
        self._take_name(intent)
        self._report()

    def open(self, route: Route) -> Screen | None:
        room, live = self._classroom, self._live
        pupil = room.records.pupils.get(self._key)
        live.game = room.rounds.table_of(self._key) or self._invited
        live.given_name = pupil.name if pupil and pupil.renamed else ""
        if live.seat and live.seat.live is not live.game:
            live.close()
        if pupil and not (self._navigation.arrived or route.mode or live.game):  # A reload.
            if pupil.at.place == "vote" and (vote := room.records.vote):
                return BallotScreen(room, self._key, vote)
            if pupil.at.place == "tournament":
                live.game = room.rounds.finished_table_of(self._key)
        return None

    def _enrolled(self) -> Learner:
        """The browser's first learner in this class. Someone who borrows it changes no record."""
        learners, pupil = self._learners, self._classroom.records.pupils.get(self._key)
        if pupil is None:
            return learners.reading
        with self._classroom.lock:
            pupil.learner = learners.find(pupil.learner) or learners.current
        return learners.everyone.get(pupil.learner) or learners.reading

    @on(Do.GIVE_NAME)
    def _give_name(self, text: str) -> None:
        name, learners = tidy_name(text), self._learners
        if not (learners.reading.name or learners.called(name)):
            learners.rename(learners.enrol(), name)
        self._classroom.give_name(self._key, name)
        self.session.screen.panel = ""

    @on(Do.JOIN_IN)
    def _join_in(self, _: str = "") -> Screen:
        room = self._classroom
        room.rounds.join(self._key)
        if room.rounds.table_of(self._key):
            return self._navigation.go_to(_TABLE)
        if (vote := room.records.vote) and self._key in room.records.pupils:
            self._live.close()
            return BallotScreen(room, self._key, vote)
        return self._navigation.go_to("")

    def _follow_teacher(self) -> bool:
        """Returns whether that led to another screen."""
        room, screen, navigation = self._classroom, self.session.screen, self._navigation
        live = self._live.seat.live if self._live.seat else None
        with room.lock:
            summons = room.summons(self._key, self._heard)
            self._heard = room.records.summons.number
            member = self._key in room.records.pupils
            vote = room.records.vote if member else None
            taken_away = (
                live is not None and live.one_game and room.rounds.table_of(self._key) is not live
            )
        # Asked second, or a last move made in between would pass for the teacher's doing.
        stopped = taken_away and live is not None and live.game.winner is None
        if summons and summons.to == "lesson":
            navigation.lead_to(navigation.go_to(Route("learn", lesson=summons.lesson).query))
            self._sent = True
        elif summons:
            navigation.lead_to(self._join_in())
        elif stopped or (isinstance(screen, BallotScreen) and screen.vote is not vote):
            navigation.lead_to(navigation.go_to(""))
        else:
            return False
        return True

    def _take_name(self, intent: Intent) -> None:
        """One that was given in the course, or at a live table."""
        name = self._enrolled().name
        if name and name != self._learner:
            self._classroom.give_name(self._key, tidy_name(name))
        self._learner = name
        seat = self._live.seat
        if seat and intent.do is Do.SET_NAMES and seat.live.one_game and intent.value.strip():
            self._classroom.give_name(self._key, tidy_name(intent.value))
            seat.catch_up()

    def _report(self) -> None:
        screen, learner = self.session.screen, self._enrolled()
        behind = screen.back or screen
        seat, in_level = behind.find(LiveSeat), behind.find(InLevel)
        asked = isinstance(screen, LevelScreen) and not screen.verdict
        if isinstance(screen, BallotScreen):
            place = "vote"
        elif seat:
            place = "tournament" if seat.live.one_game else "live"
        else:
            place = "learn" if in_level else screen.route().mode or "home"
        at = Whereabouts(
            place,
            in_level.level.id if in_level else "",
            asked,
            screen.misses if asked and isinstance(screen, LevelScreen) else 0,
            learner.total,
            len(learner.stars),
        )
        self._classroom.report(self._key, at)

    def remark(self, words: Catalog) -> str:
        room, screen = self._classroom, self.session.screen
        if self._telling:
            return words.say("class.told")
        if self._sent and screen.find(InLevel) is not None:
            return words.say("class.sent")
        if not isinstance(screen, HomeScreen):
            return ""
        with room.lock:
            pupil, pairing = room.records.pupils.get(self._key), room.rounds.pairing_of(self._key)
            if pupil is None:
                return words.say("class.removed") if self._key in room.records.removed else ""
            if not (pairing and pairing.over and room.records.summons.to == "round"):
                return words.say("class.told")
            own = pairing.winner == pairing.players.index(pupil.number)
            result = "drawn" if pairing.winner is None else "won" if own else "lost"
            return words.say(f"class.round.{result}", number=len(room.records.rounds))
