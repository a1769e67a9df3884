"""One class: who is there, and what its teacher does with them."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from ..clock import steady_time
from ..live import Referee
from ..names import told_apart
from ..private_file import Layout, PrivateFile, Row
from ..watchers import Watchers
from .records import ClassRecords, Pupil, Summons, Whereabouts
from .rounds import Rounds
from .saving import Saving
from .votes import Votes

MOST_PUPILS = 300
LESSON_CALLS = 600  # Seconds for which a latecomer is still sent to the lesson.
LAYOUT = Layout("class", 1, "class", ("secret TEXT", "records TEXT"))


class Classroom:
    """Safe for threads: hold `lock` to read `records`.

    A pupil's `key` is the digest of their secret, as on a live game's chair.
    """

    def __init__(
        self, path: Path, referee: Referee, clock: Callable[[], float] = steady_time
    ) -> None:
        file = PrivateFile(path, LAYOUT)
        found = file.read(lambda secret, text: (str(secret), ClassRecords.from_text(text)))
        self.secret, self.records = (
            found[0] if found else (secrets.token_urlsafe(24), ClassRecords())
        )
        self.clock, self.lock = clock, RLock()
        self.desks = Watchers()  # They hear of everything.
        self.pages = Watchers()  # The pupils', which hear of what the teacher does.
        self._open_pages: Counter[str] = Counter()
        self._saving = Saving(file, self._rows, self.desks)
        self.files = file, referee.file  # The desk warns of both.
        referee.file.watchers.add(self.desks.wake)
        self.rounds, self.votes = Rounds(self, referee), Votes(self)
        self.rounds.resume()
        self.flush()

    def _rows(self) -> list[Row]:
        with self.lock:
            self.rounds.take_scores()
            return [(self.secret, self.records.to_text())]

    def flush(self) -> None:
        self._saving.flush()

    def soon(self) -> None:
        self._saving.soon()

    def close(self) -> None:
        self._saving.close()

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
