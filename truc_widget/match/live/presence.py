"""Who is away from a live table, and who stays there and keeps the others waiting."""

from collections.abc import Callable, Sequence

from ...engine import Seat
from .chairs import LiveChair, Occupant

FAIR_WAIT = 60  # Seconds away, after which the others may hand a seat to a bot.
LONGEST_THINK = 2 * FAIR_WAIT  # The same for someone who is here. They are warned half way.


class Presence:
    """Ask it with the game's lock held."""

    def __init__(self, chairs: Sequence[LiveChair], clock: Callable[[], float]) -> None:
        self._chairs, self._clock = chairs, clock
        self._adjourned_at: float | None = None
        self._awaited: Seat | None = None
        self._awaited_since = clock()

    def away_for(self, seat: Seat) -> float | None:
        """Seconds, or None if its holder is here or a bot is playing for them."""
        chair = self._chairs[seat]
        if chair.pages or chair.bot or chair.free:
            return None
        return max((self._adjourned_at or self._clock()) - chair.left_at, 0)

    def thought_for(self, seat: Seat) -> float:
        """All the seconds for which it has kept the others waiting since the last move."""
        running = self._clock() - self._awaited_since if seat == self._awaited else 0
        return self._chairs[seat].thought + running

    def _thinking_for(self, seat: Seat) -> float | None:
        """The same, or None if nobody is waiting for this seat now."""
        return self.thought_for(seat) if seat == self._awaited else None

    def overdue(self, seat: Seat) -> bool:
        """Whether the others have waited long enough for this seat, away or not."""
        away, thinking = self.away_for(seat) or 0, self._thinking_for(seat) or 0
        return away >= FAIR_WAIT or thinking >= LONGEST_THINK

    def missing(self, seat: Seat) -> bool:
        """Whether its holder may have lost their way to it, so that it can be freed."""
        chair = self._chairs[seat]
        if not chair.holder:
            return False
        # An opener who is not at the invitation has most likely gone to send it.
        waiting_to_start = any(each.free for each in self._chairs) and not chair.opener
        if chair.reopened or waiting_to_start:
            return not chair.pages
        return bool(chair.bot) or self.overdue(seat)

    @property
    def leavers(self) -> list[Seat]:
        """Whoever has stalled stays one until a move is made, even if a page closes."""
        seats = range(len(self._chairs))
        return [s for s in seats if self.overdue(s) or self.thought_for(s) >= LONGEST_THINK]

    def next_deadline(self) -> float | None:
        """Seconds until someone is warned or overdue, if nothing happens meanwhile."""
        left = []
        for seat in range(len(self._chairs)):
            if (away := self.away_for(seat)) is not None:
                left.append(FAIR_WAIT - away)
            if (thinking := self._thinking_for(seat)) is not None:
                left += FAIR_WAIT - thinking, LONGEST_THINK - thinking
        return min((seconds for seconds in left if seconds > 0), default=None)

    def occupant(self, seat: Seat) -> Occupant:
        chair = self._chairs[seat]
        return Occupant(
            name=chair.name if chair.holder else chair.bot,
            person=bool(chair.holder),
            bot=bool(chair.bot),
            wishes=frozenset(chair.wishes),
            away=self.away_for(seat) is not None,
            slow=(self._thinking_for(seat) or 0) >= FAIR_WAIT,
            overdue=self.overdue(seat),
            reopened=chair.reopened,
            missing=self.missing(seat),
        )

    def wait_for(self, seat: Seat | None) -> None:
        """Its time counts only while its holder is here, and so is somebody else."""
        if self._awaited is not None:
            self._chairs[self._awaited].thought = self.thought_for(self._awaited)
        here = [place for place, chair in enumerate(self._chairs) if chair.pages and not chair.bot]
        self._awaited = seat if seat in here and len(here) > 1 else None
        self._awaited_since = self._clock()

    def start_over(self, *seats: Seat) -> None:
        """Each of these has all its time to think again."""
        self.wait_for(None)
        for seat in seats:
            self._chairs[seat].thought = 0

    def adjourn(self) -> None:
        self._adjourned_at = self._adjourned_at or self._clock()

    def reconvene(self) -> None:
        for seat, chair in enumerate(self._chairs):
            if (away := self.away_for(seat)) is not None:
                chair.left_at = self._clock() - away
        self._adjourned_at = None
