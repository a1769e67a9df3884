"""Dealing the unseen cards again and again, in ways that fit what a seat knows."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from math import comb
from random import Random
from typing import NamedTuple

from ...engine import CARDS_EACH, Rules, Seat, Side, View
from ...engine.luck import draw
from .claims import Claims, Ways, claims_of
from .pack import Places, pack_of

_TRIES = 4


class Known(NamedTuple):
    """All that a view says about the cards. Nothing else goes into an estimate."""

    rules: Rules
    seat: Seat
    ma: Seat
    held: Places
    played: tuple[Places, ...]  # By seat.
    unseen: Places
    claims: tuple[Claims, ...]  # The partner's first, since those count most.
    leader: Seat
    on_table: tuple[int, ...]  # Strengths.
    winners: tuple[Side | None, ...]
    best_count: int | None  # Of the envit, once it has been announced.


def known_in(view: View) -> Known:
    rules, hand = view.rules, view.hand
    pack, seats = pack_of(rules), range(rules.seats)
    held = pack.places(view.cards)
    played = tuple(pack.places(hand.played(seat)) for seat in seats)
    unseen = tuple(sorted(set(range(len(rules.deck))).difference(held, *played)))
    others = sorted(set(seats) - {view.seat}, key=lambda seat: (seat != view.partner, seat))
    claims = tuple(claims_of(view, seat, unseen) for seat in others)
    leader = hand.on_table[0][0] if hand.on_table else hand.due
    table = tuple(rules.strength(card) for _, card in hand.on_table)
    count = hand.envit.paid.count if hand.envit.paid else None
    return Known(
        rules, view.seat, hand.ma, held, played, unseen, claims, leader, table, hand.winners, count
    )


def sampled_deals(known: Known, samples: int) -> Iterator[list[list[int]]]:
    """The cards that each seat still holds. The luck comes from the cards seen, and no more."""
    dealer = _Dealer(known)
    for _ in range(samples):
        # A count that was announced is easier to test than to deal.
        for _ in range(_TRIES):
            hands = dealer.deal()
            if known.best_count is None or dealer.best_count(hands) == known.best_count:
                break
        yield hands


class _Dealer:
    def __init__(self, known: Known) -> None:
        self._known, self._pack = known, pack_of(known.rules)
        # Of `Random`, only `random` is promised to stay the same in every Python.
        self._luck = Random(draw(known.seat, f"sample/{known.held}/{known.played}")).random
        self._room = [CARDS_EACH - len(cards) for cards in known.played]
        self._needs = [(each, ways) for each in known.claims for ways in each.cards]
        self._needs += [(each, each.count) for each in known.claims if each.count]
        self._filling = sorted(known.claims, key=lambda each: not each.plain)

    def deal(self) -> list[list[int]]:
        """First the cards that are claimed, and then any."""
        known, luck, room = self._known, self._luck, self._room
        hands: list[list[int]] = [[] for _ in room]
        hands[known.seat] += known.held
        pool = list(known.unseen)
        for each, ways in self._needs:
            for place in self._one_of(ways, each, hands[each.seat], pool):
                pool.remove(place)
                hands[each.seat].append(place)
        for each in self._filling:
            hand = hands[each.seat]
            if each.plain:
                signed = self._pack.signed
                plain = [place for place in pool if place not in signed]
                while plain and len(hand) < room[each.seat]:
                    hand.append(plain.pop(int(luck() * len(plain))))
                    pool.remove(hand[-1])
            while len(hand) < room[each.seat]:
                hand.append(pool.pop(int(luck() * len(pool))))
        return hands

    def best_count(self, hands: list[list[int]]) -> int:
        pairs = zip(hands, self._known.played, strict=True)
        return max(self._pack.count((*held, *played)) for held, played in pairs)

    def _one_of(self, ways: Ways, claims: Claims, hand: list[int], pool: list[int]) -> Places:
        """Cards that bear a claim out. None if another claim has taken them."""
        space, free = self._room[claims.seat] - len(hand), set(pool)
        if hand:
            ways = tuple(tuple(place for place in way if place not in hand) for way in ways)
        fits = [way for way in ways if len(way) <= space and free.issuperset(way)]
        if claims.plain:
            fits = [way for way in fits if self._pack.signed.isdisjoint(way)] or fits
        if not fits:
            return ()
        # A way that takes fewer cards is part of more hands.
        totals = list(accumulate(comb(len(pool) - len(way), space - len(way)) for way in fits))
        return fits[bisect_right(totals, int(self._luck() * totals[-1]))]
