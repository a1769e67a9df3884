"""What a seat's cards can do for certain, against every holding that is still possible."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from ...engine import Card, Hand, Seat, View, other
from ...engine.public import bands, possible_holdings
from ..holdings import Holding

Cards = tuple[Card, ...]
Cases = Callable[[Iterable[bool]], bool]


class Prospects:
    """The seat learns the other's cards only as they are played."""

    def __init__(self, view: View, holdings: Collection[Holding] = ()) -> None:
        """The possible `holdings` save time, for a caller that has listed them."""
        self._seat, self._cards, hand = view.seat, view.cards, view.hand
        self._hand = Hand(view.rules, hand.ma, hand.due, hand.tricks)  # With no bets in the way.
        strength, band = view.rules.strength, bands(view)
        holdings = holdings or {
            tuple(sorted(map(strength, held))) for held in possible_holdings(view, other(view.seat))
        }
        stand_ins = {band[strength(card)]: card for card in view.unseen}
        self._theirs = {tuple([stand_ins[band[level]] for level in held]) for held in holdings}

    def sure(self, card: Card | None = None) -> bool:
        """Whether it takes the hand however the other plays, if it starts with this card."""
        return self._starting(card, all)

    def alive(self, card: Card | None = None) -> bool:
        return self._starting(card, any)

    def _starting(self, card: Card | None, cases: Cases) -> bool:
        if card is None:
            return _takes(self._hand, self._seat, self._cards, self._theirs, cases)
        hand = self._hand.after(self._seat, card)
        return _takes(hand, self._seat, _without(self._cards, card), self._theirs, cases)


@lru_cache(maxsize=8)
def certain_result(view: View) -> bool | None:
    """Whether the seat takes the hand, or None if that is still open."""
    prospects = Prospects(view)
    if prospects.sure():
        return True
    return None if prospects.alive() else False


def _takes(hand: Hand, seat: Seat, mine: Cards, theirs: set[Cards], cases: Cases) -> bool:
    if hand.outcome:
        return hand.outcome.winner == seat
    if hand.due == seat:
        return any(
            _takes(hand.after(seat, card), seat, _without(mine, card), theirs, cases)
            for card in hand.playable(mine)
        )
    left: dict[Card, set[Cards]] = {}
    for held in theirs:
        for card in hand.playable(held):
            left.setdefault(card, set()).add(_without(held, card))
    return cases(
        _takes(hand.after(other(seat), card), seat, mine, rest, cases)
        for card, rest in left.items()
    )


def _without(cards: Cards, card: Card) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
