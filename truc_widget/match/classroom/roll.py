"""Who is in the open class: its rows, the browsers that each is known on, and claims to them."""

import secrets

from ...engine import TrucError
from ...words.names import begins_with, may_mean, told_apart
from ..live.game import digest
from .records import UNSTAMPED, Claim, Device, Login, Pupil, Tallies
from .room import Room
from .rounds import Rounds
from .votes import Votes

MOST_PUPILS = 300
MOST_LOGINS = 40  # For a row: a different computer each week of a school year.
MOST_CLAIMS, MOST_CLAIMS_EACH = 150, 3  # Waiting in a class, and from one browser.
LONGEST_PROGRESS = 50_000  # Characters that a row keeps.
LESSON_LASTS = 2 * 3600  # Seconds. After so long a silence, someone else may be at the screen.
_CODES = [str(number) for number in range(100, 1000)]


class Roll:
    """A part of a classroom, whose lock and records it uses. `key` is a row's, in its pupils."""

    def __init__(self, room: Room, rounds: Rounds, votes: Votes) -> None:
        self._room, self._rounds, self._votes = room, rounds, votes

    @property
    def full(self) -> bool:
        return len(self._room.records.pupils) >= MOST_PUPILS

    def candidates(self, name: str, learner: str) -> list[str]:
        """The rows that someone on a new browser may mean, by their learner's id or their name."""
        with self._room.lock:
            names = {key: pupil.name for key, pupil in self._room.records.pupils.items()}
            return list(dict.fromkeys([*self.rows_of(learner), *may_mean(name, names)]))

    def rows_of(self, learner: str) -> list[str]:
        """Those that have this id, from whichever browser."""
        with self._room.lock:
            return [
                key
                for key, pupil in self._room.records.pupils.items()
                if learner and any(login.learner == learner for login in pupil.logins)
            ]

    def claims(self) -> list[Claim]:
        """Those that are waiting. One lapses with its lesson."""
        with self._room.lock:
            now = self._room.clock()
            return [c for c in self._room.records.claims if abs(now - c.when) < LESSON_LASTS]

    # What pupils do.

    def enrol(self, login: Login, name: str) -> str:
        """The new row's key, or nothing if the class is full."""
        room = self._room
        with room.lock:
            if self.full:
                return ""
            room.records.enrolled += 1
            pupil = Pupil(room.records.enrolled, seen=room.clock(), logins=[login])
            key = digest(pupil.secret)
            room.records.pupils[key] = pupil
            self._name(key, name)
            self.withdraw_claim(login)
            return key

    def claim(self, login: Login, name: str) -> None:
        room = self._room
        with room.lock:
            others = [claim for claim in self.claims() if claim.login != login]
            from_here = sum(claim.login.browser == login.browser for claim in others)
            if len(others) >= MOST_CLAIMS or from_here >= MOST_CLAIMS_EACH:
                raise TrucError("too_many_claims")
            taken = {claim.code for claim in room.records.claims}
            code = secrets.choice([code for code in _CODES if code not in taken])
            room.records.claims = [*others, Claim(login, name, code, room.clock())]
            room.soon()

    def withdraw_claim(self, login: Login) -> None:
        with self._room.lock:
            self._room.records.claims = [each for each in self.claims() if each.login != login]
            self._room.soon()

    def follow_name(self, key: str, browser: str, name: str, named: int) -> None:
        """The device that was `named` last has its way, unless the teacher chose the name."""
        with self._room.lock:
            pupil = self._room.records.pupils[key]
            is_later = named > pupil.named or not pupil.name
            only_fuller = pupil.named == UNSTAMPED and begins_with(pupil.name, name)
            if is_later and name not in ("", pupil.name) and not (pupil.renamed or only_fuller):
                for device in pupil.confirmed:
                    is_its_doing = device.browser == browser
                    device.name_before = pupil.name_without(device) if is_its_doing else ""
                self._name(key, name)
            pupil.named = max(pupil.named, named)

    def keep_progress(self, key: str, progress: Tallies) -> None:
        """Past the limit, the row keeps what it had."""
        with self._room.lock:
            pupil = self._room.records.pupils[key]
            if progress != pupil.progress and len(repr(progress)) <= LONGEST_PROGRESS:
                pupil.progress = {name: dict(tally) for name, tally in progress.items()}
                self._room.soon()

    # What the teacher does.

    def confirm(self, rows: dict[str, str]) -> None:
        """`rows` has a row's key for each claim's code."""
        with self._room.order() as records:
            for claim in self.claims():
                if pupil := records.pupils.get(rows.get(claim.code, "")):
                    self._admit(pupil, claim)

    def _admit(self, pupil: Pupil, claim: Claim) -> None:
        if not pupil.is_known_on(browser := claim.login.browser):
            pupil.confirmed.append(Device(browser, claim.code, self._room.clock()))
        pupil.logins = [*pupil.logins, claim.login][-MOST_LOGINS:]
        pupil.confirmed = [each for each in pupil.confirmed if pupil.is_known_on(each.browser)]
        self.withdraw_claim(claim.login)

    def shut_out(self, key: str, browser: str) -> None:
        """Take back a yes, with the name and the stars that it brought, as far as can be done."""
        with self._room.order() as records:
            pupil = records.pupils.get(key)
            if not (pupil and (device := pupil.device(browser))):
                return
            pupil.confirmed.remove(device)
            pupil.logins = [login for login in pupil.logins if login.browser != browser]
            if (earned := pupil.without(browser)) is pupil.before:
                pupil.at, pupil.progress, pupil.before = earned.at, earned.progress, None
            if (name := pupil.name_without(device)) != pupil.name:
                self._name(key, name)
                pupil.named = max(pupil.named, int(self._room.clock())) + 1  # Devices follow it.

    def refuse(self, code: str) -> None:
        with self._room.order() as records:
            records.claims = [claim for claim in self.claims() if claim.code != code]

    def rename(self, key: str, name: str) -> None:
        with self._room.order() as records:
            if pupil := records.pupils.get(key):
                pupil.renamed = True
                self._name(key, name)

    def remove(self, key: str) -> None:
        """Their record goes, and a game in play goes to their opponent."""
        with self._room.order() as records:
            if key in records.pupils:
                self._rounds.withdraw(key)
                self._votes.withdraw(key)
                records.removed.append(records.pupils.pop(key).logins)
                records.claims = [
                    c for c in self.claims() if self.candidates(c.name, c.login.learner)
                ]

    def readmit(self) -> None:
        with self._room.order() as records:
            records.removed.clear()

    def _name(self, key: str, name: str) -> None:
        pupils = self._room.records.pupils
        others = (pupil.name for other, pupil in pupils.items() if other != key)
        pupils[key].name = told_apart(name, others)
        self._rounds.rename(key, pupils[key].name)
        self._room.soon()
