"""One score solved, together with its twin where a void hand leads from each to the other."""

from ..engine import Rules, Score
from ..strategy.payoffs import Payoffs, twin
from ..strategy.tree import MA
from .cfr import Solver, Strategy, best_responses
from .effort import Effort

_SETTLED = 3e-4  # As a chance. Few hands are void, so a score is off by far less than its twin.


class Solving:
    """One score's progress."""

    strategy: Strategy
    chance: float  # Mà's, halfway between the two best responses.

    def __init__(self, rules: Rules, score: Score, payoffs: Payoffs, effort: Effort) -> None:
        self.score, self.effort = score, effort.at(payoffs)
        self.solver = Solver(rules, payoffs, score)
        self.done = False

    def advance(self) -> None:
        solver, effort = self.solver, self.effort
        solver.iterate(min(effort.check_every, effort.iterations - solver.iterations))
        self.strategy = solver.strategy()
        ma, dealer = best_responses(solver.rules, solver.payoffs, self.strategy, self.score)
        self.chance = solver.payoffs.chance(MA, (ma - dealer) / 2)
        gap = (ma + dealer) / 2
        self.done = gap <= effort.good_enough or solver.iterations >= effort.iterations

    def hear_from_twin(self, chance: float) -> None:
        payoffs = self.solver.payoffs
        settled = abs(payoffs.chances[None, self.solver.rules.stakes[0]] - (1 - chance)) <= _SETTLED
        if not (self.done and settled):
            self.solver.payoffs, self.done = payoffs.with_void(1 - chance), False


def solved_together(
    rules: Rules, payoffs: dict[Score, Payoffs], effort: Effort
) -> dict[Score, Solving]:
    """Twins take turns at a few iterations, and each goes on from where it was.

    A score that comes without its twin keeps the worth of a void hand that it was given.
    """
    twins = {score: Solving(rules, score, own, effort) for score, own in payoffs.items()}
    while unfinished := [solving for solving in twins.values() if not solving.done]:
        for solving in unfinished:
            solving.advance()
            if rules.customs.ties.may_void and twin(solving.score) in twins:
                twins[twin(solving.score)].hear_from_twin(solving.chance)
    return twins
