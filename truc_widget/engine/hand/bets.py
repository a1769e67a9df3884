"""Where a hand's two ladders stand, and the question that awaits an answer."""

from typing import NamedTuple

from ..actions import Say
from ..events import EnvitPaid
from ..seats import Seat, Side


class Bets(NamedTuple):
    level: int = 0  # How many calls have been accepted.
    caller: Seat | None = None  # Whose call awaits an answer.
    raiser: Side | None = None  # Who alone may make the next call, once there has been one.
    refusals: int = 0  # How many of those who are asked have said no.
    choosing: Side | None = None  # Who is on the last point, and has yet to play or give up.
    closed: bool = False  # Nobody may call.


class EnvitBet(NamedTuple):
    calls: tuple[Say, ...] = ()
    caller: Seat | None = None
    refusals: int = 0
    owed: int = 0  # Accepted, and not paid yet.
    paid: EnvitPaid | None = None


class Question(NamedTuple):
    """A call that awaits its answer, or the choice of a side on the last point."""

    call: Say
    caller: Seat | None
    asked_of: tuple[Seat, ...]  # In the order of answering.
    refusals: int
    stake: int  # What it costs if they all refuse.
    asked: int

    @property
    def refused(self) -> tuple[Seat, ...]:
        return self.asked_of[: self.refusals]

    @property
    def last_word(self) -> bool:
        """Whether a no now settles it."""
        return self.refusals == len(self.asked_of) - 1
