"""The way to store something that goes with a learner: through a join, a removal and an undo."""

from collections.abc import Iterator
from typing import NamedTuple

from .learners import OWN_PREFIX, Learners


class Belonging(NamedTuple):
    kind: str
    name: str
    learner: str  # The id that they went by when it was stored. Only this may hold a dot.

    @property
    def key(self) -> str:
        return OWN_PREFIX + ".".join(self)


def stored_belongings(learners: Learners) -> Iterator[Belonging]:
    """Everyone's, of every kind."""
    for key in sorted(key for key in learners.browser.stored if key.startswith(OWN_PREFIX)):
        parts = key.removeprefix(OWN_PREFIX).split(".", 2)
        if len(parts) == len(Belonging._fields):
            yield Belonging(*parts)


class Belongings:
    """The current learner's texts of one kind. A removal counts them as `learners.things.KIND`."""

    def __init__(self, learners: Learners, kind: str) -> None:
        self._learners, self._browser, self._kind = learners, learners.browser, kind

    def each(self, name: str) -> list[str]:
        """Learners who were joined may have brought one each. `put` replaces them all."""
        return [self._browser.stored[each.key] for each in self._own(name)]

    def put(self, name: str, text: str) -> None:
        """Someone who is no learner yet becomes one."""
        self.drop(name)
        self._browser.write(Belonging(self._kind, name, self._learners.enrol()).key, text)
        self._learners.save()

    def drop(self, name: str) -> None:
        for each in self._own(name):
            self._browser.write(each.key, None)

    def by_name(self) -> dict[str, list[str]]:
        """What `each` gives, for every name."""
        texts: dict[str, list[str]] = {}
        for each in self._all():
            texts.setdefault(each.name, []).append(self._browser.stored[each.key])
        return texts

    def _own(self, name: str) -> list[Belonging]:
        return [each for each in self._all() if each.name == name]

    def _all(self) -> list[Belonging]:
        learners, current = self._learners, self._learners.current
        alike = (each for each in stored_belongings(learners) if each.kind == self._kind)
        return [each for each in alike if current and learners.find(each.learner) == current]
