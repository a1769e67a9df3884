"""A class's hand-ins, put together by pupil and by question."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ...engine.actions import ANSWERS
from ...words.names import all_told_apart, name_key, sort_key
from ..course.playing import MoveTask, PlayOut
from ..course.tasks import YOU, Given, Task
from .answers import Answer
from .assignment import Homework
from .hand_in import HandIn


@dataclass
class PupilMarks:
    pupil: str
    name: str
    answers: list[Answer]
    changed: bool = False  # A later hand-in has other first answers.
    has_namesake: bool = False

    @property
    def right(self) -> int:
        return sum(answer.right is True for answer in self.answers)

    @property
    def done(self) -> int:
        return sum(answer.done for answer in self.answers)

    def add(self, later: HandIn) -> None:
        """A second hand-in fills the gaps, and changes no answer."""
        self.name = later.name
        for place, answer in enumerate(later.answers):
            if not self.answers[place].done:
                self.answers[place] = answer
            elif answer.done and answer != self.answers[place]:
                self.changed = True


class Marks:
    """`hand_ins` are in the order in which they came. The `misfits` answer other questions."""

    def __init__(self, homework: Homework, hand_ins: Iterable[HandIn]) -> None:
        self.homework = homework
        self.tasks = [homework.task(place) for place in range(len(homework.levels))]
        self.misfits: list[HandIn] = []
        self._possible: dict[tuple[int, Given], bool] = {}
        found: dict[str, PupilMarks] = {}
        for each in hand_ins:
            if not self._fits(each):
                self.misfits.append(each)
            elif each.pupil in found:
                found[each.pupil].add(each)
            else:
                found[each.pupil] = PupilMarks(each.pupil, each.name, [*each.answers])
        names = [marks.name for marks in found.values()]
        bearers = Counter(map(name_key, names))
        for marks, apart in zip(found.values(), all_told_apart(names), strict=True):
            marks.has_namesake = bearers[name_key(marks.name)] > 1
            marks.name = apart
        self.pupils = sorted(found.values(), key=lambda marks: sort_key(marks.name))

    def _fits(self, hand_in: HandIn) -> bool:
        if len(hand_in.answers) != len(self.tasks):
            return False
        asked = [(place, answer.given) for place, answer in enumerate(hand_in.answers)]
        for place, given in asked:
            if (place, given) not in self._possible:
                self._possible[place, given] = _could_answer(self.tasks[place], given)
        return all(self._possible[each] for each in asked)

    def answers_to(self, place: int) -> list[tuple[str, Answer]]:
        """With the name of each pupil who has answered."""
        return [
            (each.name, each.answers[place]) for each in self.pupils if each.answers[place].done
        ]

    def missed(self, place: int) -> int:
        return sum(not answer.right for _, answer in self.answers_to(place))

    def hardest_first(self) -> list[int]:
        return sorted(range(len(self.tasks)), key=self.missed, reverse=True)


def _could_answer(task: Task, given: Given) -> bool:
    """Verdicts are taken on trust, so no hand is played through again."""
    if not isinstance(task, MoveTask):
        return all(step in task.options(given[:place]) for place, step in enumerate(given))
    rules, told = task.rules, task.tell if isinstance(task, PlayOut) else ()
    cards = task.game.deals[0][YOU]
    moves = (*cards, *rules.calls, *rules.envit_calls, *ANSWERS, *told)
    return set(given) <= set(map(str, moves))
