"""Which row of the open class the learner at a tab is, and what the two tell each other."""

from contextlib import suppress
from secrets import token_hex

from ...engine import InvalidText
from ...match.classroom import Claim, Classroom, Login, Pupil
from ...match.classroom.roll import LESSON_LASTS
from ...match.live.game import digest
from ...teaching.course.progress import Learner
from ...words.names import same_name
from ..saved.games import SavedGames

# Before a learner's id, for the ids of their classes. It outlasts a class that is deleted.
CLASSES_PREFIX = "truc.classes-1."
ANSWER_KEY = "truc.tab.class-1"  # The class's sitting, the minute of the last click, and who.
VISITOR = "visitor"  # In place of a learner, for someone who stays out of the class.


class Identity:
    """Hold the classroom's lock from a question to what is done about its answer."""

    def __init__(self, room: Classroom, visitor: str, games: SavedGames) -> None:
        self.room, self.learners = room, games.learners
        self._browser, self._browser_key = games.browser, digest(visitor)
        self._browser.watched += CLASSES_PREFIX, ANSWER_KEY
        self._another = ""  # A learner who has said that the row with their name is not theirs.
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
            if any(login.browser == self._browser_key for login in pupil.logins)
        }

    def row(self) -> str:
        """Its key. Of two learners who were joined, the one who remains keeps their own row."""
        rows = {key: each for key, each in self.rows_here().items() if self._is_among(each.logins)}
        own = (key for key, pupil in rows.items() if self.login in pupil.logins)
        return next(own, "") or next(iter(rows), "")

    @property
    def removed(self) -> bool:
        return any(map(self._is_among, self.room.records.removed))

    @property
    def claim(self) -> Claim | None:
        return next((c for c in self.room.roll.claims() if self._is_among([c.login])), None)

    @property
    def may_have_a_row(self) -> bool:
        """One that was made on another device."""
        name, learner = self.learners.reading.name, self.learners.current
        return learner != self._another and bool(self.room.roll.candidates(name, learner))

    def say_another(self) -> None:
        self._another = self.learners.current

    def step_aside(self) -> None:
        """A visitor must not earn stars for a pupil who was here before."""
        learners = self.learners
        if self.row() or self.removed or self.claim or learners.current in learners.elsewhere:
            logins = (login for pupil in self.rows_here().values() for login in pupil.logins)
            pupils = set(map(self._learner_of, logins))
            nameless = (k for k, each in learners.offered.items() if not (each.name or k in pupils))
            learners.switch(next(nameless, "") or learners.add(""))

    @property
    def knows_pupils(self) -> bool:
        """Of any class, so that whoever is here could be taken for one of them."""
        return bool(self.rows_here() or self.learners.elsewhere)

    @property
    def has_namesake_elsewhere(self) -> bool:
        """On this browser, in another class."""
        learners = self.learners
        others = (learners.everyone[key] for key in learners.elsewhere if key in learners.everyone)
        return any(same_name(other.name, learners.reading.name) for other in others)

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
        """Bring back the learners of this browser's rows, if its storage has been emptied."""
        learners = self.learners
        self._bind_format_1()
        for pupil in self.rows_here().values():
            own = [login.learner for login in pupil.logins if login.browser == self._browser_key]
            known = next(filter(None, map(learners.find, own)), "")
            if not (known or learners.removed(own[-1])):
                with suppress(InvalidText):  # With no room for them here, they are not offered.
                    learners.welcome(own[-1])
                    known = own[-1]
            if known and pupil.name and not learners.everyone[known].name:
                self._take(learners.everyone[known], pupil)

    def _bind_format_1(self) -> None:
        """That may know a row's browser and not its learner, who is found on the first visit."""
        learners, records = self.learners, self.room.records
        unbound = Login(self._browser_key, "")
        rows = [(pupil.name, pupil.logins) for pupil in self.rows_here().values()]
        for name, logins in [*rows, *(("", each) for each in records.removed)]:
            if unbound in logins:
                self.set_others_aside()
                named_otherwise = name and learners.reading.name
                could_be = learners.current in learners.offered and not named_otherwise
                found = learners.called(name) or (learners.current if could_be else "")
                logins[logins.index(unbound)] = Login(unbound.browser, found or token_hex(6))

    def set_others_aside(self) -> None:
        """Learners of other classes are not offered in this one, nor found by their names."""
        classes: dict[str, set[str]] = {}
        for key, text in self._browser.stored.items():
            if key.startswith(CLASSES_PREFIX):
                learner = self.learners.find(key.removeprefix(CLASSES_PREFIX))
                classes.setdefault(learner, set()).update(text.split())
        for class_id, login in self._logins_here():
            classes.setdefault(self._learner_of(login), set()).add(class_id)
        here = self.room.records.id
        self.learners.elsewhere = {each for each in classes if each and here not in classes[each]}

    def _logins_here(self) -> list[tuple[str, Login]]:
        """With each one's class. A browser that knew format 1 has no mark of its own for it."""
        return [
            (records.id, login)
            for records in self.room.classes
            for logins in (*(pupil.logins for pupil in records.pupils.values()), *records.removed)
            for login in logins
            if login.browser == self._browser_key
        ]

    def mark(self) -> None:
        """As a learner of the open class."""
        key = CLASSES_PREFIX + self.learners.current
        classes = {*self._browser.stored.get(key, "").split(), self.room.records.id}
        self._browser.write(key, " ".join(sorted(classes)))
        self.learners.elsewhere.discard(self.learners.current)

    def keep_in_step(self, key: str) -> None:
        """One name and one set of stars, for the row and for its learner on every device."""
        learner, roll = self.learners.reading, self.room.roll
        roll.follow_name(key, learner.name, learner.named)
        self._take(learner, self.room.records.pupils[key])
        roll.follow_name(key, learner.name, learner.named)  # Taking the row's name stamps it anew.
        roll.keep_progress(key, learner.tallies)

    def _take(self, learner: Learner, pupil: Pupil) -> None:
        if pupil.progress != learner.tallies:
            learner.merge(Learner(name="", named=0, **pupil.progress), same_id=False)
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
