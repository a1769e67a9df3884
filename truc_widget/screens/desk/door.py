"""The part of a pupil's session that asks who they are, and keeps them in that learner's row."""

from contextlib import suppress

from ...engine import TrucError
from ...match.classroom import Claim, Pupil
from ...match.classroom.roll import MOST_PUPILS
from ...words.catalog import Catalog
from ...words.names import begins_with, same_name, shown
from ..course.learners import ManagesLearners
from ..dashboard.home import HomeScreen
from ..dashboard.navigation import Guide, Navigation
from ..links.route import Route, read_route
from ..live.session import LivePlay
from ..parts.controls import button
from ..scenes.intents import Do, Intent
from ..scenes.parts import Notice
from ..screen import Screen, on
from .identity import VISITOR, Identity
from .who import Step, WhoScreen

_WAYS = (Do.HELLO, Do.GO_TO, Do.RETRACE)


class Door(Guide):
    """`key` is the row of whoever is at this tab, and nothing for someone outside the class."""

    def __init__(self, navigation: Navigation, live: LivePlay, identity: Identity) -> None:
        self._navigation, self._live, self.identity = navigation, live, identity
        self._room, self._learners = identity.room, identity.learners
        self._invited = live.game is not None
        self.key, self.name = "", ""
        self.claim: Claim | None = None  # While they wait for the teacher's yes.
        self.asking: WhoScreen | None = None
        self._heading = ""  # The query to go on with, once they have answered.
        self._sitting = ""  # The class's, when we last looked.
        self._known: set[str] = set()  # The browser's learners, before this click.
        self._news = ""  # A message's name, until the next click.

    @property
    def pupil(self) -> Pupil | None:
        return self._room.records.pupils.get(self.key)

    @property
    def _own_name(self) -> str:
        return self._learners.reading.name

    @property
    def visiting(self) -> bool:
        """Outside the class by choice, or as a friend who came by a live table's invitation."""
        return self.identity.answer == VISITOR

    def before(self, intent: Intent) -> None:
        asked_already = self.asking is not None
        if intent.do is not Do.REPORT:
            self._news = ""
        with self._room.lock:
            self.identity.recall()
            self._known = set(self._learners.everyone)
            if not self._sitting:
                self._arrive()
            self._look()
        if intent.do in _WAYS:
            hello = intent.do is Do.HELLO
            self._heading = (self.session.browser.route or "") if hello else intent.value
        elif self.asking and not asked_already and intent.do is not Do.REPORT:
            raise TrucError("who_first")  # The click was for a screen that may be someone else's.

    def _arrive(self) -> None:
        identity, self._sitting = self.identity, self._room.sitting
        self.session.watch(self._room.pages)
        if self._learners.find(identity.answer) != self._learners.current and not self.visiting:
            identity.forget()

    def open(self, route: Route) -> Screen | None:
        return self.asking

    def after(self, intent: Intent) -> None:
        identity, typed = self.identity, self._own_name
        with self._room.lock:
            answered = self._take_answer()
            self._look()
            if not self.visiting:
                for newcomer in self._learners.everyone.keys() - self._known:
                    identity.marks.mark(newcomer)
            if intent.do is not Do.REPORT:  # Another tab's doing, perhaps with someone else at it.
                self._stay()
            pupil = self.pupil
            if intent.do is Do.RENAME_LEARNER and pupil and pupil.renamed and typed != pupil.name:
                self._news = "renamed"
        identity.store()
        if self.asking:
            self._navigation.lead_to(self.asking)
        elif answered:
            self._navigation.arrived = False  # So that a table that waits for them comes first.
            self.session.show(self._navigation.go_to(self._heading))

    def _stay(self) -> None:
        if who := self.identity.answer:
            self.identity.remember(who if self.visiting else self._learners.current or who)
        if self.pupil:
            self.pupil.seen = self._room.clock()

    def _take_answer(self) -> bool:
        asking = self.asking
        if not (asking and asking.step in ("answered", "visiting")):
            return False
        if asking.sitting == self._room.sitting:
            self.identity.remember(VISITOR if asking.step == "visiting" else self._learners.current)
        self.asking = None
        return True

    def catch_up(self) -> None:
        if self._sitting:
            before = self.key, self.name, self.claim, self.asking
            with self._room.lock:
                self._look()
            if (self.key, self.name, self.claim, self.asking) != before:
                self.session.redraw(keeping=Do if self.asking is before[-1] else ())

    def _look(self) -> None:
        """At who is here now, and at what the teacher has done meanwhile."""
        identity, sitting = self.identity, self._room.sitting
        switched, self._sitting = self._sitting != sitting, sitting
        if switched:
            identity.marks.set_others_aside()
        unasked = self._invited and not (self.key or self.claim or self.asking or identity.answer)
        if unasked and (switched or not identity.knows_pupils):
            identity.remember(VISITOR)
        if self.visiting and identity.row():  # They have changed to a learner of the class.
            identity.remember(self._learners.current)
        if self.visiting:
            self._take_row("")
        elif switched:
            self._ask("who")
            self._heading = ""
        elif identity.answer:
            self._place()
        elif not self.asking:
            self._ask("who")

    def _place(self) -> None:
        identity, screen = self.identity, self.session.screen
        key = identity.row()
        was_waiting = self.claim is not None and self.claim.login == identity.login
        shut_out = self.pupil is not None and not self.pupil.is_known_on(identity.login.browser)
        self.claim = None if key else identity.claim
        sorting_out_learners = isinstance(screen, ManagesLearners) and screen.panel
        if not (key or self.claim or identity.removed or sorting_out_learners):
            if not self._own_name:
                return self._ask("who")
            if identity.candidates():
                return self._ask("refused" if was_waiting or shut_out else "row")
            if shut_out:
                return self._ask("who")
            key = self._room.roll.enrol(identity.login, self._own_name)
        elif key and was_waiting:
            self._news = "confirmed"
        return self._take_row(key)

    def _take_row(self, key: str) -> None:
        if key or self.claim:
            self.identity.marks.mark(self._learners.current)
        if key:
            self.identity.keep_in_step(key)
        if key != self.key:
            self._give_way()
            self.key = key
            if key:
                self._room.enter(key)
        self.name = self.pupil.name if self.pupil else ""

    def _give_way(self) -> None:
        """Unlike a phone that has just gone to sleep, they will not be back for a round."""
        key, pupil = self.key, self.pupil
        self.close()
        if pupil and not self._room.here(key):
            pupil.seen = 0.0

    def close(self) -> None:
        if self.key:
            self._room.leave(self.key)
            self.key = ""

    @on(Do.ASK_WHO)
    def _ask_again(self, _: str) -> None:
        self._ask("who")

    @on(Do.NEW_LEARNER)
    def _sign_in(self, name: str) -> Screen | None:
        """Also from the course, where a pupil's name needs the same questions."""
        if self.visiting:
            return self.session.screen.handle(Intent(Do.NEW_LEARNER, name))
        asking = WhoScreen(self.identity, "who")
        asking.sign_in(name)
        self._show(asking)
        return None

    @on(Do.SET_NAMES)
    def _name_at_table(self, name: str) -> Screen | None:
        """At a friend's table too, a name that this browser knows may be a namesake's."""
        seat = self._live.seat
        in_doubt = self.identity.namesakes(name) and not same_name(name, self._own_name)
        if seat and in_doubt and not (seat.live.one_game or self.visiting):
            seat.hand_over()
            return self._sign_in(name)
        return self.session.screen.handle(Intent(Do.SET_NAMES, name))

    @on(Do.RESPELL_NAME)
    def _respell(self, name: str) -> None:
        """The next pupil at a computer may type their name into the first field that they see."""
        self.session.screen.panel = ""
        if not self.pupil or self.pupil.renamed:
            return
        if begins_with(name, self._own_name):
            self._learners.rename(self._learners.current, name)
        else:
            asking = WhoScreen(self.identity, "who")
            asking.respell(name)
            self._show(asking)

    def _ask(self, step: Step) -> None:
        self._show(WhoScreen(self.identity, step))

    def _show(self, asking: WhoScreen) -> None:
        if not isinstance(self.session.screen, WhoScreen):
            self._heading = self._navigation.route.query
        self.asking, self.claim = asking, None
        self.identity.forget()
        self._take_row("")
        self._live.close()
        self._navigation.lead_to(asking)

    def address(self, route: Route) -> Route:
        """So that a reload at the door forgets no link."""
        if self.asking:
            with suppress(TrucError):  # They hear what is wrong with a link once they are in.
                return read_route(self._heading)
        return route

    def remark(self, words: Catalog) -> str:
        if self.asking or not self._sitting:
            return ""
        if self._news:
            return words.say(f"class.{self._news}", name=shown(self._own_name))
        if self.key or self.claim or self.visiting:
            return ""
        with self._room.lock:
            if self.identity.removed:
                at_home = isinstance(self.session.screen, HomeScreen)
                return words.say("class.removed") if at_home else ""
            return words.say("class.full", limit=MOST_PUPILS) if self._room.roll.full else ""

    def warnings(self, words: Catalog) -> list[Notice]:
        if not self.claim:
            return []
        text = words.say("class.waiting", name=shown(self.claim.name), code=self.claim.code)
        return [{"text": text, "buttons": [button(words.say("class.not_me"), Do.WITHDRAW_CLAIM)]}]

    @on(Do.WITHDRAW_CLAIM)
    def _withdraw(self, _: str) -> None:
        if self.claim:
            self._room.roll.withdraw_claim(self.claim.login)
            self._ask("row")
