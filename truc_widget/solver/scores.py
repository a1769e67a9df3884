"""Solve every score, from the last hand of a game back to the first."""

import json
import multiprocessing
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from pathlib import Path
from statistics import fmean

from ..engine import SIDES, Score
from ..strategy.chances import DamagedTable, Solution
from ..strategy.holdings import Floats
from ..strategy.layers import first_layer
from ..strategy.payoffs import Payoffs
from ..strategy.spot import Spot
from ..strategy.table import Policies, load_table, opening_to_bytes, read_own_table
from ..strategy.tree import MA, Node, hand_tree
from ..strategy.walk import Following
from .effort import Effort, effort_for
from .order import Twins, last_to_first
from .rounding import rounded
from .sharing import Lenders
from .twins import solved_together

_MOST_WORKERS = 8  # Each takes about 400 MB, and twice that for Put.

Chances = dict[Score, float]


def solve(
    solution: Solution,
    *,
    effort: Effort | None = None,
    on_score: Callable[[Score], object] = lambda _: None,
) -> None:
    """Write the solution's folder. Scores that it already holds, whole, are not solved again."""
    rules = solution.rules
    effort = effort or effort_for(rules)
    solution.folder.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The workers fill the cores already.
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
    try:
        jobs = _Jobs(solution, effort, pool, on_score)
        for twins in last_to_first(rules):
            jobs.start(twins)
        points = range(rules.target)
        rows = [[jobs.chance((ma, dealer)) for dealer in points] for ma in points]
    finally:
        pool.shutdown(cancel_futures=True)
    stored: dict[str, object] = {**solution.label, "chances": rows}
    if shared := jobs.shared():
        stored["shared"] = shared
    _write(solution.chances_path, json.dumps(stored).encode() + b"\n")
    if effort.openings:
        for score in jobs.payoffs:
            _add_opening(solution, score)


class _Jobs:
    """Scores are begun in one order, so that which of them share a table never depends on luck."""

    def __init__(
        self,
        solution: Solution,
        effort: Effort,
        pool: Executor,
        on_score: Callable[[Score], object],
    ) -> None:
        self.solution, self.effort, self.pool, self.on_score = solution, effort, pool, on_score
        self.lenders = Lenders(solution.rules, effort.alike)
        self.payoffs: dict[Score, Payoffs] = {}
        self.borrowers: list[Score] = []
        self.futures: dict[Score, Future[Chances]] = {}

    def chance(self, score: Score) -> float:
        """It waits until that score is solved."""
        return self.futures[score].result()[score]

    def start(self, twins: Twins) -> None:
        unlike = {}
        for score in twins:
            payoffs = self.payoffs[score] = self._first_payoffs(score)
            if lender := self.lenders.nearest(score, payoffs):
                self.futures[lender].result()
                self.borrowers.append(score)
                self._track(score, self.pool.submit(borrow, self.solution, score, payoffs, lender))
            else:
                unlike[score] = payoffs
        if unlike:
            job = self.pool.submit(solve_twins, self.solution, unlike, self.effort)
            for score, payoffs in unlike.items():
                self.lenders.add(score, payoffs)
                self._track(score, job)

    def shared(self) -> list[list[int]]:
        """Each borrower and its lender. A score that was solved after it may be nearer."""
        lent = ((s, self.lenders.nearest(s, self.payoffs[s])) for s in sorted(self.borrowers))
        return [[*score, *lender] for score, lender in lent if lender]

    def _track(self, score: Score, job: Future[Chances]) -> None:
        def report(_: object) -> None:
            if not (job.cancelled() or job.exception()):
                self.on_score(score)

        self.futures[score] = job
        job.add_done_callback(report)

    def _first_payoffs(self, score: Score) -> Payoffs:
        """To begin with, a void hand is put halfway between winning and losing a plain one."""
        rules = self.solution.rules
        payoffs = Payoffs.without_void(score, rules, lambda *later: self.chance(later))
        if not rules.customs.ties.may_void:
            return payoffs
        return payoffs.with_void(fmean(payoffs.chances[seat, rules.stakes[0]] for seat in SIDES))


def borrow(solution: Solution, score: Score, payoffs: Payoffs, lender: Score) -> Chances:
    """Mà's chance when both seats play by the lender's table."""
    policy = read_own_table(solution, lender).policy
    value = Following(MA, payoffs.value, policy, policy).whole_hand(solution.rules, score)
    return {score: round(payoffs.chance(MA, value), 7)}


def solve_twins(solution: Solution, payoffs: dict[Score, Payoffs], effort: Effort) -> Chances:
    """Write their tables unless they are there, and return mà's chance to win from each."""
    settings = {
        score: {"iterations": effort.iterations, "payoffs": own.decided}
        for score, own in payoffs.items()
    }
    try:
        headers = {score: read_own_table(solution, score).header for score in payoffs}
        if all(headers[score].items() >= settings[score].items() for score in payoffs):
            return {score: float(header["chance"]) for score, header in headers.items()}
    except DamagedTable:
        pass
    rules, chances = solution.rules, {}
    for score, solving in solved_together(rules, payoffs, effort).items():
        chance = chances[score] = round(solving.chance, 7)
        header = {**solution.label, "score": list(score), "chance": chance, **settings[score]}
        prices = solving.effort.prices
        codes = rounded(rules, score, solving.solver.payoffs, solving.strategy, prices)
        _write(solution.table_path(score), Policies(header, codes).to_bytes())
    return chances


def _add_opening(solution: Solution, score: Score) -> None:
    """It needs every score's chance, and so comes last."""
    load_table.cache_clear()  # The file may be newer.
    if load_table(solution, score).opening:
        return
    root = Spot(solution, score, hand_tree(solution.rules, score), first_layer(solution.rules))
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
