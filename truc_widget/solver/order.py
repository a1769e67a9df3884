"""The order in which a game's scores can be worked out, from its last hand back to its first."""

from itertools import product

from ..engine import Rules, Score
from ..strategy.payoffs import twin

Twins = tuple[Score, ...]


def last_to_first(rules: Rules) -> list[Twins]:
    """A hand leads only to scores that are listed before its own, or if void to its twin.

    Where hands can be void, twins come together. Otherwise each score comes alone.
    """
    points = range(rules.target)

    def progress(score: Score) -> tuple[int, int]:
        """Loose points can be wiped out, but only by a new long."""
        return sum(rules.amount(side).longs for side in score), sum(score)

    scores = sorted(product(points, points), key=progress, reverse=True)
    if not rules.customs.ties.may_void:
        return [(score,) for score in scores]
    return [tuple(sorted({score, twin(score)})) for score in scores if score <= twin(score)]
