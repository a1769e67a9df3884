"""The likely confusion behind a wrong answer."""

from itertools import pairwise

from ...engine import CATALAN, Card, Rule, View, other
from ...engine.events import Played
from ..voice import Voice

_FIRST_COURT = 10


def card_confusion(weaker: Card, stronger: Card, voice: Voice) -> list[str]:
    """For someone who took `weaker` to be the better card."""
    if weaker.rank == stronger.rank:
        return [voice.say("confusion.suits", card=weaker)]
    if stronger.rank < weaker.rank:
        key = "court" if weaker.rank >= _FIRST_COURT else "pips"
    else:
        key = "ace" if weaker.rank == 1 else "three" if stronger.rank == 3 else "numbers"
    return [
        voice.say("confusion.beats", card=stronger, against=weaker),
        voice.say(f"confusion.{key}", card=weaker),
    ]


def card_play_confusion(steps: list[View], voice: Voice) -> list[str]:
    """The first of the seat's replies in these steps that lost a trick or wasted a card."""
    strength = CATALAN.strength
    for before, after in pairwise(steps):
        move, lead = after.hand.events[len(before.hand.events)], before.hand.lead
        if not (isinstance(move, Played) and move.seat == before.seat and lead):
            continue
        card = move.action
        winners = sorted((c for c in before.cards if strength(c) > strength(lead)), key=strength)
        if card not in winners and (winners or card.rank > lead.rank):
            return card_confusion(card, lead, voice)
        cheapest = winners[0] if winners else min(before.cards, key=strength)
        if strength(card) > strength(cheapest) and card.rank != lead.rank:
            key = "confusion.overpaid" if winners else "confusion.wasted"
            return [voice.say(key, card=card, cheaper=cheapest, lead=lead)]
    return []


def hand_confusion(steps: list[View], voice: Voice) -> list[str]:
    """Why a hand that could have been won was lost."""
    end = steps[-1]
    outcome = end.hand.outcome
    if outcome and outcome.winner == other(end.seat) and outcome.rule in (Rule.FOLD, Rule.CONCEDE):
        return [voice.say("confusion.gave_up")]
    return card_play_confusion(steps, voice) or [voice.say("confusion.other_order")]
