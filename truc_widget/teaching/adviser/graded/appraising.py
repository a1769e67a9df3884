"""The appraisal that a position is graded by. Only here is its algorithm chosen."""

from functools import lru_cache

from ....engine import Rules, View
from ....players import Player
from ....players.roster import Character, with_known_habits
from ....players.rule_of_thumb import check_to_act
from ....strategy.chances import solution_for
from ....strategy.master.games import master_plays, schooling_for
from .estimated import GradedEstimate
from .grading import GradedAppraisal
from .solved import GradedSolution


def appraise(view: View, opponent: Player | None = None) -> GradedAppraisal:
    """Against best play, unless the opponent is a character whose habits are known."""
    check_to_act(view)
    if master_plays(view.rules):
        return _estimated(view, _never_refusing(opponent))
    return _solved(view, with_known_habits(opponent, view.rules))


def chance_before_deal(rules: Rules, ma_points: int, dealer_points: int) -> float:
    """Mà's, to win the game."""
    table = schooling_for(rules) if master_plays(rules) else solution_for(rules)
    return table.chances[ma_points][dealer_points]


def _never_refusing(opponent: Player | None) -> Character | None:
    if isinstance(opponent, Character) and opponent.sampler and opponent.sampler.style.accepts_all:
        return opponent
    return None


# They are slow to make and small to keep, and a review, its puzzles and a challenge share them.
_estimated = lru_cache(maxsize=200)(GradedEstimate)


@lru_cache(maxsize=8)
def _solved(view: View, opponent: Character | None) -> GradedSolution:
    return GradedSolution(view, _solved(view, None) if opponent else None, opponent)
