"""Random play with a view at each decision, beside RLCard: `python -m benchmarks.random_play`."""

import random
import sys
import time
from collections.abc import Callable
from statistics import median

import rlcard

import truc_widget as truc

ROUNDS = 9
SECONDS = 0.5
FLOOR = 1.0


def truc_game(luck: random.Random) -> int:
    game, decisions = truc.Game(seed=luck.randrange(10**9)), 0
    while (seat := game.turn) is not None:
        *actions, _concede = game.view(seat).legal_actions
        game = game.apply(luck.choice(actions))
        decisions += 1
    return decisions


LEDUC = rlcard.make("leduc-holdem", config={"seed": 0})


def leduc_game(luck: random.Random) -> int:
    (state, _), decisions = LEDUC.reset(), 0
    while not LEDUC.is_over():
        state, _ = LEDUC.step(luck.choice(list(state["legal_actions"])))
        decisions += 1
    return decisions


def rate(play: Callable[[random.Random], int], luck: random.Random) -> float:
    """Decisions a second of processor time, dealing included."""
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        decisions += play(luck)
    return decisions / spent


def main() -> int:
    luck = random.Random(0)
    # In turns, so that a change in the machine's load falls on both.
    rounds = [(rate(truc_game, luck), rate(leduc_game, luck)) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"Truc          {ours:8,.0f} decisions a second")
    print(f"RLCard Leduc  {theirs:8,.0f} decisions a second")
    print(f"Ratio         {ours / theirs:8.2f} (at least {FLOOR})")
    return int(ours / theirs < FLOOR)


if __name__ == "__main__":
    sys.exit(main())
