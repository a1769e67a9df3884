"""Our solver beside OpenSpiel's C++ CFR+: `python -m benchmarks.solver_speed [RANKS]`.

Both solve one hand, played for points, with the strongest ranks in all four suits. Only their
iterations are timed, on one core: not building the game, compiling or measuring exploitability.
"""

import sys
import time
from collections.abc import Callable

import pyspiel

from benchmarks.small_games import CompiledHand, cut_down
from truc_widget.solver.cfr import Solver, best_responses
from truc_widget.strategy.payoffs import Payoffs

RANKS = 4
GOAL = 0.02  # Exploitability, in points a hand.
CHECK_EVERY = 5
MOST_ITERATIONS = 500
FLOOR = 20


def race(name: str, iterate: Callable[[], object], exploitability: Callable[[], float]) -> float:
    seconds, iterations = 0.0, 0
    while not iterations or (reached := exploitability()) > GOAL:
        if iterations >= MOST_ITERATIONS:
            sys.exit(f"{name} did not reach {GOAL}.")
        start = time.process_time()
        for _ in range(CHECK_EVERY):
            iterate()
        seconds += time.process_time() - start
        iterations += CHECK_EVERY
    print(f"{name:15} {seconds:7.2f} s, {iterations} iterations, to {reached:.4f}", flush=True)
    return seconds


def main(ranks: int = RANKS) -> int:
    rules = cut_down(ranks=ranks, suits=4)
    payoffs = Payoffs.for_points(rules)
    Solver(rules, payoffs).iterate(1)  # Compiles.
    solver = Solver(rules, payoffs)
    ours = race(
        "Ours",
        lambda: solver.iterate(1),
        lambda: sum(best_responses(rules, payoffs, solver.strategy())) / 2,
    )
    hand = CompiledHand(rules, payoffs)
    game = hand.game
    baseline = pyspiel.CFRPlusSolver(game)
    theirs = race(
        "OpenSpiel CFR+",
        baseline.evaluate_and_update_policy,
        lambda: pyspiel.exploitability(game, baseline.average_policy()),
    )
    ma, dealer = best_responses(rules, payoffs, solver.strategy())
    value = hand.value(baseline.average_policy())
    print(f"Value to mà     {(ma - dealer) / 2:7.4f} by ours, {value:.4f} by OpenSpiel's")
    print(f"Ratio           {theirs / ours:7.1f} (at least {FLOOR}), with {ranks} ranks")
    return int(theirs / ours < FLOOR)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
