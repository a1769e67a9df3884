"""A teacher's classes, and the one that is in the room: who is there, and what they are sent to."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from ...engine import TrucError
from ...words.names import told_apart
from ..clock import school_time
from ..live import Referee
from ..private_file import Layout, PrivateFile, Row
from ..watchers import Watchers
from .erasing import erase_from_tables
from .records import ClassRecords, Summons, Whereabouts
from .roll import LESSON_LASTS, Roll
from .rounds import Rounds
from .saving import Saving
from .votes import Votes

MOST_CLASSES = 30
LESSON_CALLS = 600  # Seconds for which a latecomer is still sent to the lesson.
# Each row has the desk's secret, so that a damaged one costs only its own class.
LAYOUT = Layout("class", 2, "class", ("id TEXT PRIMARY KEY", "secret TEXT", "records TEXT"))


class Classroom:
    """It holds several `classes`, and `records` is the one that is open.

    Safe for threads: hold `lock` to read them. A `key` is a row's, in the open class's pupils.
    """

    def __init__(
        self, path: Path, referee: Referee, clock: Callable[[], float] = school_time
    ) -> None:
        file = PrivateFile(path, LAYOUT)
        found = file.read(_secret_and_class)
        self.secret = found[0][0] if found else secrets.token_urlsafe(24)
        self.classes = [records for _, records in found] or [ClassRecords()]
        for records in self.classes:
            records.forget_future(clock())
        self.records = self._last_opened()
        self._shelved: dict[str, str] = {}  # The text of each class that is not open, by id.
        self._referee = referee
        self.clock, self.lock = clock, RLock()
        self.desks = Watchers()  # They hear of everything.
        self.pages = Watchers()  # The pupils', which hear of what the teacher does.
        self._open_pages: Counter[str] = Counter()
        self._saving = Saving(file, self._rows, self.desks)
        self.files = file, referee.file  # The desk warns of both.
        referee.file.watchers.add(self.desks.wake)
        self.rounds, self.votes = Rounds(self, referee), Votes(self)
        self.roll = Roll(self, self.rounds, self.votes)
        self.rounds.resume()
        self.flush()

    def _rows(self) -> list[Row]:
        with self.lock:
            self.rounds.take_scores()
            newest_first = sorted(self.classes, key=lambda records: -records.opened)
            return [(each.id, self.secret, self._text_of(each)) for each in newest_first]

    def _text_of(self, records: ClassRecords) -> str:
        if records is self.records:
            return records.to_text()
        if records.id not in self._shelved:
            self._shelved[records.id] = records.to_text()
        return self._shelved[records.id]

    @property
    def sitting(self) -> str:
        """It changes whenever a class is opened, since other people may then be at the screens."""
        return f"{self.records.id}.{self.records.opened}"

    def flush(self) -> None:
        self._saving.flush()
        if not self._saving.file.trouble:  # Or the class on the disk may still need those tables.
            self._referee.erase_forgotten()

    def soon(self) -> None:
        self._saving.soon()

    def close(self) -> None:
        self.flush()
        self._saving.file.close()

    @contextmanager
    def order(self) -> Iterator[ClassRecords]:
        """The teacher's changes are written at once, and every page hears of them."""
        with self.lock:
            yield self.records
            self._shelved.clear()
        self.flush()
        self.pages.wake()

    # What pupils do.

    def enter(self, key: str) -> None:
        with self.lock:
            self._open_pages[key] += 1
            if pupil := self.records.pupils.get(key):
                pupil.since = pupil.seen = self.clock()
        self.soon()

    def leave(self, key: str) -> None:
        with self.lock:
            if self.here(key):
                self.records.pupils[key].seen = self.clock()
            self._open_pages -= Counter([key])
        self.soon()

    def here(self, key: str) -> bool:
        """A page that was left open after an earlier lesson does not count."""
        pupil = self.records.pupils.get(key) if key in self._open_pages else None
        return pupil is not None and self.clock() - pupil.seen < LESSON_LASTS

    def report(self, key: str, at: Whereabouts) -> None:
        with self.lock:
            if (pupil := self.records.pupils.get(key)) and at != pupil.at:
                if (at.level, at.asked) != (pupil.at.level, pupil.at.asked):
                    pupil.since = self.clock()
                pupil.at = at
                self.soon()

    def summons(self, key: str, heard: int) -> Summons | None:
        """The one after `heard`, if it still holds. With no row, only a lesson does."""
        with self.lock:
            summons, pupil = self.records.summons, self.records.pupils.get(key)
            if summons.number <= heard:
                return None
            vote = self.records.vote
            holds = {
                "lesson": self.clock() - summons.when < LESSON_CALLS,
                "vote": pupil is not None and vote is not None and vote.stage == "open",
                "round": self.rounds.table_of(key) is not None,
            }
            return summons if holds.get(summons.to) else None

    # What the teacher does.

    def key_of(self, number: int) -> str:
        with self.lock:
            return next((k for k, p in self.records.pupils.items() if p.number == number), "")

    def class_with(self, class_id: str) -> ClassRecords | None:
        return next((each for each in self.classes if each.id == class_id), None)

    def start_class(self, name: str) -> None:
        with self.order() as before:
            if len(self.classes) >= MOST_CLASSES:
                raise TrucError("too_many_classes", limit=MOST_CLASSES)
            if not (before.name or before.enrolled):  # Nobody will look for it.
                self.classes.remove(before)
            records = ClassRecords(name=told_apart(name, (each.name for each in self.classes)))
            self.classes.append(records)
            self._open(records)

    def open_class(self, class_id: str) -> None:
        with self.order() as before:
            if (records := self.class_with(class_id)) and records is not before:
                self._open(records)

    def rename_class(self, class_id: str, name: str) -> None:
        with self.order():
            if records := self.class_with(class_id):
                others = (each.name for each in self.classes if each is not records)
                records.name = told_apart(name, others)

    def delete_class(self, class_id: str) -> None:
        with self.order() as before:
            if not (records := self.class_with(class_id)):
                return
            self.classes = [c for c in self.classes if c is not records] or [ClassRecords()]
            if records is before:
                self._open(self._last_opened())
            erase_from_tables(records, self.classes, self._referee)
        self.scrub()

    def scrub(self) -> None:
        for file in self.files:
            file.scrub()

    def _last_opened(self) -> ClassRecords:
        return max(self.classes, key=lambda records: records.opened)

    def _open(self, records: ClassRecords) -> None:
        """The class before keeps its vote and its round as they stand."""
        self.rounds.adjourn()
        before, self.records = self.records, records
        before.claims.clear()
        records.opened, records.lang = before.opened + 1, before.lang
        self.rounds.resume()

    def speak(self, lang: str) -> None:
        with self.lock:
            if lang != self.records.lang:
                self.records.lang = lang
                self.soon()

    def project(self, what: str) -> None:
        with self.lock:
            self.records.projected = what
        self.flush()

    def send_to_lesson(self, lesson: str) -> None:
        with self.order() as records:
            self.make_way()
            records.projected = "join"
            records.summons = Summons(records.summons.number + 1, "lesson", lesson, self.clock())

    def make_way(self) -> None:
        """For a lesson, a vote or a round. A round in play does not give way."""
        self.rounds.check_none_in_play()
        self.records.vote = None


def _secret_and_class(*row: str) -> tuple[str, ClassRecords]:
    *_, secret, text = row  # Format 1 has no id before them.
    return str(secret), ClassRecords.from_text(text)
