"""One class: who is there, and what its teacher does with them."""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock, RLock, Timer

from ..live import Referee
from ..names import told_apart
from ..private_file import PrivateFile
from ..watchers import Watchers
from .records import ClassRecords, Pupil, Summons, Whereabouts
from .rounds import Rounds
from .votes import Votes

MOST_PUPILS = 300
GATHER = 0.5  # Seconds of pupils' changes that make one write and one redraw.
LESSON_CALLS = 600  # Seconds for which a latecomer is still sent to the lesson.
FORMAT = 1
# With no write-ahead log and with secure deletion, what is erased leaves the file.
_SETUP = "PRAGMA secure_delete = ON; CREATE TABLE IF NOT EXISTS class (secret TEXT, records TEXT)"


class Classroom:
    """Safe for threads: hold `lock` to read `records`.

    A pupil's `key` is the digest of their secret, as on a live game's chair.
    """

    def __init__(
        self, path: Path, referee: Referee, clock: Callable[[], float] = time.time
    ) -> None:
        self._file = file = PrivateFile(path, "class", FORMAT, _SETUP)
        with file.first_reading():
            if not file.run("SELECT secret FROM class"):
                fresh = secrets.token_urlsafe(24), ClassRecords().to_text()
                file.run("INSERT INTO class VALUES (?, ?)", *fresh)
            secret, text = file.run("SELECT secret, records FROM class")[0]
            self.secret, self.records = str(secret), ClassRecords.from_text(text)
        self.clock = clock
        self.lock, self._timing, self._writing = RLock(), Lock(), Lock()
        self._timer: Timer | None = None
        self._written = self.records.to_text()
        self.saved = True  # False from a failed write until one succeeds.
        self.desks = Watchers()  # They hear of everything.
        self.pages = Watchers()  # The pupils', which hear of what the teacher does.
        self._open_pages: Counter[str] = Counter()
        self.rounds, self.votes = Rounds(self, referee), Votes(self)
        self.rounds.resume()

    def flush(self) -> None:
        """Write what has changed, and tell the desks. No pupil waits for the disk."""
        with self._timing:
            if self._timer:
                self._timer.cancel()
            self._timer = None
        with self._writing:
            with self.lock:
                self.rounds.take_scores()
                text = self.records.to_text()
            self.saved = text == self._written or self._file.write(
                "UPDATE class SET records = ?", text
            )
            if self.saved:
                self._written = text
        self.desks.wake()

    def close(self) -> None:
        self.flush()
        self._file.close()

    def soon(self) -> None:
        """Live games call it with their lock held, so it must not wait for ours."""
        with self._timing:
            if self._timer is None:
                self._timer = Timer(GATHER, self.flush)
                self._timer.daemon = True
                self._timer.start()

    @contextmanager
    def order(self) -> Iterator[ClassRecords]:
        """The teacher's changes are written at once, and every page hears of them."""
        with self.lock:
            yield self.records
        self.flush()
        self.pages.wake()

    # What pupils do.

    def enter(self, key: str) -> None:
        with self.lock:
            self._open_pages[key] += 1
            if pupil := self.records.pupils.get(key):
                pupil.since = self.clock()
        self.soon()

    def leave(self, key: str) -> None:
        with self.lock:
            self._open_pages -= Counter([key])
            if pupil := self.records.pupils.get(key):
                pupil.seen = self.clock()
        self.soon()

    def here(self, key: str) -> bool:
        return key in self._open_pages

    def enrol(self, key: str) -> Pupil | None:
        """None for someone who was removed, or for whom there is no room."""
        with self.lock:
            records = self.records
            room = len(records.pupils) < MOST_PUPILS
            if key not in records.pupils and key not in records.removed and room:
                records.enrolled += 1
                records.pupils[key] = Pupil(records.enrolled, seen=self.clock())
                self.soon()
            return records.pupils.get(key)

    def report(self, key: str, at: Whereabouts) -> None:
        with self.lock:
            if (pupil := self.records.pupils.get(key)) and at != pupil.at:
                if (at.level, at.asked) != (pupil.at.level, pupil.at.asked):
                    pupil.since = self.clock()
                pupil.at, pupil.seen = at, self.clock()
                self.soon()

    def give_name(self, key: str, name: str) -> None:
        with self.lock:
            if pupil := self.records.pupils.get(key):
                self._name(key, pupil.name if pupil.renamed else name)
                self.soon()

    def summons(self, key: str, heard: int) -> Summons | None:
        """The one after `heard`, if it still holds for this pupil."""
        with self.lock:
            summons, pupil = self.records.summons, self.records.pupils.get(key)
            if pupil is None or summons.number <= heard:
                return None
            pupil.heard = summons.number
            self.soon()
            vote = self.records.vote
            holds = {
                "lesson": self.clock() - summons.when < LESSON_CALLS,
                "vote": vote is not None and vote.stage == "open",
                "round": self.rounds.table_of(key) is not None,
            }
            return summons if holds.get(summons.to) else None

    # What the teacher does.

    def key_of(self, number: int) -> str:
        with self.lock:
            return next((k for k, p in self.records.pupils.items() if p.number == number), "")

    def rename(self, number: int, name: str) -> None:
        with self.order() as records:
            if key := self.key_of(number):
                records.pupils[key].renamed = True
                self._name(key, name)

    def remove(self, number: int) -> None:
        """Their record goes, and a game in play goes to their opponent."""
        with self.order() as records:
            if key := self.key_of(number):
                self.rounds.withdraw(key)
                self.votes.withdraw(key)
                del records.pupils[key]
                records.removed.append(key)

    def readmit(self) -> None:
        with self.order() as records:
            records.removed.clear()

    def start_afresh(self) -> None:
        with self.order() as records:
            self.rounds.clear_tables()
            self.records = ClassRecords(summons=Summons(records.summons.number), lang=records.lang)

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
        self.votes.close()

    def _name(self, key: str, name: str) -> None:
        pupils = self.records.pupils
        others = (pupil.name for other, pupil in pupils.items() if other != key)
        pupils[key].name = told_apart(name, others)
        self.rounds.rename(key, pupils[key].name)
