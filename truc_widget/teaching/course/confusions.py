"""The likely confusion behind a wrong answer."""

from ...engine import Card, View
from ..explanations.voice import Voice

_FIRST_COURT = 10


def card_confusion(weaker: Card, stronger: Card, voice: Voice) -> list[str]:
    """For someone who took `weaker` to be the better card."""
    if not voice.order_in_words:
        return _in_another_order(weaker, stronger, voice)
    if weaker.rank == stronger.rank:
        return [voice.say("confusion.suits", card=weaker)]
    beats = voice.say("confusion.beats", card=stronger, against=weaker)
    if voice.words.has(own := voice.rules.dialect.form(voice.words, "confusion.order")):
        return [beats, voice.say(own)]  # The sentences below are about the Spanish deck.
    if stronger.rank < weaker.rank:
        key = "court" if weaker.rank >= _FIRST_COURT else "pips"
    else:
        key = "ace" if weaker.rank == 1 else "three" if stronger.rank == 3 else "numbers"
    return [beats, voice.say(f"confusion.{key}", card=weaker)]


def _in_another_order(weaker: Card, stronger: Card, voice: Voice) -> list[str]:
    rules = voice.rules
    if rules.strength(weaker) == rules.strength(stronger):
        return [voice.say("confusion.equals", card=weaker, against=stronger)]
    lines = [voice.say("confusion.beats", card=stronger, against=weaker)]
    if rules.rung(weaker) == weaker:
        return [*lines, voice.say("confusion.own_places")] if stronger in rules.ranking else lines
    if rules.ranks.count(weaker.rank) > 1:
        return [*lines, voice.say("confusion.plain", card=weaker)]
    return [*lines, voice.say("confusion.lifted")] if stronger in rules.ranking else lines


def partner_confusion(view: View, card: Card, voice: Voice) -> list[str]:
    """For someone who spent a card on a trick that their partner was taking."""
    cheapest = min(view.cards, key=view.rules.strength)
    if view.partner is None or view.hand.ahead != view.partner or card == cheapest:
        return []
    return [voice.about(view.partner, "confusion.overtook", card=card)]


def card_play_confusion(view: View, card: Card, voice: Voice) -> list[str]:
    """Why playing this card threw the trick or the hand away."""
    strength, lead = view.rules.strength, view.hand.lead
    next_trick_decides = None in view.hand.winners and view.rules.customs.ties.settle
    if next_trick_decides and strength(card) < max(map(strength, view.cards)):
        return [voice.say("confusion.held_back", card=max(view.cards, key=strength))]
    if lead is None:
        return []
    winners = sorted((c for c in view.cards if strength(c) > strength(lead)), key=strength)
    if card not in winners and (winners or card.rank > lead.rank):
        return card_confusion(card, lead, voice)
    cheapest = winners[0] if winners else min(view.cards, key=strength)
    if strength(card) > strength(cheapest) and not view.ties(card):
        key = "confusion.overpaid" if winners else "confusion.wasted"
        return [voice.say(key, card=card, cheaper=cheapest, lead=lead)]
    return []


def let_trick_go(view: View, card: Card, saving: list[Card]) -> bool:
    """The card is plainly lower than the lead, so it was no slip in the ranking, but a choice."""
    strength, lead = view.rules.strength, view.hand.lead
    if lead is None or None in view.hand.winners or card.rank > lead.rank:
        return False
    return strength(card) < strength(lead) < min(map(strength, saving))
