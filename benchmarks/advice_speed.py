"""A hint and the master's move, beside release 0.1's: `python -m benchmarks.advice_speed`.

Each of the 144 scores gives two positions of random play. The first is "cold": nothing about its
score has been read. The second is "warm". Each release has its own process, and they take turns.
"""

import argparse
import io
import multiprocessing
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from statistics import median

import psutil

ROOT = Path(__file__).parents[1]
RELEASE = "db7d37b"
ASKS = "Master", "Advise", "Against Quim"
MOST_OF_RELEASE, MOVE_MS, ADVICE_MS, WORST_ADVICE_MS, MOST_MB = 0.5, 50, 100, 1000, 40


def use_source(folder: str) -> None:
    sys.path.insert(0, folder)


def cold_and_warm(ask: str, score: tuple[int, int]) -> tuple[float, float]:
    """Milliseconds of processor time."""
    import truc_widget as truc  # Only now is it known whose.

    luck, views = random.Random(str(score)), []
    for _ in range(10):
        game = truc.Game(seed=luck.randrange(10**6), score=score)
        while game.turn is not None and game.hand_number == 0:
            views.append(game.view(game.turn))
            game = game.apply(luck.choice(game.legal_actions()[:-1]))
    answer = {
        "Master": truc.player("master"),
        "Advise": truc.advise,
        "Against Quim": lambda view: truc.advise(view, opponent="quim"),
    }[ask]

    def timed(view: truc.View) -> float:
        start = time.process_time()
        answer(view)
        return 1000 * (time.process_time() - start)

    return timed(luck.choice(views)), timed(luck.choice(views))


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def measure(ask: str, folders: list[str]) -> tuple[list[list[tuple[float, float]]], float]:
    """Each folder's times, and the megabytes that the first one gains after its first answers."""
    spawn = multiprocessing.get_context("spawn")
    workers = [ProcessPoolExecutor(1, spawn, use_source, (folder,)) for folder in folders]
    turns, memory = [], []
    for score in product(range(12), repeat=2):
        turns.append([worker.submit(cold_and_warm, ask, score).result() for worker in workers])
        memory.append(workers[0].submit(megabytes).result())
    for worker in workers:
        worker.shutdown()
    # The first turn also loads the code.
    return [list(times) for times in zip(*turns[1:], strict=True)], max(memory) - memory[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", default=RELEASE, help="the commit to compare with")
    command = ["git", "archive", parser.parse_args().release, "truc_widget"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    targets = {}
    with tempfile.TemporaryDirectory() as old, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(old)
        print(f"{'Milliseconds':20}{'median':>8}{'worst':>8}{'release':>9}{'ratio':>7}")
        for ask in ASKS:
            (now, then), gained = measure(ask, [str(ROOT), old])
            for place, state in enumerate(("cold", "warm")):
                ours, theirs = [each[place] for each in now], [each[place] for each in then]
                middle, worst, ratio = median(ours), max(ours), median(ours) / median(theirs)
                print(f"{f'{ask}, {state}':20}{middle:8.1f}{worst:8.1f}", end="")
                print(f"{median(theirs):9.1f}{ratio:7.2f}")
                if ask == "Master":
                    targets[f"{ask}, {state}, at most {MOVE_MS} ms"] = worst <= MOVE_MS
                else:
                    quick = middle <= ADVICE_MS and worst <= WORST_ADVICE_MS
                    targets[f"{ask}, {state}, {ADVICE_MS} ms or {WORST_ADVICE_MS} at worst"] = quick
                if (ask, state) == ("Advise", "cold"):
                    targets["Cold advice in half the release's time"] = ratio <= MOST_OF_RELEASE
            targets[f"{ask} gains {gained:.0f} MB, at most {MOST_MB}"] = gained <= MOST_MB
    for target, met in targets.items():
        print(f"{target}: {'met' if met else 'MISSED'}")
    return int(not all(targets.values()))


if __name__ == "__main__":
    sys.exit(main())
