"""Right or wrong, worked out where the answers are collected, whatever a hand-in says."""

from collections.abc import Sequence

from ...engine import InvalidText
from ..course.tasks import Given, Task
from .assignment import Homework
from .hand_in import HandIn
from .limits import Patience, check_playable


class Marker:
    """It remembers each verdict, since a class gives few different answers."""

    def __init__(self, homework: Homework) -> None:
        self.homework = homework
        self.tasks = [homework.task(place) for place in range(len(homework.levels))]
        self._playable: dict[int, bool] = {}
        self._verdicts: dict[tuple[int, Given], bool | None] = {}

    def mark(self, hand_ins: Sequence[HandIn]) -> int:
        """Returns how many there was time for. Another call goes on from there."""
        patience = Patience()
        for count, hand_in in enumerate(hand_ins):
            for place, given in self._tries(hand_in):
                if (place, given) in self._verdicts:
                    continue
                if patience.is_spent:
                    return count
                with patience.spent_on(self.tasks[place]):
                    self._verdicts[place, given] = self._judge(place, given)
        return len(hand_ins)

    def fits(self, hand_in: HandIn) -> bool:
        """Whether a marked hand-in answers these very questions."""
        verdicts = (self._verdicts[each] for each in self._tries(hand_in))
        return len(hand_in.answers) == len(self.tasks) and None not in verdicts

    def is_right(self, place: int, given: Given) -> bool:
        return bool(self._verdicts[place, given])

    def _tries(self, hand_in: HandIn) -> list[tuple[int, Given]]:
        answers = enumerate(hand_in.answers[: len(self.tasks)])
        return [(place, answer.given) for place, answer in answers if answer.done]

    def _judge(self, place: int, given: Given) -> bool | None:
        if place not in self._playable:
            self._playable[place] = _is_playable(self.tasks[place])
        return _verdict(self.tasks[place], given) if self._playable[place] else None


def _is_playable(task: Task) -> bool:
    """If not, it was never put to a pupil."""
    try:
        check_playable(task)
    except InvalidText:
        return False
    return True


def _verdict(task: Task, given: Given) -> bool | None:
    """None unless it is a whole try, as the question allows."""
    for count, step in enumerate(given):
        before = given[:count]
        if task.judge(before) is not None or not task.allows(before, step):
            return None
    return task.judge(given)
