"""`truc solve` and `truc exploit`. The solver is imported late: it is slow to load."""

import multiprocessing
from pathlib import Path
from tempfile import TemporaryFile
from typing import NoReturn

from truc_widget.cli.terminal import say, tell
from truc_widget.engine.errors import TrucError
from truc_widget.engine.rules import CATALAN, rules
from truc_widget.hosting.process import on_stop
from truc_widget.strategy.chances import Solution, solution_for
from truc_widget.strategy.master.games import master_plays
from truc_widget.strategy.tree import DEALER, MA
from truc_widget.words.catalog import catalog

FOLDER = "truc-tables"


def to_solve(folder: Path | None, named: str | None) -> Solution:
    if folder is None:
        asked = rules(named or CATALAN.id)
        is_default = not (asked.needs_naming or asked.by_the_house)
        folder = Path(FOLDER if is_default else f"{FOLDER}-{asked.id}")
    return _solution_in(folder, named)


def to_exploit(folder: Path | None, named: str | None) -> Solution:
    game = _solution_in(folder, named).rules if folder else rules(named or CATALAN.id)
    if master_plays(game):
        raise TrucError("cannot_exploit", text=game.id)
    return Solution(game, folder) if folder else solution_for(game)


def _solution_in(folder: Path, named: str | None) -> Solution:
    """A folder holds one game, which need not be named again."""
    from truc_widget.strategy.table import rules_stored_in

    stored = rules_stored_in(folder)
    game = rules(named or stored or CATALAN.id)
    if stored not in (None, game.id):
        raise TrucError("other_tables", path=str(folder), text=stored)
    if game.partners or (game.customs.envit and not master_plays(game)):
        raise TrucError("cannot_solve", text=game.id)
    return Solution(game, folder)


def solve(solution: Solution) -> None:
    try:
        import numba  # noqa: F401
    except ImportError as problem:
        raise TrucError("needs_numba", problem=str(problem)) from problem

    path = str(solution.folder.resolve())
    on_stop(_stop_workers)
    try:
        solution.folder.mkdir(parents=True, exist_ok=True)
        (_train if master_plays(solution.rules) else _solve_scores)(solution, path)
    except OSError as problem:
        raise TrucError("cannot_write_tables", path=path, problem=problem.strerror) from problem


def _solve_scores(solution: Solution, path: str) -> None:
    from tqdm import tqdm

    from truc_widget.solver import scores

    tell("solver.solving", path=path)
    try:
        with tqdm(total=solution.rules.target**2, unit=say("solver.unit")) as bar:
            scores.solve(solution, on_score=lambda _: bar.update())
    except KeyboardInterrupt:
        tell("solver.stopped")
        raise
    tell("solver.solved", path=path)


def _train(schooling: Solution, path: str) -> None:
    from tqdm import tqdm

    from truc_widget.solver.master import training

    TemporaryFile(dir=schooling.folder).close()  # Nothing else is written until the very end.
    tell("solver.training", path=path)
    with tqdm(total=training.STEPS, unit=say("solver.step")) as bar:
        training.save(training.train(schooling.rules, training.STEPS, bar.update), schooling)
    tell("solver.trained", path=path)


def _stop_workers() -> NoReturn:
    """Left alone, each would first finish its score."""
    for worker in multiprocessing.active_children():
        worker.kill()
    raise KeyboardInterrupt


def exploit(solution: Solution) -> None:
    from tqdm import tqdm

    from truc_widget.solver import adversary

    total = len(solution.chances) ** 2
    with tqdm(total=total, unit=say("solver.unit"), leave=False, disable=None) as bar:
        verdict = adversary.exploit(solution, on_score=lambda _: bar.update())
    shares = {
        "both": verdict.win_rate,
        "ma": verdict.wins_as(MA),
        "dealer": verdict.wins_as(DEALER),
    }
    tell("solver.adversary", **{key: catalog().percent(p, 3) for key, p in shares.items()})
    gap, (ma, dealer) = verdict.widest_gap
    tell("solver.gap", gap=f"{gap:.5f}", ma=ma, dealer=dealer)
