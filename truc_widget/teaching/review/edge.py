"""What knowing an opponent's habits is worth before the cards are dealt."""

from functools import lru_cache

from ...engine import Rules, Score, Seat
from ...players.policies import policy_of
from ...players.roster import Character
from ...strategy.chances import solution_for
from ...strategy.tree import MA
from ...strategy.walk import Walk


@lru_cache(maxsize=512)
def edge_against(opponent: Character, rules: Rules, score: Score, seat: Seat) -> float:
    """In the chance to win the game, over one hand. Mà is seat 0, and comes first in `score`."""
    solution = solution_for(rules)
    payoffs, for_ma = solution.payoffs(score), solution.chances[score[0]][score[1]]
    value = Walk(seat, payoffs.value, policy_of(opponent, score)).whole_hand(rules)
    return payoffs.chance(seat, value) - (for_ma if seat == MA else 1 - for_ma)
