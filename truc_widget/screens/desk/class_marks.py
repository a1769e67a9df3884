"""Which classes each learner on a browser belongs to, so that no class sees another's."""

from collections import defaultdict

from ...match.classroom import Classroom
from ..saved.learners import CLASSES_PREFIX, Learners


class ClassMarks:
    """`browser_key` is the one in this browser's logins."""

    def __init__(self, room: Classroom, browser_key: str, learners: Learners) -> None:
        self._room, self._browser_key, self._learners = room, browser_key, learners
        self._browser = learners.browser
        self._classes: dict[str, set[str]] = {}

    def classes_of(self, learner: str) -> set[str]:
        return self._classes.get(learner, set())

    def set_others_aside(self) -> None:
        """Learners of other classes are not offered in this one, nor found by their names."""
        last_id, classes = self._learners.last_id, defaultdict[str, set[str]](set)
        for key, text in self._browser.stored.items():
            if key.startswith(CLASSES_PREFIX):
                classes[last_id(key.removeprefix(CLASSES_PREFIX))].update(text.split())
        for class_id, learner in self._known_to_classes():
            classes[last_id(learner)].add(class_id)
        self._classes, here = classes, self._room.records.id
        self._learners.elsewhere = {each for each in classes if here not in classes[each]}

    def _known_to_classes(self) -> list[tuple[str, str]]:
        """A browser that knew format 1 has no mark of its own for it."""
        return [
            (records.id, login.learner)
            for records in self._room.classes
            for login in records.every_login()
            if login.browser == self._browser_key and login.learner
        ]

    def mark(self, learner: str) -> None:
        """As one of the open class."""
        classes = self._classes[learner] = self.classes_of(learner) | {self._room.records.id}
        self._browser.write(CLASSES_PREFIX + learner, " ".join(sorted(classes)))
        self._learners.elsewhere.discard(learner)
