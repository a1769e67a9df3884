"""What is certain from all that is public, whatever the others hold or do. No signal is trusted.

A stronger card never does worse in a trick, nor a better trick in a hand, so it is enough to try
the worst case. What these do not prove may still be so.
"""

from collections.abc import Callable, Sequence
from itertools import combinations, permutations
from operator import ge, le

from ...engine import Card, Seat, Side, View, other, side_of
from ...engine.public import narrowed_holdings, possible_cards
from ...engine.tricks import hand_winner
from .numbered_deck import numbered_deck

_NOTHING = -1

Strengths = tuple[int, ...]


def sure_cards(view: View) -> list[Card]:
    """The seat's next cards that take the hand with no help from a partner."""
    strength = view.rules.strength
    tricks = view.rules.cards - len(view.hand.winners)
    orders = {order for best in _their_best(view) for order in permutations(best)}
    worst_cases = [_last(order, tricks) for order in orders]
    found = []
    for order in permutations(view.cards):
        ours = _last([strength(card) for card in order], tricks)
        if order and all(_taker(view, ours, case) == view.side for case in worst_cases):
            found.append(order[0])
    return [card for card in view.hand.playable(view.cards) if card in found]


def surely_won(view: View) -> bool:
    if view.cards:
        return bool(sure_cards(view))
    return all(_taker(view, [_NOTHING], _last(best, 1)) == view.side for best in _their_best(view))


def surely_lost(view: View) -> bool:
    """Even if a partner holds the best cards that it can, and the opponents the worst."""
    strength = view.rules.strength
    tricks = view.rules.cards - len(view.hand.winners)
    partners = view.rules.side_from(view.seat)[1:]
    helps = _last([_top(view, partners)] * _slots(view, partners), tricks)
    ours = [
        list(map(max, _last(order, tricks), helps))
        for order in permutations(map(strength, view.cards))
    ]
    # Whatever the opponents hold, and in whichever order they happen to play it.
    theirs = {order for worst in _their_worst(view) for order in permutations(worst)}
    return all(
        _taker(view, order, _last(case, tricks)) == other(view.side)
        for case in theirs
        for order in ours
    )


def certain_result(view: View) -> bool | None:
    """Whether the seat's side takes the hand, or None if that is still open."""
    if surely_won(view):
        return True
    return False if surely_lost(view) else None


def top_unseen(view: View) -> int:
    """The strength of the best card that another seat may hold."""
    return _top(view, [seat for seat in range(view.rules.seats) if seat != view.seat])


def _top(view: View, seats: Sequence[Seat]) -> int:
    return max(map(view.rules.strength, possible_cards(view, seats)), default=_NOTHING)


def _their_best(view: View) -> list[Strengths]:
    """The opponents can do no better than with one of these, a card to a trick."""
    opponents = view.rules.side_from(view.seat + 1)
    if listed := _listed(view, opponents):
        return _unbeaten(listed, ge)
    strengths = sorted(map(view.rules.strength, possible_cards(view, opponents)), reverse=True)
    return [tuple(strengths[: _slots(view, opponents)])]


def _their_worst(view: View) -> list[Strengths]:
    opponents = view.rules.side_from(view.seat + 1)
    if listed := _listed(view, opponents):
        return _unbeaten(listed, le)
    # For each trick, the least that the stronger of those who play to it can add.
    lows = {seat: map(view.rules.strength, possible_cards(view, [seat])) for seat in opponents}
    slots = _slots(view, opponents)
    to_every_trick = (seat for seat in opponents if view.hand.cards_left(seat) == slots)
    return [(max(min(lows[seat], default=_NOTHING) for seat in to_every_trick),) * slots]


def _listed(view: View, seats: Sequence[Seat]) -> set[Strengths]:
    """Each hand by strength, where only one of these seats has cards and it has a limit."""
    holding = [seat for seat in seats if view.hand.cards_left(seat)]
    holdings = narrowed_holdings(view).get(holding[0], ()) if len(holding) == 1 else ()
    strength = numbered_deck(view.rules).strengths.__getitem__
    return {tuple(sorted(map(strength, held))) for held in holdings}


def _unbeaten(hands: set[Strengths], as_far: Callable[[int, int], bool]) -> list[Strengths]:
    """Those that no other hand outdoes card for card, upwards or downwards."""
    kept: list[Strengths] = []
    for hand in sorted(hands, reverse=as_far is ge):
        if not any(all(map(as_far, rival, hand)) for rival in kept):
            kept.append(hand)
    return kept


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
