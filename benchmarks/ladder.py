"""Each player's win rate against the master: `python -m benchmarks.ladder [GAMES]`."""

import sys

from truc_widget import compete
from truc_widget.players import LADDER

GAMES = 1000


def main(games: int = GAMES) -> None:
    for name in ("random", *LADDER[:-1]):
        result = compete(name, "master", games=games)
        low, high = result.interval
        print(f"{name:8} {result.win_rate:6.1%}  ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
