"""Who is on a server. A visitor is a browser, and each of its tabs has a websocket."""

import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from truc_widget.hosting.network import VISITORS

HELD_SECONDS = 10  # After a visitor's last tab closes, so that a reload cannot lose their place.


class Limits(NamedTuple):
    visitors: int = VISITORS
    tabs: int = 3  # For each visitor.
    stored: int = 2_000_000  # Characters that a page may report from its browser's storage.


SHARED = Limits()
# With nobody to crowd out, there is room for all that a browser can store.
OWN_COMPUTER = Limits(tabs=100, stored=12_000_000)


class Visitors:
    """For the event loop's thread alone."""

    def __init__(self, limits: Limits, clock: Callable[[], float] = time.monotonic) -> None:
        self._limits, self._clock = limits, clock
        self._tabs: Counter[str] = Counter()
        self._left_at: dict[str, float] = {}

    def has_room_for(self, visitor: str) -> bool:
        for gone, when in list(self._left_at.items()):
            if self._clock() - when > HELD_SECONDS:
                del self._left_at[gone], self._tabs[gone]
        return visitor in self._tabs or len(self._tabs) < self._limits.visitors

    def enter(self, visitor: str) -> str:
        """Count a tab in, or else say why not: `full` or `tabs`."""
        if not self.has_room_for(visitor):
            return "full"
        if self._tabs[visitor] >= self._limits.tabs:
            return "tabs"
        self._tabs[visitor] += 1
        self._left_at.pop(visitor, None)
        return ""

    def leave(self, visitor: str) -> None:
        self._tabs[visitor] -= 1
        if not self._tabs[visitor]:
            self._left_at[visitor] = self._clock()
