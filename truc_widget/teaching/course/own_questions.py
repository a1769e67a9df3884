"""A teacher's own question. It is the one quiz whose key she gives, and not the engine."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction

from ...engine import Card, InvalidText
from ...words.catalog import Catalog
from ..explanations.voice import Voice
from .quizzes import Quiz
from .tasks import Given, Position
from .typed_numbers import TypedNumber, read_number


@dataclass(frozen=True)
class OwnQuestion(Quiz):
    question: str
    cards: tuple[Card, ...]  # To look at, and so is the position.
    position: Position | None

    @abstractmethod
    def label(self, answer: str, words: Catalog) -> str: ...

    @abstractmethod
    def reply_to(self, answer: str) -> str:
        """Her words for this very answer, if it is a wrong one that she foresaw."""

    def prompt(self, voice: Voice) -> str:
        return self.question

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        return [self.reply_to(given[0])]


@dataclass(frozen=True)
class ChoiceQuestion(OwnQuestion):
    """An answer is a choice's number, from 1."""

    choices: tuple[str, ...]
    right: frozenset[str]
    replies: tuple[tuple[str, str], ...]  # Each with the choice that it is for.

    def options(self, given: Given) -> tuple[str, ...]:
        return tuple(str(number) for number, _ in enumerate(self.choices, start=1))

    def judge(self, given: Given) -> bool | None:
        return self._choice(given[0]) in self.right if given else None

    def label(self, answer: str, words: Catalog) -> str:
        return self._choice(answer)

    def reply_to(self, answer: str) -> str:
        return dict(self.replies).get(self._choice(answer), "")

    def _choice(self, answer: str) -> str:
        return self.choices[int(answer) - 1]


@dataclass(frozen=True)
class NumberQuestion(OwnQuestion):
    """An answer is any number's tidied text."""

    right: TypedNumber
    within: Fraction | None  # With none, a number and its rounding are one answer.
    replies: tuple[tuple[TypedNumber, str], ...]

    def read(self, typed: str) -> str:
        """It refuses what may be meant otherwise, so that no slip of notation is marked wrong."""
        number = read_number(typed)
        if self._is_right(number) or self._reply(number):
            return number.text
        if self._lacks_percent_sign(number):
            if self.right.is_percent and number.value > 1:  # Nothing else can be meant.
                return read_number(f"{number.text}%").text
            raise InvalidText("number_or_percent", text=typed.strip())
        if number.is_share and self.right.value > 1 and not self.right.is_share:
            raise InvalidText("number_not_a_share")
        return number.text

    def _lacks_percent_sign(self, number: TypedNumber) -> bool:
        if number.is_percent or "/" in number.text or not 0 < number.value <= 100:
            return False
        if self.right.is_share and number.value > 1:
            return True
        as_percent = TypedNumber(number.value / 100, f"{number.text}%")
        return 0 < self.right.value <= 1 and self._is_right(as_percent)

    def options(self, given: Given) -> tuple[str, ...]:
        """Those that she foresaw."""
        return (self.right.text, *(number.text for number, _ in self.replies))

    def allows(self, given: Given, answer: str) -> bool:
        try:
            return self.read(answer) == answer
        except InvalidText:
            return False

    def judge(self, given: Given) -> bool | None:
        return self._is_right(read_number(given[0])) if given else None

    def label(self, answer: str, words: Catalog) -> str:
        text = answer.replace(".", words.say("number.decimal_mark"))
        return words.say("number.percent", number=text[:-1]) if text.endswith("%") else text

    def reply_to(self, answer: str) -> str:
        number = read_number(answer)
        return "" if self._is_right(number) else self._reply(number)

    def _is_right(self, number: TypedNumber) -> bool:
        is_named_wrong = any(number.value == wrong.value for wrong, _ in self.replies)
        return self._agree(number, self.right) and not is_named_wrong

    def _reply(self, number: TypedNumber) -> str:
        nearest_first = sorted(self.replies, key=lambda each: abs(each[0].value - number.value))
        return next((reply for wrong, reply in nearest_first if self._agree(number, wrong)), "")

    def _agree(self, one: TypedNumber, other: TypedNumber) -> bool:
        if self.within is not None:
            return abs(one.value - other.value) <= self.within
        if one.value == other.value:
            return True
        return one.is_rounding_of(other.value) or other.is_rounding_of(one.value)
