"""The master's move and `advise`, beside Joana's move: `python -m benchmarks.advice_speed`.

Positions come from random play at random scores. "Cold" is a position met with nothing cached,
so its table is read first. "Warm" is a new position at a score whose table has been read.
"""

import random
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import psutil

import truc_widget as truc

HANDS = 40
MOVE_MS, ADVICE_MS, WORST_ADVICE_MS, MEGABYTES = 50, 100, 1000, 40


def positions() -> list[truc.View]:
    luck, views = random.Random(0), []
    for seed in range(HANDS):
        game = truc.Game(seed=seed, score=(luck.randrange(12), luck.randrange(12)))
        while game.turn is not None and game.hand_number == 0:
            views.append(game.view(game.turn))
            game = game.apply(luck.choice(game.legal_actions()[:-1]))
    return views


def milliseconds(ask: Callable[[truc.View], object], view: truc.View) -> float:
    start = time.process_time()
    ask(view)
    return 1000 * (time.process_time() - start)


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def main() -> int:
    from truc_widget.strategy.spot import spot_at
    from truc_widget.strategy.table import load_table
    from truc_widget.teaching.adviser.solved import grading
    from truc_widget.words import catalog

    views, master, advise = positions(), truc.player("master"), truc.advise
    against = partial(advise, opponent="quim")
    catalog.catalog()
    bare = megabytes()  # With numpy and our own code loaded, but no table.
    print(f"First move of a process {milliseconds(master, views[0]):7.1f} ms")
    times: dict[str, list[float]] = {}
    most = bare
    for view in views:
        for name, ask in (("Master", master), ("Advise", advise), ("Against Quim", against)):
            load_table.cache_clear()
            for state in ("cold", "warm"):
                spot_at.cache_clear()
                grading._appraised.cache_clear()
                grading._against.cache_clear()
                times.setdefault(f"{name}, {state}", []).append(milliseconds(ask, view))
    for view in views:  # As in a game, with the caches left to fill.
        advise(view)
        most = max(most, megabytes())
    times["Joana (baseline)"] = [milliseconds(truc.player("joana"), view) for view in views]
    for name, spent in times.items():
        ratio = median(spent) / median(times["Joana (baseline)"])
        print(
            f"{name:18} median {median(spent):6.2f} ms ({ratio:5.1f}×), worst {max(spent):6.1f} ms"
        )
    print(f"Memory added {most - bare:.1f} MB to {bare:.1f} MB, over {len(views)} positions")
    advising = times["Advise, cold"], times["Against Quim, cold"]
    met = (
        max(times["Master, cold"]) <= MOVE_MS
        and max(map(median, advising)) <= ADVICE_MS
        and max(map(max, advising)) <= WORST_ADVICE_MS
        and most - bare <= MEGABYTES
    )
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
