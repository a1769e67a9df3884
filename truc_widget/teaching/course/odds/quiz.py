"""What the questions of chance have in common."""

from abc import abstractmethod
from dataclasses import dataclass

from ...explanations.voice import Voice
from ..quizzes import Quiz


@dataclass(frozen=True)
class OddsQuiz(Quiz):
    """It is asked beside something to try out, and works out its own answers."""

    @abstractmethod
    def label(self, option: str, voice: Voice) -> str: ...
