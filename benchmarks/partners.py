"""The bots in the duel's relatives: `python -m benchmarks.partners [PART [GAMES]]`.

The parts are random, signals, early and speed. It exits with 1 if a figure misses its floor.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from statistics import median
from time import process_time

import truc_widget as truc
from truc_widget.engine import FAMILY, Game, Rules, View
from truc_widget.players import PLAYERS, take_turn, with_signals
from truc_widget.players.sampling import chances
from truc_widget.teaching.adviser import adviser_for
from truc_widget.words.catalog import catalog

AGAINST_RANDOM = 0.8
WORST_MOVE, WORST_HINT = 0.2, 0.15  # Seconds.
_TIMED = ("joana", "quim", "biel", "pau")
_DECISIONS_A_GAME = 2


def against_random(games: int = 200) -> bool:
    results = [truc.compete("joana", "random", games=games, rules=rules) for rules in FAMILY]
    for rules, result in zip(FAMILY, results, strict=True):
        _show(f"{rules.id}: joana against random", result)
    return all(result.interval[0] >= AGAINST_RANDOM for result in results)


def signals(games: int = 1000) -> bool:
    return _against_silence("joana", games).interval[0] > 0.5


def early_signals(games: int = 300) -> bool:
    """Biel signals all that he holds at the deal. There is no floor for that."""
    _against_silence("biel", games)
    return True


def _against_silence(name: str, games: int) -> truc.MatchResult:
    silent = truc.player(name, silent=True)
    result = truc.compete(name, silent, games=games, rules=truc.rules("cafe-4"))
    _show(f"cafe-4: {name} against {silent.__name__}", result)
    return result


def speed(games: int = 100) -> bool:
    """The baseline is Joana's median move in the Catalan duel."""
    count, joana = games * _DECISIONS_A_GAME, PLAYERS["joana"]
    baseline = median(_seconds(joana, view) for view in islice(_views(truc.CATALAN), 10 * count))
    print(f"baseline {1000 * baseline:.3f} ms")
    met = True
    for rules in FAMILY:
        views = list(islice(_views(rules), count))
        for label, work, most in ("move", joana, WORST_MOVE), ("hint", _hint, WORST_HINT):
            times = [_seconds(work, view) for view in views]
            middle, worst = median(times), max(times)
            print(
                f"{rules.id:12} {label}: median {1000 * middle:4.1f} ms, worst {1000 * worst:5.1f}"
                f" ms ({middle / baseline:.0f} and {worst / baseline:.0f} times the baseline)"
            )
            met &= worst <= most
    return met


def _views(rules: Rules) -> Iterator[View]:
    bots = [PLAYERS[name] for name in _TIMED[: rules.seats]]
    for seed in range(sys.maxsize):
        game = Game(seed=seed, rules=rules)
        while (seat := game.turn) is not None:
            game = with_signals(game, bots)
            yield game.view(seat)
            game = take_turn(game, bots[seat])


def _hint(view: View) -> object:
    hint = adviser_for(view.rules).hint(view, None)
    return hint.why(catalog()), hint.numbers(catalog())


def _seconds(work: Callable[[View], object], view: View) -> float:
    chances.forget()
    start = process_time()
    work(view)
    return process_time() - start


def _show(label: str, result: truc.MatchResult) -> None:
    low, high = result.interval
    print(f"{label:36} {result.win_rate:6.1%}  ({low:.1%} to {high:.1%}) in {result.games} games")


def main(part: str = "", *games: str) -> int:
    parts = {"random": against_random, "signals": signals, "early": early_signals, "speed": speed}
    if part and part not in parts:
        sys.exit(__doc__)
    met = [measure(*map(int, games)) for name, measure in parts.items() if part in ("", name)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
