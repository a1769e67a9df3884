"""What a classroom's parts need of it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from threading import RLock
from typing import Protocol

from ..watchers import Watchers
from .records import ClassRecords


class Room(Protocol):
    """A `key` is a row's, in the records' pupils."""

    lock: RLock
    pages: Watchers
    clock: Callable[[], float]

    @property
    def records(self) -> ClassRecords: ...

    def order(self) -> AbstractContextManager[ClassRecords]: ...

    def soon(self) -> None: ...

    def make_way(self) -> None: ...

    def here(self, key: str) -> bool: ...

    def key_of(self, number: int) -> str: ...
