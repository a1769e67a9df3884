"""The best play that a bot's moves are set against, and the rules for which we can have it."""

from functools import lru_cache

from ...engine import CATALAN, SIDES, InvalidSetup, Rules, Score
from ...strategy.afresh import solved_afresh
from ...strategy.chances import SHIPPED
from ...strategy.layers import Ranges, first_layer
from ...strategy.payoffs import Payoffs
from ...strategy.table import load_table
from ...strategy.tree import hand_tree
from ...strategy.walk import Policy

MOST_STRENGTHS, _MOST_CALLS = 5, 2  # With three cards each, so that solving takes a few seconds.
_ITERATIONS = {1: 300, 3: 100}  # By the number of cards.


def best_play_for(rules: Rules, score: Score) -> Policy:
    """The duel's is stored. A small game's is worked out, for one hand played for its points."""
    if not _played_as_the_duel(rules):
        raise InvalidSetup("leaks_game", text=rules.id)
    if _hand_of(rules) == _hand_of(SHIPPED.rules):
        return load_table(SHIPPED, score).policy
    too_large = len(rules.ranking) > MOST_STRENGTHS or len(rules.calls) > _MOST_CALLS
    if too_large and not rules.one_card:
        raise InvalidSetup("leaks_size", text=rules.id, limit=MOST_STRENGTHS)
    return _solved(rules)


def _hand_of(rules: Rules) -> tuple[object, ...]:
    return rules.cards, rules.deck, rules.ranking, rules.stakes


def _played_as_the_duel(rules: Rules) -> bool:
    """Whether a first hand has the shape of `hand_tree`."""
    own, duel = rules.customs, CATALAN.customs
    starts_on_last_point = own.last_point and rules.target == 1
    extras = rules.partners or own.envit or own.best_card_after_tie or starts_on_last_point
    return not extras and (own.ties, own.calls) == (duel.ties, duel.calls)


@lru_cache(maxsize=4)
def _solved(rules: Rules) -> Policy:
    layer, worth = first_layer(rules), Payoffs.for_points(rules).value
    ranges: Ranges = dict.fromkeys(SIDES, layer.deck.dealt)
    return solved_afresh(hand_tree(rules), layer, ranges, worth, _ITERATIONS[rules.cards])
