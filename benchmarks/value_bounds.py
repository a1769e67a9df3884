"""Prove how close `win_chance` is to the true value: `python -m benchmarks.value_bounds`.

Any strategy bounds the true value from both sides, and a better one bounds it more tightly than
the shipped tables do. This solves every score again, with no move struck out and no rounding.
It takes about half an hour on one core.
"""

import os
import sys

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from truc_widget.engine import Score
from truc_widget.solver.adversary import exploit
from truc_widget.solver.cfr import Solver, best_responses
from truc_widget.strategy.chances import SHIPPED
from truc_widget.strategy.walk import Policy

CEILING = 0.001
GOOD_ENOUGH = 0.00007  # Exploitability in one hand, as a chance to win the game.
MOST_ITERATIONS = 400


def finer_policy(score: Score) -> Policy:
    payoffs = SHIPPED.payoffs(score)
    solver = Solver(SHIPPED.rules, payoffs, any_move=True)
    while solver.iterations < MOST_ITERATIONS:
        solver.iterate(25)
        strategy = solver.strategy()
        gap = sum(best_responses(SHIPPED.rules, payoffs, strategy)) / 2 * payoffs.point
        if gap <= GOOD_ENOUGH:
            break
    print(f"{score}: {solver.iterations} iterations, {gap:.6f} in one hand", flush=True)
    return lambda node, _: strategy[node]


def main() -> int:
    gap, score = exploit(SHIPPED, policy_at=finer_policy).widest_gap
    print(
        f"win_chance is within {gap:.5f} of the true value (at most {CEILING}); widest at {score}"
    )
    return int(gap > CEILING)


if __name__ == "__main__":
    sys.exit(main())
