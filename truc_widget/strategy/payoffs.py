"""What each end of a hand is worth at one score."""

from collections.abc import Callable
from dataclasses import dataclass

from ..engine import SIDES, Rules, Score, Seat, other
from ..engine.lazy import lazy
from .tree import DEALER, MA, Taker


def twin(score: Score) -> Score:
    """The score after a void hand: the same points, with the seats swapped."""
    return score[DEALER], score[MA]


@dataclass(frozen=True)
class Payoffs:
    """Mà's chance to win the game, by who takes the hand and its stake."""

    chances: dict[tuple[Taker, int], float]

    @classmethod
    def at(cls, score: Score, rules: Rules, chance: Callable[[int, int], float]) -> "Payoffs":
        """`score` is (mà, dealer), and `chance` is mà's before a deal. The seats then swap."""
        decided = cls.without_void(score, rules, chance)
        if not rules.customs.ties.may_void:
            return decided
        return decided.with_void(1 - chance(*twin(score)))

    @classmethod
    def without_void(
        cls, score: Score, rules: Rules, chance: Callable[[int, int], float]
    ) -> "Payoffs":
        chances: dict[tuple[Taker, int], float] = {}
        for points in rules.stakes:
            for winner in SIDES:
                after = rules.customs.scoring.after(score, winner, points)
                if after[winner] >= rules.target:
                    chances[winner, points] = float(winner == MA)
                else:
                    chances[winner, points] = 1 - chance(after[DEALER], after[MA])
        return cls(chances)

    @classmethod
    def for_points(cls, rules: Rules) -> "Payoffs":
        """One hand played for its points alone."""
        signs = {MA: 1.0, DEALER: -1.0}
        decided = cls({(seat, p): sign * p for seat, sign in signs.items() for p in rules.stakes})
        return decided.with_void(0.0) if rules.customs.ties.may_void else decided

    def with_void(self, chance: float) -> "Payoffs":
        """A void hand is worth the same at any stake."""
        return Payoffs(self.chances | {(None, points): chance for _, points in self.chances})

    @lazy
    def decided(self) -> list[float]:
        """The chances after a hand that somebody takes."""
        return [chance for (taker, _), chance in self.chances.items() if taker is not None]

    @lazy
    def point(self) -> float:
        """The worth of an average point here. Values are in this unit, so all scores look alike."""
        most = max(points for _, points in self.chances)
        return (self.chances[MA, most] - self.chances[DEALER, most]) / (2 * most)

    @lazy
    def middle(self) -> float:
        return (max(self.decided) + min(self.decided)) / 2

    def value(self, seat: Seat, taker: Taker, points: int) -> float:
        for_ma = (self.chances[taker, points] - self.middle) / self.point
        return for_ma if seat == MA else -for_ma

    def chance(self, seat: Seat, value: float) -> float:
        """A seat's value as its chance to win the game."""
        return (self.middle if seat == MA else 1 - self.middle) + value * self.point

    def gains(self, seat: Seat, points: int, more: int) -> bool:
        """Whether winning `more` does the seat any more good than winning `points`."""
        return self.chances[seat, more] != self.chances[seat, points]

    def risks(self, seat: Seat, points: int, more: int) -> bool:
        return self.gains(other(seat), points, more)
