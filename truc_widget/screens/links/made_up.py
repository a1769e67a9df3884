"""Cards for the other seats of a shared position, drawn from a view and so never the real ones."""

from itertools import chain, combinations
from random import Random

from ...engine import Card, Seat, View
from ...engine.claims import claims_by
from ...engine.unshown import fits

_TRIES = 300  # For cards that a seat's gestures are true of. They may have been lies.

Cards = tuple[Card, ...]


def made_up_deal(view: View) -> list[Cards] | None:
    """By seat. They fit an announced envit and a forced card, and if possible the signs seen."""
    luck, free, paid = Random(0), list(view.unseen), view.hand.envit.paid
    deal = {view.seat: tuple(filter(None, view.dealt.cards[view.seat]))}
    others = (seat for seat in range(view.rules.seats) if seat != view.seat)
    for seat in sorted(others, key=lambda seat: not (paid and paid.seat == seat)):
        luck.shuffle(free)
        played, left = view.hand.played(seat), view.hand.cards_left(seat)
        drawn = (tuple(luck.sample(free, left)) for _ in range(_TRIES))
        signalled = (cards for cards in drawn if _as_signalled(view, seat, played + cards))
        ways = chain(signalled, combinations(free, left))
        found = next((cards for cards in ways if fits(played + cards, seat, view.hand)), None)
        if found is None:
            return None
        deal[seat] = played + found
        free = [card for card in free if card not in found]
    return [deal[seat] for seat in sorted(deal)]


def _as_signalled(view: View, seat: Seat, dealt: Cards) -> bool:
    return all(claim.true_of(dealt) for claim in claims_by(view, seat))
