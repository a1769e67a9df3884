"""Cards for the other seats of a shared position, drawn from a view and so never the real ones."""

from collections.abc import Iterator
from itertools import chain, combinations
from random import Random

from ...engine import CARDS_EACH, Card, Seat, View
from ...engine.claims import claims_by

_TRIES = 300  # For cards that a seat's gestures are true of. They may have been lies.

Cards = tuple[Card, ...]


def made_up_deal(view: View) -> list[Cards] | None:
    """By seat. They fit an announced envit and a forced card, and if possible the signs seen."""
    luck, free, paid = Random(0), list(view.unseen), view.hand.envit.paid
    deal = {view.seat: tuple(filter(None, view.dealt.cards[view.seat]))}
    others = (seat for seat in range(view.rules.seats) if seat != view.seat)
    for seat in sorted(others, key=lambda seat: not (paid and paid.seat == seat)):
        luck.shuffle(free)
        left = view.hand.cards_left(seat)
        drawn = (tuple(luck.sample(free, left)) for _ in range(_TRIES))
        signalled = (cards for cards in drawn if _as_signalled(view, seat, cards))
        found = next(_fitting(view, seat, chain(signalled, combinations(free, left))), None)
        if found is None:
            return None
        deal[seat] = view.hand.played(seat) + found
        free = [card for card in free if card not in found]
    return [deal[seat] for seat in sorted(deal)]


def _as_signalled(view: View, seat: Seat, cards: Cards) -> bool:
    dealt = view.hand.played(seat) + cards
    return all(claim.true_of(dealt) for claim in claims_by(view, seat))


def _fitting(view: View, seat: Seat, ways: Iterator[Cards]) -> Iterator[Cards]:
    rules, hand, played = view.rules, view.hand, view.hand.played(seat)
    envit, paid = rules.customs.envit, hand.envit.paid
    forced = rules.customs.best_card_after_tie and hand.winners[:1] == (None,)
    for cards in ways:
        second = played[1] if forced and len(played) == CARDS_EACH - 1 else None
        if second and rules.strength(cards[0]) > rules.strength(second):
            continue
        if envit and paid and paid.count is not None:
            over = envit.count(played + cards).value - paid.count
            earlier = (seat - view.ma) % rules.seats < (paid.seat - view.ma) % rules.seats
            if over > 0 or (seat == paid.seat if over else earlier):
                continue
        yield cards
