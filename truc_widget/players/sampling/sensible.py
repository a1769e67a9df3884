"""The cards that a partner would not frown at."""

from ...engine import Card, View, side_of
from ...engine.public import possible_cards
from .proofs import top_unseen


def sensible_cards(view: View) -> list[Card]:
    """Weakest first: the weakest, and each card that does something more for the trick."""
    strength, hand = view.rules.strength, view.hand
    by_strength = {strength(card): card for card in reversed(hand.playable(view.cards))}
    lowest, *higher = (by_strength[key] for key in sorted(by_strength))
    if not hand.on_table:
        return [lowest, *higher]
    top = max(strength(card) for _, card in hand.on_table)
    last = len(hand.on_table) == view.rules.seats - 1
    if partner_ahead(view):
        follower = view.rules.next_seat(view.seat)
        threats = [] if last else [*map(strength, possible_cards(view, [follower]))]
        higher = [card for card in higher if strength(card) > top]
        return [lowest, *(c for c in higher if any(top <= t <= strength(c) for t in threats))]
    tied = hand.ahead is None
    cards = [lowest, *(card for card in higher if strength(card) >= top + tied)]
    winning = [card for card in cards if strength(card) > top]
    # One card that nothing can beat takes the trick as well as a better one.
    safe = [card for card in winning if last or strength(card) > top_unseen(view)]
    return [card for card in cards if card not in safe[1:]]


def partner_ahead(view: View) -> bool:
    ahead = view.hand.ahead
    return ahead is not None and side_of(ahead) == view.side
