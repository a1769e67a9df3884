"""Choosing a card: by the estimates, among the cards that a partner would not frown at."""

from ...engine import Card, CardResult, Sign, View, side_of
from .chances import SAMPLES, card_chances
from .heeding import asked_to_play, gave_word
from .proofs import sure_cards, top_unseen

_WORTH_A_BETTER_CARD = 0.02
_WORTH_OVERTAKING = 0.1


def sensible_cards(view: View) -> list[Card]:
    """Weakest first: the weakest, and each card that does something more for the trick."""
    strength, hand = view.rules.strength, view.hand
    by_strength = {strength(card): card for card in reversed(hand.playable(view.cards))}
    lowest, *higher = (by_strength[key] for key in sorted(by_strength))
    if not hand.on_table:
        return [lowest, *higher]
    top = max(strength(card) for _, card in hand.on_table)
    last = len(hand.on_table) == view.rules.seats - 1
    if _partner_ahead(view):
        threats = [] if last else [strength(card) for card in view.unseen]
        higher = [card for card in higher if strength(card) > top]
        return [lowest, *(c for c in higher if any(top <= t <= strength(c) for t in threats))]
    tied = hand.ahead is None
    cards = [lowest, *(card for card in higher if strength(card) >= top + tied)]
    winning = [card for card in cards if strength(card) > top]
    # One card that nothing can beat takes the trick as well as a better one.
    safe = [card for card in winning if last or strength(card) > top_unseen(view)]
    return [card for card in cards if card not in safe[1:]]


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
    chances = card_chances(view, samples)
    best = max(chances[card] for card in cards)
    if best == 1 and (sure := [card for card in sure_cards(view) if card in cards]):
        return min(sure, key=view.rules.strength)
    if best == 0 and view.hand.winners and view.hand.winners[0] != view.side:
        return cards[-1]  # The trick must not be lost, and the signs may have been false.
    margin = _WORTH_OVERTAKING * best if _partner_ahead(view) else _WORTH_A_BETTER_CARD * best
    return next(card for card in cards if chances[card] >= best - margin)


def _partner_ahead(view: View) -> bool:
    ahead = view.hand.ahead
    return ahead is not None and side_of(ahead) == view.side
