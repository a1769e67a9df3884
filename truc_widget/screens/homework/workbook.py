"""The current learner's answers to one piece of homework, kept in their browser."""

from contextlib import suppress

from ...engine import TrucError
from ...teaching.homework.answers import Answer, Answers
from ...teaching.homework.assignment import Homework
from ...teaching.homework.hand_in import HandIn
from ..saved.belongings import Belongings
from ..saved.homework_keys import HOMEWORK_TAB_KEY
from ..saved.learners import Learners


class Workbook:
    """It reads storage afresh each time, since another tab may have answered meanwhile."""

    def __init__(self, learners: Learners, homework: Homework) -> None:
        self._learners, self._homework = learners, homework
        self._belongings = Belongings(learners, "homework")

    @property
    def answers(self) -> Answers:
        """What cannot be read is refused, and so never written over."""
        copies = [*map(Answers.from_text, self._belongings.each(self._homework.id))]
        return Answers.joined(copies) if copies else Answers(self._learners.current)

    @property
    def done(self) -> int:
        with suppress(TrucError):  # Opening the homework says what is wrong.
            return self.answers.done
        return 0

    def note(self, place: int, answer: Answer) -> None:
        answers = self.answers
        answers.note(place, answer)
        self._belongings.put(self._homework.id, answers.to_text())

    def hand_in(self) -> HandIn:
        return HandIn.of(self._homework, self._learners.reading.name, self.answers)

    @property
    def is_signed(self) -> bool:
        """Whether the learner at this tab has said that it is they who do this homework."""
        learners = self._learners
        id, _, learner = learners.browser.stored.get(HOMEWORK_TAB_KEY, "").partition(" ")
        is_theirs = id == self._homework.id and learners.find(learner) == learners.current
        return is_theirs and bool(learners.reading.name)

    def sign(self) -> None:
        learners = self._learners
        learners.browser.write(HOMEWORK_TAB_KEY, f"{self._homework.id} {learners.current}")

    def unsign(self) -> None:
        self._learners.browser.write(HOMEWORK_TAB_KEY, None)
