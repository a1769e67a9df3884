"""One class: who is there, and what its teacher does with them."""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from threading import Lock, RLock, Timer

from ...engine import CATALAN, Rules, TrucError
from ...players import DEFAULT_OPPONENT
from ..live import LiveGame, Referee
from ..live.chairs import LiveChair
from ..live.game import FAIR_WAIT
from ..names import told_apart
from ..private_file import PrivateFile
from ..watchers import Watchers
from .records import BOT, ClassRecords, Pairing, Pupil, Summons, Vote, Whereabouts
from .tournament import decide, pair_off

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
        self._referee, self.clock = referee, clock
        self.lock, self._timing, self._writing = RLock(), Lock(), Lock()
        self._timer: Timer | None = None
        self._written = self.records.to_text()
        self.saved = True  # False from a failed write until one succeeds.
        self.desks = Watchers()  # They hear of everything.
        self.pages = Watchers()  # The pupils', which hear of what the teacher does.
        self._open_pages: Counter[str] = Counter()
        for pairing in self.records.playing:
            if live := referee.find(pairing.table):
                live.watchers.add(self._soon)
        self._take_scores()

    def flush(self) -> None:
        """Write what has changed, and tell the desks. No pupil waits for the disk."""
        with self._timing:
            if self._timer:
                self._timer.cancel()
            self._timer = None
        with self._writing:
            with self.lock:
                self._take_scores()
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

    def _soon(self) -> None:
        """Live games call it with their lock held, so it must not wait for ours."""
        with self._timing:
            if self._timer is None:
                self._timer = Timer(GATHER, self.flush)
                self._timer.daemon = True
                self._timer.start()

    @contextmanager
    def _order(self) -> Iterator[ClassRecords]:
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
        self._soon()

    def leave(self, key: str) -> None:
        with self.lock:
            self._open_pages -= Counter([key])
            if pupil := self.records.pupils.get(key):
                pupil.seen = self.clock()
        self._soon()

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
                self._soon()
            return records.pupils.get(key)

    def report(self, key: str, at: Whereabouts) -> None:
        with self.lock:
            if (pupil := self.records.pupils.get(key)) and at != pupil.at:
                if (at.level, at.asked) != (pupil.at.level, pupil.at.asked):
                    pupil.since = self.clock()
                pupil.at, pupil.seen = at, self.clock()
                self._soon()

    def give_name(self, key: str, name: str) -> None:
        with self.lock:
            if pupil := self.records.pupils.get(key):
                self._name(key, pupil.name if pupil.renamed else name)
                self._soon()

    def summons(self, key: str, heard: int) -> Summons | None:
        """The one after `heard`, if it still holds for this pupil."""
        with self.lock:
            summons, pupil = self.records.summons, self.records.pupils.get(key)
            if pupil is None or summons.number <= heard:
                return None
            pupil.heard = summons.number
            self._soon()
            vote = self.records.vote
            holds = {
                "lesson": self.clock() - summons.when < LESSON_CALLS,
                "vote": vote is not None and vote.stage == "open",
                "round": self.table_of(key) is not None,
            }
            return summons if holds.get(summons.to) else None

    def answer(self, key: str, number: int, move: str) -> None:
        with self.lock:
            vote = self.records.vote
            if vote and (vote.number, vote.stage) == (number, "open"):
                if key in self.records.pupils:
                    vote.answers[key] = move
                self._soon()

    def pairing_of(self, key: str) -> Pairing | None:
        """In the last round."""
        with self.lock:
            pupil, last = self.records.pupils.get(key), self.records.last_round
            return next((each for each in last if pupil and pupil.number in each.players), None)

    def table_of(self, key: str) -> LiveGame | None:
        """The tournament game that this pupil has yet to finish."""
        pairing = self.pairing_of(key)
        live = self._referee.find(pairing.table) if pairing and not pairing.over else None
        return live if live and live.game.winner is None else None

    def finished_table_of(self, key: str) -> LiveGame | None:
        pairing = self.pairing_of(key)
        live = self._referee.find(pairing.table) if pairing else None
        return live if live and live.game.winner is not None else None

    def join_round(self, key: str) -> None:
        """Someone who missed the pairings plays the bot."""
        with self.lock:
            pupil, playing = self.records.pupils.get(key), self.records.playing
            if pupil and playing and not self.pairing_of(key):
                beside = self._referee.find(playing[0].table)
                rules = beside.game.rules if beside else CATALAN
                self.records.rounds[-1].append(self._seat(rules, [pupil.number, BOT]))
                self._soon()

    # What the teacher does.

    def key_of(self, number: int) -> str:
        with self.lock:
            return next((k for k, p in self.records.pupils.items() if p.number == number), "")

    def rename(self, number: int, name: str) -> None:
        with self._order() as records:
            if key := self.key_of(number):
                records.pupils[key].renamed = True
                self._name(key, name)

    def remove(self, number: int) -> None:
        """Their record goes, and a game in play goes to their opponent."""
        with self._order() as records:
            if key := self.key_of(number):
                if (pairing := self.pairing_of(key)) and not pairing.over:
                    pairing.over, pairing.winner = True, 1 - pairing.players.index(number)
                if pairing:
                    self._referee.forget(pairing.table)
                if records.vote:
                    records.vote.answers.pop(key, None)
                del records.pupils[key]
                records.removed.append(key)

    def readmit(self) -> None:
        with self._order() as records:
            records.removed.clear()

    def start_afresh(self) -> None:
        with self._order() as records:
            self._clear_tables()
            self.records = ClassRecords(summons=Summons(records.summons.number), lang=records.lang)

    def speak(self, lang: str) -> None:
        with self.lock:
            if lang != self.records.lang:
                self.records.lang = lang
                self._soon()

    def project(self, what: str) -> None:
        with self.lock:
            self.records.projected = what
        self.flush()

    def send_to_lesson(self, lesson: str) -> None:
        with self._order() as records:
            self._between_rounds()
            records.vote, records.projected = None, "join"
            records.summons = Summons(records.summons.number + 1, "lesson", lesson, self.clock())

    def start_vote(self, position: str) -> None:
        with self._order() as records:
            self._between_rounds()
            records.summons = Summons(records.summons.number + 1, "vote")
            records.vote, records.projected = Vote(records.summons.number, position), "vote"

    def show_tally(self) -> None:
        with self._order() as records:
            if records.vote and records.vote.stage == "open":
                records.vote.stage, records.projected = "tally", "vote"

    def show_verdict(self, sound: Container[str]) -> None:
        with self._order() as records:
            if records.vote and records.vote.stage == "tally":
                records.vote.stage, records.projected = "verdict", "vote"
                for key, move in records.vote.answers.items():
                    records.pupils[key].votes += 1
                    records.pupils[key].sound_votes += move in sound

    def end_vote(self) -> None:
        with self._order() as records:
            records.vote, records.projected = None, "standings" if records.rounds else "join"

    def start_round(self, rules: Rules) -> None:
        """For all who are here, or were a moment ago: a phone may be asleep."""
        with self._order() as records:
            self._between_rounds()
            numbers = [
                pupil.number
                for key, pupil in records.pupils.items()
                if self.here(key) or self.clock() - pupil.seen < FAIR_WAIT
            ]
            if not numbers:
                raise TrucError("nobody_here")
            pairs = pair_off(numbers, records.rounds, Random())
            self._clear_tables()
            records.rounds.append([self._seat(rules, pair) for pair in pairs])
            records.vote, records.projected = None, "standings"
            records.summons = Summons(records.summons.number + 1, "round")

    def end_round(self) -> None:
        with self._order() as records:
            self._take_scores()
            for pairing in records.playing:
                decide(pairing, self._referee.find(pairing.table))
                self._referee.forget(pairing.table)

    def _between_rounds(self) -> None:
        self._take_scores()
        if self.records.playing:
            raise TrucError("round_in_play")

    def _name(self, key: str, name: str) -> None:
        pupils = self.records.pupils
        others = (pupil.name for other, pupil in pupils.items() if other != key)
        name = pupils[key].name = told_apart(name, others)
        if live := self.table_of(key):
            live.rename([chair.holder for chair in live.chairs].index(key), name)

    def _seat(self, rules: Rules, players: list[int]) -> Pairing:
        chairs = [
            LiveChair(key, self.records.pupils[key].name)
            if key
            else LiveChair(bot=DEFAULT_OPPONENT)
            for key in map(self.key_of, players)
        ]
        live = self._referee.pair(rules, chairs)
        live.watchers.add(self._soon)
        return Pairing(live.key, players)

    def _clear_tables(self) -> None:
        for pairing in self.records.last_round:
            self._referee.forget(pairing.table)

    def _take_scores(self) -> None:
        for pairing in self.records.playing:
            live = self._referee.find(pairing.table)
            game = live.game if live else None
            if game is not None:
                pairing.score = [min(points, game.rules.target) for points in game.score]
            if game is None or game.winner is not None:
                decide(pairing, live)
