"""A perfect adversary, who knows the stored strategy but not its cards. It needs no Numba."""

from collections.abc import Callable
from dataclasses import dataclass

from ..engine import SIDES, Score, Seat, other
from ..strategy.chances import Solution
from ..strategy.payoffs import Payoffs, twin
from ..strategy.table import read_table
from ..strategy.tree import DEALER, MA
from ..strategy.walk import Policy, Walk
from .order import last_to_first

# By the adversary's seat and the score: mà's chance to win the game, before the deal.
Chances = dict[tuple[Seat, Score], float]

_SETTLED = 1e-5  # A change this small moves the twin by a tenth as much, or less.


@dataclass(frozen=True)
class BestReply:
    solution: Solution
    chances: Chances

    def wins_as(self, seat: Seat) -> float:
        """The share of games that the adversary wins if it starts in this seat."""
        for_ma = self.chances[seat, (0, 0)]
        return for_ma if seat == MA else 1 - for_ma

    @property
    def win_rate(self) -> float:
        return (self.wins_as(MA) + self.wins_as(DEALER)) / 2

    @property
    def widest_gap(self) -> tuple[float, Score]:
        """The most that a stored chance can be wrong by, and where.

        The true chance lies between those with the adversary as dealer and as mà.
        """
        stored = self.solution.chances
        return max(
            (abs(chance - stored[score[MA]][score[DEALER]]), score)
            for (_, score), chance in self.chances.items()
        )


def exploit(
    solution: Solution,
    *,
    on_score: Callable[[Score], object] = lambda _: None,
    policy_at: Callable[[Score], Policy] | None = None,
) -> BestReply:
    """The exact best response over the whole game, from its last hand back to its first.

    It answers the stored tables, or else the strategy that `policy_at` gives for each score.
    """
    policy_at = policy_at or (lambda score: read_table(solution, score).policy)
    chances: Chances = {}
    for twins in last_to_first(solution.rules):
        _settle(solution, {score: policy_at(score) for score in twins}, chances)
        for score in twins:
            on_score(score)
    return BestReply(solution, chances)


def _settle(solution: Solution, policies: dict[Score, Policy], chances: Chances) -> None:
    """A void hand makes each twin's chance depend on the other's, so they take turns."""
    pending = [(seat, score) for score in policies for seat in SIDES]
    for seat, score in pending:
        chances[seat, score] = solution.chances[score[MA]][score[DEALER]]
    while pending:
        seat, score = pending.pop(0)
        guess = chances[seat, score]
        chances[seat, score] = _best_response(solution, policies[score], score, seat, chances)
        moved = abs(chances[seat, score] - guess) > _SETTLED
        has_twin = solution.rules.customs.ties.may_void
        if moved and has_twin and (other(seat), twin(score)) not in pending:
            pending.append((other(seat), twin(score)))


def _best_response(
    solution: Solution, policy: Policy, score: Score, seat: Seat, later: Chances
) -> float:
    # The adversary goes on exploiting in the next hand, from the other seat.
    payoffs = Payoffs.at(score, solution.rules, lambda ma, dealer: later[other(seat), (ma, dealer)])
    value = Walk(seat, payoffs.value, policy).whole_hand(solution.rules, score)
    return payoffs.chance(MA, value if seat == MA else -value)
