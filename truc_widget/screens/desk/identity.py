"""Which row of the open class the learner at a tab is, and what the two tell each other."""

from contextlib import suppress
from secrets import token_hex

from ...engine import InvalidText
from ...match.classroom import Claim, Classroom, Login, Pupil
from ...match.classroom.roll import LESSON_LASTS
from ...match.live.game import digest
from ...teaching.course.progress import Learner
from ...words.names import may_mean
from ..saved.games import SavedGames
from .class_marks import ClassMarks

ANSWER_KEY = "truc.tab.class-1"  # The class's sitting, the minute of the last click, and who.
VISITOR = "visitor"  # In place of a learner, for someone who stays out of the class.


class Identity:
    """Hold the classroom's lock from a question to what is done about its answer."""

    def __init__(self, room: Classroom, visitor: str, games: SavedGames) -> None:
        self.room, self.learners = room, games.learners
        self._browser, self._browser_key = games.browser, digest(visitor)
        self._browser.watched.append(ANSWER_KEY)
        self.marks = ClassMarks(room, self._browser_key, self.learners)
        self._denied: dict[str, set[str]] = {}  # By learner: the rows that they say are not theirs.
        self._unstored = False  # The row has told us something that storage has yet to hear.

    @property
    def login(self) -> Login:
        return Login(self._browser_key, self.learners.current)

    def _learner_of(self, login: Login) -> str:
        return self.learners.find(login.learner) if login.browser == self._browser_key else ""

    def _is_among(self, logins: list[Login]) -> bool:
        current = self.learners.current
        return bool(current) and current in map(self._learner_of, logins)

    def rows_here(self) -> dict[str, Pupil]:
        """Those that this browser is known for."""
        return {
            key: pupil
            for key, pupil in self.room.records.pupils.items()
            if pupil.is_known_on(self._browser_key)
        }

    def _learners_of(self, pupil: Pupil) -> list[str]:
        return list(filter(None, map(self._learner_of, pupil.logins)))

    def _row_of(self, learner: str) -> str:
        """Of two learners who were joined, the one who remains keeps their own row."""
        rows, login = self.rows_here().items(), Login(self._browser_key, learner)
        own = (key for key, pupil in rows if login in pupil.logins)
        joined = (key for key, pupil in rows if learner in self._learners_of(pupil))
        return next(own, "") or next(joined, "")

    def row(self) -> str:
        """Its key."""
        return self._row_of(self.learners.current)

    @property
    def removed(self) -> bool:
        return any(map(self._is_among, self.room.records.removed))

    @property
    def claim(self) -> Claim | None:
        return next((c for c in self.room.roll.claims() if self._is_among([c.login])), None)

    def namesakes(self, typed: str) -> list[str]:
        """The learners on this browser whom a name may mean, in whichever class."""
        return may_mean(typed, {key: each.name for key, each in self.learners.everyone.items()})

    def candidates(self) -> list[str]:
        """Rows that they may have made on another device."""
        name, learner = self.learners.reading.name, self.learners.current
        denied = self._denied.get(learner, ())
        return [key for key in self.room.roll.candidates(name, learner) if key not in denied]

    def deny_learners(self, others: list[str]) -> None:
        self._denied[self.learners.current] = set(map(self._row_of, others))

    def deny_rows(self) -> None:
        """If the learner at the screen has one, this person starts as a new learner."""
        learners = self.learners
        if self.room.roll.rows_of(learners.current):
            learners.switch(learners.add(learners.reading.name))
        self._denied[learners.current] = set(self.room.records.pupils)

    def step_aside(self) -> None:
        """A visitor must not earn stars for a pupil who was here before."""
        learners, classes_of = self.learners, self.marks.classes_of
        if classes_of(learners.current):
            everyone = learners.everyone.items()
            nobody = (key for key, each in everyone if not (each.name or classes_of(key)))
            learners.switch(next(nobody, "") or learners.add(""))

    @property
    def knows_pupils(self) -> bool:
        """Of any class, so that whoever is here could be taken for one of them."""
        return bool(self.rows_here() or self.learners.elsewhere)

    # What the tab remembers of its answer.

    @property
    def answer(self) -> str:
        """Who this tab said it was, if that was in this lesson."""
        match self._browser.stored.get(ANSWER_KEY, "").split(" ", 2):
            case [self.room.sitting, minute, who] if minute.isdecimal() and len(minute) < 20:
                silence = abs(self.room.clock() - 60 * int(minute))
                return who if silence < LESSON_LASTS else ""
        return ""

    def remember(self, who: str) -> None:
        minute = int(self.room.clock() // 60)
        self._browser.write(ANSWER_KEY, f"{self.room.sitting} {minute} {who}")

    def forget(self) -> None:
        self._browser.write(ANSWER_KEY, None)

    # What the browser and the class know of each other.

    def recall(self) -> None:
        """Bring this browser's learners into line with the rows that it is known for."""
        self._bind_format_1()
        rows = self.rows_here()
        for pupil in rows.values():
            if not self._learners_of(pupil):
                self._bring_back(pupil)
        self.marks.set_others_aside()
        waiting = {self._learner_of(claim.login): claim.code for claim in self.room.roll.claims()}
        here = (each for pupil in rows.values() for each in self._learners_of(pupil))
        listed = {each: self._row_of(each) for each in here}
        self.learners.places = {key: place for key, place in (waiting | listed).items() if key}
        for key, pupil in rows.items():
            if own := [each for each in listed if listed[each] == key]:
                *earlier, last = own
                for each in earlier:  # The teacher has said that they are one person.
                    self.learners.join(each, last)
                self._take_later_name(last, pupil)

    def _bring_back(self, pupil: Pupil) -> None:
        """After the browser's storage was emptied."""
        *_, last = (login.learner for login in pupil.logins if login.browser == self._browser_key)
        with suppress(InvalidText):  # With no room for them here, they are not offered.
            self.learners.welcome(last)

    def _take_later_name(self, key: str, pupil: Pupil) -> None:
        """So that the door offers it. Someone in two classes has the open one's name."""
        learner, in_several = self.learners.everyone[key], len(self.marks.classes_of(key)) > 1
        if pupil.renamed or pupil.named > learner.named or in_several or not learner.name:
            self._take(learner, pupil)

    def _bind_format_1(self) -> None:
        """That may know a row's browser and not its learner, who is found on the first visit."""
        learners, records = self.learners, self.room.records
        unbound = Login(self._browser_key, "")
        rows = [(pupil.name, pupil.logins) for pupil in self.rows_here().values()]
        for name, logins in [*rows, *(("", each) for each in records.removed)]:
            if unbound in logins:
                self.marks.set_others_aside()
                named_otherwise = name and learners.reading.name
                could_be = learners.current in learners.offered and not named_otherwise
                found = learners.called(name) or (learners.current if could_be else "")
                logins[logins.index(unbound)] = Login(unbound.browser, found or token_hex(6))

    def keep_in_step(self, key: str) -> None:
        """One name and one set of stars, for the row and for its learner on every device."""
        learner, roll = self.learners.reading, self.room.roll
        roll.follow_name(key, self._browser_key, learner.name, learner.named)
        self._take(learner, self.room.records.pupils[key])
        # Taking the row's name stamps it anew.
        roll.follow_name(key, self._browser_key, learner.name, learner.named)
        roll.keep_progress(key, learner.tallies)

    def _take(self, learner: Learner, pupil: Pupil) -> None:
        pupil.share_with(self._browser_key)
        if pupil.progress != learner.tallies:
            learner.merge(Learner(name="", named=0, studied=0, **pupil.progress), same_id=False)
            self._unstored = True
        learner.named = max(learner.named, pupil.named)
        if pupil.name and learner.name != pupil.name:
            learner.rename(pupil.name)
            self._unstored = True

    def store(self) -> None:
        """Only after a click, which brings what other tabs have stored and so loses none of it."""
        if self._unstored:
            self._unstored = False
            self.learners.save()
