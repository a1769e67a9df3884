"""Each date's hand. Links and stored goes name only the date, so nothing here may ever change."""

from datetime import date
from functools import cache
from pathlib import Path

from ...engine import Game, Score, Seat

SEEDS = Path(__file__).with_name("seeds.txt")
FIRST_DAY = date(2026, 1, 1)
SCORE: Score = (0, 0)  # Always, so that one table of the solution grades every hand.
SEAT: Seat = 0
OPPONENT = "joana"  # She bluffs and can be bluffed, and a seed keeps her moves in every release.


def dealt(seed: int) -> Game:
    """With its opponent's name, which says whom the moves are graded against."""
    return Game(seed=seed, score=SCORE).named(("", OPPONENT))


def hand_of(day: date) -> Game:
    """After the last seed comes the first again."""
    seeds = _seeds()
    return dealt(int(seeds[(day - FIRST_DAY).days % len(seeds)]))


def is_over(game: Game) -> bool:
    return game.hand_number > 0


@cache
def _seeds() -> list[str]:
    return SEEDS.read_text(encoding="ascii").split()
