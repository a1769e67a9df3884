"""Who has a seat in a class. A visitor is a browser, and each of its tabs has a kernel."""

import time
from collections.abc import Callable, Container
from dataclasses import dataclass, field

TABS = 3
HELD_SECONDS = 10  # After a visitor's last kernel ends, so that a reload cannot lose the seat.


@dataclass
class Seat:
    held_until: float = 0
    kernels: list[str] = field(default_factory=list)  # The oldest first.
    arriving: int = 0  # Pages that are waiting for a kernel.

    @property
    def has_room(self) -> bool:
        return len(self.kernels) + self.arriving < TABS


class Seats:
    def __init__(
        self, limit: int, running: Container[str], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._limit, self._running, self._clock = limit, running, clock
        self._seats: dict[str, Seat] = {}

    def take(self, visitor: str) -> Seat | None:
        """The visitor's own seat, or else a free one, if there is any."""
        self.update()
        if visitor not in self._seats and len(self._seats) >= self._limit:
            return None
        seat = self._seats.setdefault(visitor, Seat())
        seat.held_until = self._clock() + HELD_SECONDS
        return seat

    def update(self) -> None:
        """Notice the kernels that have ended. Call it every second or so."""
        now = self._clock()
        for visitor, seat in list(self._seats.items()):
            if seat.kernels or seat.arriving:
                seat.held_until = now + HELD_SECONDS
            elif now > seat.held_until:
                del self._seats[visitor]
            seat.kernels = [kernel for kernel in seat.kernels if kernel in self._running]
