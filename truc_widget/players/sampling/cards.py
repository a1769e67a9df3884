"""Choosing a card: the one that was asked for or promised, or else by the estimates."""

from ...engine import Card, CardResult, Sign, View
from .chances import SAMPLES, card_chances
from .proofs import sure_cards
from .requests import asked_to_play, gave_word
from .sensible import partner_ahead, sensible_cards

_WORTH_A_BETTER_CARD = 0.02
_WORTH_OVERTAKING = 0.1


def asked_card(view: View) -> Card | None:
    """The card that a partner asks for, unless it ends the hand worse than another would."""
    if not (asked := asked_to_play(view)):
        return None
    cards = sensible_cards(view)
    card = cards[0 if asked is Sign.PLAY_LOW else -1]
    results = [view.result_of(each) for each in cards]
    if CardResult.WINS_HAND in results and view.result_of(card) is not CardResult.WINS_HAND:
        return None
    thrown = view.result_of(card) is CardResult.LOSES_HAND and len(set(results)) > 1
    return None if thrown else card


def promised_card(view: View) -> Card | None:
    """Whoever tells a partner to play low takes the trick."""
    return sensible_cards(view)[-1] if gave_word(view, Sign.PLAY_LOW) else None


def best_card(view: View, samples: int = SAMPLES) -> Card:
    cards = sensible_cards(view)
    results = {card: view.result_of(card) for card in cards}
    if ending := [card for card in cards if results[card] is CardResult.WINS_HAND]:
        return ending[0]
    cards = [card for card in cards if results[card] is not CardResult.LOSES_HAND] or cards[:1]
    if len(cards) == 1:
        return cards[0]
    chances = card_chances(view, cards, samples)
    best = max(chances[card] for card in cards)
    if best == 1 and (sure := [card for card in sure_cards(view) if card in cards]):
        return min(sure, key=view.rules.strength)
    if best == 0 and view.hand.winners and view.hand.winners[0] != view.side:
        return cards[-1]  # The trick must not be lost, and the signs may have been false.
    margin = _WORTH_OVERTAKING * best if partner_ahead(view) else _WORTH_A_BETTER_CARD * best
    return next(card for card in cards if chances[card] >= best - margin)
