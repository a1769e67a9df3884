"""How long each seat has kept the others waiting since the last move."""

from collections.abc import Callable

from ...engine import Seat


class Stopwatch:
    """It runs for one seat at a time, and goes on where it stopped: a reload gains nothing."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._since = clock, clock()
        self._spent: dict[Seat, float] = {}
        self._running: Seat | None = None

    def read(self, seat: Seat) -> float | None:
        """Seconds, or None if nobody is waiting for this seat now."""
        if seat != self._running:
            return None
        return self._spent.get(seat, 0) + self._clock() - self._since

    def run_for(self, seat: Seat | None) -> None:
        if self._running is not None:
            self._spent[self._running] = self.read(self._running) or 0
        self._running, self._since = seat, self._clock()

    def reset(self, *seats: Seat) -> None:
        self.run_for(None)
        for seat in seats:
            self._spent.pop(seat, None)
