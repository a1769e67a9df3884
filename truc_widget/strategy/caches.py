"""What the coach keeps in memory: little for one player, and more for a server with a class."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Cache(Generic[T]):
    """The latest results of a function, whose number can be changed."""

    def __init__(self, function: Callable[..., T], size: int) -> None:
        self._function = function
        self.resize(size)

    def __call__(self, *arguments: Any) -> T:
        return self._cached(*arguments)

    def resize(self, size: int) -> None:
        self._cached = lru_cache(maxsize=size)(self._function)

    def cache_clear(self) -> None:
        self._cached.cache_clear()
