"""A move's grade against one kind of opponent. It looks at value lost, never at the outcome."""

from enum import StrEnum
from functools import lru_cache

from ....engine import Action, Card, Say, View, other
from ....players import Player
from ....players.policies import policy_of
from ....players.roster import Character
from ....players.rule_of_thumb import check_to_act
from ....strategy.appraisal import Appraisal, AppraisalAgainst, Option
from ....strategy.spot import Rival, tree_seat

# In points at the score in hand, so that a blunder is a blunder in a lopsided game too.
NEAR_EQUAL = 0.06  # Above the noise of the solution.
_NOTHING = 0.01
MISTAKE = 0.25
_BLUNDER = 0.6
_IN_THE_MIX = 0.1


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def fine(self) -> bool:
        return self in (Grade.BEST, Grade.GOOD)

    @property
    def serious(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


_appraised = lru_cache(maxsize=4)(Appraisal)


def appraise(view: View, opponent: Player | None = None) -> Appraisal:
    """Against best play, unless the opponent is a character whose habits are known."""
    check_to_act(view)
    if isinstance(opponent, Character) and opponent.readable:
        return _against(view, opponent)
    return _appraised(view)


@lru_cache(maxsize=4)
def _against(view: View, opponent: Character) -> Appraisal:
    return AppraisalAgainst(_appraised(view), Rival(other(tree_seat(view)), policy_of, opponent))


def same_move(one: Action, another: Action) -> bool:
    """Cards of one rank are one move."""
    if isinstance(one, Card) and isinstance(another, Card):
        return one.rank == another.rank
    return one == another


def share(appraisal: Appraisal, action: Action) -> float:
    """How often best play makes this move, with either card of a pair."""
    return sum(o.frequency for a, o in appraisal.options.items() if same_move(a, action))


def ranked(appraisal: Appraisal) -> list[Option]:
    """Best first: by how often best play makes the move, and then by value."""

    def merit(option: Option) -> tuple[float, bool, float]:
        playing_on = option.sensible and option.action is not Say.CONCEDE
        return round(share(appraisal, option.action), 3), playing_on, option.win_chance

    return sorted(appraisal.options.values(), key=merit, reverse=True)


def mix(appraisal: Appraisal) -> list[Option]:
    """The different moves that best play really makes here, the commonest first."""
    moves: list[Option] = []
    for option in ranked(appraisal):
        fresh = not any(same_move(option.action, move.action) for move in moves)
        if fresh and (not moves or share(appraisal, option.action) >= _IN_THE_MIX):
            moves.append(option)
    return moves


def grade_on(appraisal: Appraisal, action: Action) -> Grade:
    """On this basis alone. The grade that people see is the `Verdict`'s, which weighs both.

    No move is a slip while one that wins less often passes, unless it throws the hand away.
    """
    best, options = mix(appraisal), appraisal.options.values()
    cost = appraisal.options[action].cost

    def is_best(move: Action) -> bool:
        return any(same_move(move, option.action) for option in best)

    if appraisal.throws_away(action):
        return Grade.MISTAKE if cost < _BLUNDER else Grade.BLUNDER
    if is_best(action):
        return Grade.BEST
    # No noise excuses a move that is senseless whatever the opponent holds.
    passing = (
        o
        for o in options
        if o.cost <= (NEAR_EQUAL if o.sensible else _NOTHING) or is_best(o.action)
    )
    if cost <= max(option.cost for option in passing):
        return Grade.GOOD
    return Grade.SLIP if cost < MISTAKE else Grade.MISTAKE if cost < _BLUNDER else Grade.BLUNDER
