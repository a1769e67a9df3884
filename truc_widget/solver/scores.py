"""Solve every score, from the last hand of a game back to the first."""

import json
import multiprocessing
import os
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from itertools import product
from pathlib import Path

from ..engine import Score
from ..strategy.chances import DamagedTable, Solution
from ..strategy.holdings import Floats
from ..strategy.layers import first_layer
from ..strategy.payoffs import Payoffs
from ..strategy.spot import Spot
from ..strategy.table import Policies, load_table, opening_to_bytes, read_table
from ..strategy.tree import MA, Node, hand_tree
from .cfr import Solver, best_responses
from .rounding import BITS_PER_POINT, rounded

ITERATIONS = 400
_CHECK_EVERY = 25
_GOOD_ENOUGH = 0.001  # Exploitability in points, at a close score.
_CLOSE_POINT = 0.08  # What a point is worth at a close score, as a chance to win.
_MOST_WORKERS = 8  # Each takes about 400 MB.


def solve(
    solution: Solution,
    *,
    iterations: int = ITERATIONS,
    on_score: Callable[[Score], object] = lambda _: None,
) -> None:
    """Write the solution's folder. Scores that it already holds, whole, are not solved again."""
    rules = solution.rules
    solution.folder.mkdir(parents=True, exist_ok=True)
    points = range(rules.target)
    waiting = sorted(product(points, points), key=sum, reverse=True)
    chances: dict[Score, float] = {}
    running: dict[Future[float], Score] = {}
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The workers fill the cores already.
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
    try:
        while waiting or running:
            for score in list(waiting):
                try:
                    payoffs = Payoffs.at(score, rules, lambda ma, dealer: chances[ma, dealer])
                except KeyError:
                    continue
                if len(running) < workers:
                    waiting.remove(score)
                    running[pool.submit(solve_score, solution, score, payoffs, iterations)] = score
            for done in wait(running, return_when=FIRST_COMPLETED).done:
                chances[running[done]] = done.result()
                on_score(running.pop(done))
    finally:
        pool.shutdown(cancel_futures=True)
    rows = [[chances[ma, dealer] for dealer in points] for ma in points]
    _write(solution.chances_path, json.dumps({**solution.label, "chances": rows}).encode() + b"\n")
    for score in chances:
        _add_opening(solution, score)


def solve_score(solution: Solution, score: Score, payoffs: Payoffs, iterations: int) -> float:
    """Write one score's table unless it is there, and return mà's chance to win from it."""
    settings = {"iterations": iterations, "payoffs": list(payoffs.chances.values())}
    try:
        header = read_table(solution, score).header
        if header.items() >= settings.items():
            return float(header["chance"])
    except DamagedTable:
        pass
    # Where the game is all but decided, errors cost less, and so get less time and fewer bytes.
    weight = min(max(payoffs.point / _CLOSE_POINT, 0.3), 1.5)
    solver = Solver(solution.rules, payoffs)
    while True:
        solver.iterate(min(_CHECK_EVERY, iterations - solver.iterations))
        strategy = solver.strategy()
        ma, dealer = best_responses(solution.rules, payoffs, strategy)
        if (ma + dealer) / 2 <= _GOOD_ENOUGH / weight or solver.iterations >= iterations:
            break
    chance = round(payoffs.chance(MA, (ma - dealer) / 2), 7)
    header = {**solution.label, "score": list(score), "chance": chance, **settings}
    codes = rounded(solution.rules, payoffs, strategy, BITS_PER_POINT * weight)
    _write(solution.table_path(score), Policies(header, codes).to_bytes())
    return chance


def _add_opening(solution: Solution, score: Score) -> None:
    """It needs every score's chance, and so comes last."""
    load_table.cache_clear()  # The file may be newer.
    if load_table(solution, score).opening:
        return
    root = Spot(solution, score, hand_tree(solution.rules), first_layer(solution.rules))
    path = solution.table_path(score)
    _write(path, path.read_bytes() + opening_to_bytes(_opening_values(root)))


def _opening_values(spot: Spot) -> Iterator[Floats]:
    yield spot.values
    for say, child in spot.node.says.items():
        if isinstance(child, Node):
            yield from _opening_values(spot.after(say))


def _write(path: Path, data: bytes) -> None:
    """An interruption leaves the whole file or none of it."""
    draft = path.with_suffix(".part")
    draft.write_bytes(data)
    draft.replace(path)
