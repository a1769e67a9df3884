"""The one way to hear of a change that is made elsewhere."""

from collections.abc import Callable
from threading import Lock

Wake = Callable[[], object]


class Watchers:
    """Safe for threads. A watcher may be woken with a lock held, so it must only take note."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._wakes: tuple[Wake, ...] = ()

    def add(self, wake: Wake) -> None:
        with self._lock:
            self._wakes = (*self._wakes, wake)

    def remove(self, wake: Wake) -> None:
        with self._lock:
            self._wakes = tuple(each for each in self._wakes if each != wake)

    def wake(self) -> None:
        for wake in self._wakes:
            wake()
