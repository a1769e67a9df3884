"""The figures behind every verdict, whether a solution or an estimate gives them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from ..engine import Action, Say, View
from ..engine.lazy import lazy
from .holdings import Holding


@dataclass(frozen=True)
class ValuedMove:
    action: Action
    frequency: float  # Shared evenly between cards that are one move.
    win_chance: float


@dataclass(frozen=True)
class Option(ValuedMove):
    cost: float  # What it loses against the best action, in points at this score.
    sensible: bool


class Appraisal(ABC):
    """For a seat that is to act. Everything is worked out on first use."""

    estimated: ClassVar[bool]
    view: View

    @lazy
    def options(self) -> dict[Action, Option]:
        """Every legal action, conceding included."""
        return self._options()

    @abstractmethod
    def _options(self) -> dict[Action, Option]: ...

    @property
    @abstractmethod
    def point(self) -> float:
        """What an average point adds to the chance to win the game, at this score."""

    @abstractmethod
    def chance_after(self, points: int, *, won: bool) -> float:
        """The seat's chance to win the game once the tricks end that way."""

    def chance_if_void(self) -> float:
        """The same if nobody takes the hand. Halfway between, unless an algorithm knows better."""
        return sum(self.chance_after(self.view.stake, won=won) for won in (False, True)) / 2

    @property
    @abstractmethod
    def belief(self) -> dict[Holding, float]:
        """The chance of each holding that the opponent may have left, and of no other."""

    @abstractmethod
    def folds(self, call: Say) -> dict[Holding, float]:
        """By holding: how often the opponent folds if this seat makes that call of the truc."""

    def fold_chance(self, call: Say) -> float:
        return sum(self.belief[held] * share for held, share in self.folds(call).items())

    def cost(self, action: Action) -> float:
        return self.options[action].cost

    def chance_lost(self, action: Action) -> float:
        """The chance to win the game that a move gives away against the best."""
        return self.cost(action) * self.point
