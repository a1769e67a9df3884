"""The choices that need no judgement, so that he never leaves them to the network."""

from ...engine import Card, Say, View
from ...engine.endings import endings
from .prospects import Prospects, certain_result


def proved_answer(view: View) -> Say | None:
    """To a call of the truc: the better of yes and no, if it is so whatever the other holds."""
    hand = view.hand
    if hand.open_call is None or hand.envit.caller is not None:
        return None
    if len(hand.winners) < view.rules.cards - 1:
        return None
    if (takes := certain_result(view)) is None:
        return None
    costs_no_more = endings(view, Say.ACCEPT).as_good_as(endings(view, Say.FOLD))
    return Say.ACCEPT if takes or costs_no_more else Say.FOLD


def cards_instead(view: View) -> dict[Card, Card]:
    """For each reply that leaves no way to take the hand, the cheapest one that leaves some."""
    replies = [card for card in view.cards if view.result_of(card)]
    if len(replies) < 2:
        return {}
    hopeful = [*filter(Prospects(view).alive, replies)]
    if not hopeful:
        return {}
    cheapest = min(hopeful, key=view.rules.strength)
    return {card: cheapest for card in replies if card not in hopeful}
