"""The best play that a bot's moves are set against, and the rules for which we can have it."""

from functools import lru_cache

from ...engine import SIDES, InvalidSetup, Rules, Score
from ...strategy.afresh import solved_afresh
from ...strategy.chances import SOLUTIONS
from ...strategy.layers import Ranges, first_layer
from ...strategy.payoffs import Payoffs
from ...strategy.table import load_table
from ...strategy.tree import hand_tree
from ...strategy.walk import Policy

MOST_STRENGTHS, _MOST_CALLS = 5, 2  # With three cards each, so that solving takes a few seconds.
_ITERATIONS = {1: 300, 3: 100}  # By the number of cards.


def best_play_for(rules: Rules, score: Score) -> Policy:
    """A solved game's is stored. A small game's is worked out, for the points of one hand."""
    if rules.partners or rules.customs.envit or rules.customs.best_card_after_tie:
        raise InvalidSetup("leaks_game", text=rules.id)
    for solution in SOLUTIONS.values():
        if _hand_of(rules, score) == _hand_of(solution.rules, score):
            return load_table(solution, score).policy
    if is_large(rules):
        raise InvalidSetup("leaks_size", text=rules.id, limit=MOST_STRENGTHS)
    return _solved(rules)


def is_large(rules: Rules) -> bool:
    too_many = len(rules.ranking) > MOST_STRENGTHS or len(rules.calls) > _MOST_CALLS
    return too_many and not rules.one_card


def _hand_of(rules: Rules, score: Score) -> tuple[object, ...]:
    """Equal for rules under which a hand at this score is dealt and played alike."""
    return rules.deck, rules.ranking, hand_tree(rules, score)


@lru_cache(maxsize=4)
def _solved(rules: Rules) -> Policy:
    layer, worth = first_layer(rules), Payoffs.for_points(rules).value
    ranges: Ranges = dict.fromkeys(SIDES, layer.deck.dealt)
    return solved_afresh(hand_tree(rules), layer, ranges, worth, _ITERATIONS[rules.cards])
