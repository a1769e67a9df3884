"""`python -m benchmarks.master [RULES ...]`. Each ± is a 95% interval."""

import argparse
import gc
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from statistics import fmean, median, stdev

import numpy as np

from truc_widget import compete, player
from truc_widget.engine import Rules, View
from truc_widget.engine.rules import rules
from truc_widget.players.bots import Mix, Player
from truc_widget.strategy.chances import Solution
from truc_widget.strategy.master.appraisal import MasterAppraisal
from truc_widget.strategy.master.games import SCHOOLINGS
from truc_widget.strategy.master.player import Master
from truc_widget.strategy.master.stored import load_master
from truc_widget.teaching.adviser import adviser_for

from . import calibration, exploiting

MASTER, JOANA = player("master"), player("joana")
_MOST_SEEN = 25_000  # Of Joana's answers, for her likeness.
_SHARPER = 5  # What is won from him is measured with less luck, so this many times fewer deals do.
_SIZES = {"hints": 200, "positions": 3000, "games": 2000, "deals": 750, "hinted": 0}
_FIRST_HINT = """
import sys, time
import truc_widget as truc
from truc_widget.teaching.adviser import adviser_for
game = truc.Game(rules=truc.rules(sys.argv[1]), seed=1)
start = time.process_time()
adviser_for(game.rules).hint(game.view(game.turn), None)
assert "numba" not in sys.modules
print(time.process_time() - start)
"""


def match(master: Master, games: int) -> list[tuple[View, Mix]]:
    """It gives an even sample of Joana's answers."""
    seen = []

    def joana(view: View) -> Mix:
        seen.append((view, JOANA(view)))
        return seen[-1][1]

    gc.disable()  # With so many games alive, it would take much of the time and find nothing.
    _play("against Joana", MASTER, joana, games, master.rules)
    gc.enable()
    return seen[:: 1 + len(seen) // _MOST_SEEN]


def follow_hints(master: Master, games: int) -> None:
    adviser = adviser_for(master.rules)
    _play("by his hints", lambda view: adviser.hint(view, None).action, JOANA, games, master.rules)


def _play(name: str, one: Player, two: Player, games: int, game: Rules) -> None:
    result = compete(one, two, games=games, rules=game)
    low, high = result.interval
    print(f"  {name}: {result.win_rate:.1%} of {result.games} ({low:.1%} to {high:.1%})")


def exploit(master: Master, seen: list[tuple[View, Mix]], deals: int) -> None:
    views, likeness = [view for view, _ in seen], exploiting.likeness(master, seen)
    hers = exploiting.won_from(master, likeness, JOANA, exploiting.scores_in(views, deals))
    his = exploiting.won_from_master(master, MASTER, exploiting.scores_in(views, deals // _SHARPER))
    for name, gains in (("Joana", hers), ("El Mestre", his)):
        print(f"  won from {name}: {_mean(gains)} points a hand, in {2 * len(gains)} hands")


def calibrate(master: Master, positions: int) -> None:
    dice, tenths = np.random.default_rng(0), [[] for _ in range(10)]
    for game in islice(calibration.turns(master, MASTER), positions):
        options = MasterAppraisal(game.view(game.turn)).options.values()
        advised = max(options, key=lambda option: option.frequency)
        won = calibration.won_after(master, game, advised.action, dice)
        tenths[min(int(10 * advised.win_chance), 9)].append(100 * (won - advised.win_chance))
    for tenth, gaps in enumerate(tenths):
        if len(gaps) > 1:
            span = f"{10 * tenth} to {10 * tenth + 10}%"
            print(f"  won less stated, {span}: {_mean(gaps)} points, in {len(gaps)} positions")


def time_hints(master: Master, hints: int) -> None:
    """In the processor's time. Set OPENBLAS_NUM_THREADS=1, or idle threads count too."""
    adviser, times = adviser_for(master.rules), []
    for game in islice(calibration.turns(master, MASTER), hints):
        start = time.process_time()
        adviser.hint(game.view(game.turn), None)
        times.append(1000 * (time.process_time() - start))
    first = subprocess.check_output([sys.executable, "-c", _FIRST_HINT, master.rules.id])
    print(f"  {hints} hints: median {median(times):.0f} ms, worst {max(times):.0f} ms")
    print(f"  the first, with loading numpy and his file: {1000 * float(first):.0f} ms")


def _mean(values: list[float]) -> str:
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="A size of 0 leaves a measure out.")
    parser.add_argument("rules", nargs="*", type=rules, default=[*SCHOOLINGS])
    parser.add_argument("--folder", type=Path, help="what `truc solve` made, for one game")
    for name, size in _SIZES.items():
        parser.add_argument(f"--{name}", type=int, default=size)
    asked = parser.parse_args()
    for game in asked.rules:
        print(game.id, flush=True)
        if asked.folder:
            SCHOOLINGS[game] = Solution(game, asked.folder)
        master = load_master(SCHOOLINGS[game])
        if asked.hints:  # First, before there are thousands of old games to collect.
            time_hints(master, asked.hints)
        if asked.positions:
            calibrate(master, asked.positions)
        if asked.games:
            seen = match(master, asked.games)
            if asked.deals:
                exploit(master, seen, asked.deals)
        if asked.hinted:
            follow_hints(master, asked.hinted)


main()
