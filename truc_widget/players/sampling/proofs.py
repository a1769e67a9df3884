"""What is certain from the cards seen, whatever the others hold or do. No signal is trusted.

A stronger card never does worse in a trick, nor a better trick in a hand, so it is enough to try
the worst case. What these do not prove may still be so.
"""

from collections.abc import Sequence
from itertools import combinations, permutations

from ...engine import Card, Seat, Side, View, other, side_of
from ...engine.tricks import hand_winner
from .numbered_deck import numbered_deck

_NOTHING = -1


def sure_cards(view: View) -> list[Card]:
    """The seat's next cards that take the hand with no help from a partner."""
    strength = view.rules.strength
    tricks = view.rules.cards - len(view.hand.winners)
    theirs = _slots(view, view.rules.side_from(view.seat + 1))
    best = sorted(map(strength, view.unseen), reverse=True)[:theirs]
    worst_cases = [_last(order, tricks) for order in set(permutations(best))]
    found = []
    for order in permutations(view.cards):
        ours = _last([strength(card) for card in order], tricks)
        if order and all(_taker(view, ours, case) == view.side for case in worst_cases):
            found.append(order[0])
    return [card for card in view.hand.playable(view.cards) if card in found]


def surely_won(view: View) -> bool:
    if view.cards:
        return bool(sure_cards(view))
    waiting = _slots(view, view.rules.side_from(view.seat + 1))
    return _taker(view, [_NOTHING], _last([top_unseen(view)] * waiting, 1)) == view.side


def surely_lost(view: View) -> bool:
    """Even if a partner holds the best cards unseen, and the opponents the worst."""
    strength = view.rules.strength
    tricks = view.rules.cards - len(view.hand.winners)
    unseen = sorted(map(strength, view.unseen))
    theirs = _last(unseen[:1] * _slots(view, view.rules.side_from(view.seat + 1)), tricks)
    helps = _last(unseen[-1:] * _slots(view, view.rules.side_from(view.seat)[1:]), tricks)
    return all(
        _taker(view, list(map(max, _last(order, tricks), helps)), theirs) == other(view.side)
        for order in permutations(map(strength, view.cards))
    )


def top_unseen(view: View) -> int:
    """The strength of the best card that another seat may hold."""
    return max(map(view.rules.strength, view.unseen), default=_NOTHING)


def envit_surely_won(view: View) -> bool:
    ours, theirs = _count_bounds(view, view.seat), _count_bounds(view, view.seat + 1)
    return ours[0] > theirs[1]


def envit_surely_lost(view: View) -> bool:
    ours, theirs = _count_bounds(view, view.seat), _count_bounds(view, view.seat + 1)
    return theirs[0] > ours[1]


def _count_bounds(view: View, side: Seat) -> tuple[tuple[int, int], tuple[int, int]]:
    """The least and the most that a side counts, each with its place for a tie."""
    rules, deck = view.rules, numbered_deck(view.rules)
    assert rules.customs.envit
    unseen = deck.places(view.unseen)
    least, most = [], []
    for seat in rules.side_from(side):
        shown = (*view.hand.played(seat), *(view.cards if seat == view.seat else ()))
        low = rules.customs.envit.count(shown).value
        hidden = view.rules.cards - len(shown)
        pairs = [(min(a, b), max(a, b)) for a in deck.places(shown) for b in unseen if hidden]
        pairs += combinations(unseen, 2) if hidden > 1 else ()
        place = -((seat - view.ma) % rules.seats)
        least.append((low, place))
        most.append((max([low, *map(deck.pairs.__getitem__, pairs)]), place))
    return max(least), max(most)


def _slots(view: View, seats: Sequence[Seat]) -> int:
    """To how many more tricks any of these seats plays."""
    return max(map(view.hand.cards_left, seats), default=0)


def _last(cards: Sequence[int], tricks: int) -> list[int]:
    """A card for each trick left. Whoever has one too few has played to the open trick."""
    return [_NOTHING] * (tricks - len(cards)) + list(cards)


def _taker(view: View, ours: Sequence[int], theirs: Sequence[int]) -> Side | None:
    """Who takes the hand, if anyone, once each side adds these cards to the tricks left."""
    hand, side = view.hand, view.side
    winners, table = hand.winners, hand.on_table
    for pair in zip(ours, theirs, strict=True):
        tops = {side: pair[0], other(side): pair[1]}
        for seat, card in table:
            tops[side_of(seat)] = max(tops[side_of(seat)], view.rules.strength(card))
        tied = tops[side] == tops[other(side)]
        winners, table = (*winners, None if tied else max(tops, key=tops.__getitem__)), ()
        if taken := hand_winner(winners, hand.ma, view.rules.customs.ties, view.rules.cards):
            return taken.winner
    return other(side)
