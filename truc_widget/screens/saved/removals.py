"""Removing a learner: all that is theirs is put out of reach, until it is undone or made final."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from ...engine import TrucError
from ...teaching.course.progress import Learner, Progress
from ...teaching.review.memory import read_graded
from .belongings import stored_belongings
from .games import GRADES_PREFIX, PREFIX, SavedGames
from .learners import CLASSES_PREFIX, REMOVED_PREFIX


@dataclass
class Holdings:
    """What is stored for one learner, outside everyone's progress."""

    keys: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # By kind.
    copies: list[str] = field(default_factory=list)  # Of their progress, as it was when removed.


class Removals:
    def __init__(self, games: SavedGames) -> None:
        self._games, self._learners, self._browser = games, games.learners, games.browser

    def holdings(self) -> defaultdict[str, Holdings]:
        """By the id that each learner went by last."""
        stored, last_id = self._browser.stored, self._learners.last_id
        found = defaultdict[str, Holdings](Holdings)
        for name, saved in self._games.readable().items():
            held = found[last_id(saved.owner_id)]
            held.keys += PREFIX + name, GRADES_PREFIX + name
            if saved.begun:
                held.counts["games"] += 1
            if grades := stored.get(GRADES_PREFIX + name):
                held.counts["grades"] += 1
                with suppress(TrucError):  # Grades that cannot be read go too, with no count.
                    held.counts["puzzles"] += len(read_graded(grades).puzzles)
        for each in stored_belongings(self._learners):
            held = found[last_id(each.learner)]
            held.keys.append(each.key)
            held.counts[each.kind] += 1
        for key, text in stored.items():
            if key.startswith(REMOVED_PREFIX):
                held = found[last_id(key.removeprefix(REMOVED_PREFIX))]
                held.keys.append(key)
                held.copies.append(text)
            elif key.startswith(CLASSES_PREFIX):
                found[last_id(key.removeprefix(CLASSES_PREFIX))].keys.append(key)
        return found

    def waiting(self) -> dict[str, Learner]:
        """Those whose removal is not final. Release 0.1.0 kept their games, but no name or star."""
        learners = self._learners
        return {
            key: _as_removed(held)
            for key, held in sorted(self.holdings().items())
            if learners.removed(key) and not learners.erased(key) and (held.copies or held.counts)
            if key not in learners.elsewhere
        }

    def remove(self, key: str) -> None:
        if key := self._learners.find(key):
            copy = self._learners.copy_of(key)
            self._learners.remove(key)
            self._browser.write(REMOVED_PREFIX + key, copy)  # Last, since it wakes the other tabs.

    def bring_back(self, removed: dict[str, Learner]) -> list[str]:
        """With whatever was kept of each, beside what is given. Returns their new ids."""
        learners, holdings, back = self._learners, self.holdings(), dict[str, Learner]()
        for key, learner in removed.items():
            if learners.removed(key := learners.last_id(key)):
                back.setdefault(key, _as_removed(holdings[key])).merge(learner, same_id=True)
        keys = learners.bring_back(back)
        for key in back:
            self._delete([each for each in holdings[key].keys if each.startswith(REMOVED_PREFIX)])
        return keys

    def erase(self, key: str) -> None:
        self._learners.erase(key)
        self.sweep()

    def sweep(self) -> None:
        """Delete what belongs to the erased, also if a tab has stored it since."""
        if self._learners.erased_ids:
            for key, held in self.holdings().items():
                if self._learners.erased(key):
                    self._delete(held.keys)

    def _delete(self, keys: list[str]) -> None:
        for key in keys:
            self._browser.write(key, None)


def _as_removed(held: Holdings) -> Learner:
    learner = Learner()
    for copy in held.copies:
        with suppress(TrucError):  # Their games can come back without it.
            for kept in Progress.from_storage(copy).learners.values():
                learner.merge(kept, same_id=True)
    return learner
