"""A class's hand-ins, put together by pupil and by question."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...words.names import all_told_apart, name_key, sort_key
from .answers import Answer
from .hand_in import HandIn
from .marker import Marker


@dataclass
class PupilMarks:
    pupil: str
    name: str  # In their first hand-in.
    answers: list[Answer]
    other_names: dict[str, str] = field(default_factory=dict)  # In later ones, by `name_key`.
    disputed: set[int] = field(default_factory=set)  # Where a hand-in claims the other verdict.
    changed: bool = False  # A later hand-in has other first answers.
    has_namesake: bool = False

    @property
    def done(self) -> int:
        return sum(answer.done for answer in self.answers)

    def add(self, hand_in: HandIn, marker: Marker) -> None:
        """A second hand-in fills the gaps, and changes no answer."""
        if name_key(hand_in.name) != name_key(self.name):
            self.other_names[name_key(hand_in.name)] = hand_in.name
        for place, claimed in enumerate(hand_in.answers):
            if not claimed.done:
                continue
            answer = claimed._replace(right=marker.is_right(place, claimed.given))
            if answer != claimed:
                self.disputed.add(place)
            if not self.answers[place].done:
                self.answers[place] = answer
            elif answer != self.answers[place]:
                self.changed = True


class Marks:
    """`hand_ins` are in the order in which they came. The `misfits` answer other questions."""

    def __init__(self, marker: Marker, hand_ins: Sequence[HandIn]) -> None:
        self.homework, self.tasks = marker.homework, marker.tasks
        self.marked_places = [place for place, task in enumerate(self.tasks) if task.is_marked]
        marked = marker.mark(hand_ins)
        self.unmarked = len(hand_ins) - marked
        self.misfits: list[HandIn] = []
        found: dict[str, PupilMarks] = {}
        for each in hand_ins[:marked]:
            if marker.fits(each):
                blank = PupilMarks(each.pupil, each.name, [Answer()] * len(self.tasks))
                found.setdefault(each.pupil, blank).add(each, marker)
            else:
                self.misfits.append(each)
        names = [marks.name for marks in found.values()]
        bearers = Counter(map(name_key, names))
        for marks, apart in zip(found.values(), all_told_apart(names), strict=True):
            marks.has_namesake = bearers[name_key(marks.name)] > 1
            marks.name = apart
        self.pupils = sorted(found.values(), key=lambda marks: sort_key(marks.name))

    def right(self, pupil: PupilMarks) -> int:
        return sum(pupil.answers[place].right is True for place in self.marked_places)

    def answers_to(self, place: int) -> list[tuple[str, Answer]]:
        """With the name of each pupil who has answered."""
        return [
            (each.name, each.answers[place]) for each in self.pupils if each.answers[place].done
        ]

    def missed(self, place: int) -> int:
        return sum(not answer.right for _, answer in self.answers_to(place))

    def hardest_first(self) -> list[int]:
        return sorted(range(len(self.tasks)), key=self.missed, reverse=True)
