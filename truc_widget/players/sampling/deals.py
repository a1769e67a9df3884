"""Dealing the unseen cards again and again, in ways that fit what a seat knows."""

from bisect import bisect_right
from collections.abc import Iterator, Set
from itertools import accumulate
from math import comb, prod
from random import Random
from typing import NamedTuple

from ...engine import Rules, Seat, Side, View
from ...engine.luck import draw
from ...engine.public import Places, narrowed_holdings
from .claims import Claims, Ways, claims_of
from .numbered_deck import numbered_deck

_TRIES = 4
_TRIES_A_CLAIM = 30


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
    narrowed: tuple[tuple[Seat, Ways], ...]  # All that a seat can hold, if a count says so.


def known_in(view: View) -> Known:
    rules, hand = view.rules, view.hand
    deck, seats = numbered_deck(rules), range(rules.seats)
    held = deck.places(view.cards)
    played = tuple(deck.places(hand.played(seat)) for seat in seats)
    unseen = tuple(sorted(set(range(len(rules.deck))).difference(held, *played)))
    others = sorted(set(seats) - {view.seat}, key=lambda seat: (seat != view.partner, seat))
    claims = tuple(claims_of(view, seat, unseen) for seat in others)
    leader = hand.on_table[0][0] if hand.on_table else hand.due
    table = tuple(rules.strength(card) for _, card in hand.on_table)
    narrowed = tuple(narrowed_holdings(view).items())
    tricks = leader, table, hand.winners
    return Known(rules, view.seat, hand.ma, held, played, unseen, claims, *tricks, narrowed)


def sampled_deals(known: Known, samples: int) -> Iterator[list[list[int]]]:
    """The cards that each seat still holds. The luck comes from the cards seen, and no more."""
    dealer = _Dealer(known)
    for _ in range(samples):
        for _ in range(_TRIES):
            hands = dealer.deal()
            if dealer.keeps(hands):
                break
        yield hands


class _Dealer:
    def __init__(self, known: Known) -> None:
        self._known, self._deck = known, numbered_deck(known.rules)
        # Of `Random`, only `random` is promised to stay the same in every Python.
        self._luck = Random(draw(known.seat, f"sample/{known.held}/{known.played}")).random
        self._room = [known.rules.cards - len(cards) for cards in known.played]
        listed = [(seat, self._as_claimed(seat, holdings)) for seat, holdings in known.narrowed]
        self._listed = sorted(listed, key=lambda each: len(each[1]))
        free = [each for each in known.claims if each.seat not in dict(listed)]
        needs = [(each.seat, ways) for each in free for ways in each.cards]
        needs += [(each.seat, each.envit) for each in free if each.envit]
        self._needs = [(seat, ways, self._weights(seat, ways)) for seat, ways in needs]
        self._plain = [each.seat for each in free if each.plain]
        self._others = [each.seat for each in known.claims]

    def deal(self) -> list[list[int]]:
        """First the hands that can be listed, then the cards that are claimed, and then any."""
        known, luck, room = self._known, self._luck, self._room
        hands: list[list[int]] = [[] for _ in room]
        hands[known.seat] += known.held
        pool = list(known.unseen)
        for seat, holdings in self._listed:
            hands[seat] += self._one_of(holdings, set(pool))
            for place in hands[seat]:
                pool.remove(place)
        for seat, ways, weights in self._needs:
            hand = hands[seat]
            # Other claims may have taken a way's cards, or its room. One that never fits is false.
            for _ in range(_TRIES_A_CLAIM):
                way = ways[bisect_right(weights, luck() * weights[-1])]
                new = [place for place in way if place in pool]
                if len(hand) + len(new) <= room[seat] and all(p in new or p in hand for p in way):
                    hand += new
                    for place in new:
                        pool.remove(place)
                    break
        for seat in self._plain:
            hand, signed = hands[seat], self._deck.signed
            plain = [place for place in pool if place not in signed]
            while plain and len(hand) < room[seat]:
                hand.append(plain.pop(int(luck() * len(plain))))
                pool.remove(hand[-1])
        for seat in self._others:
            hand = hands[seat]
            for _ in range(room[seat] - len(hand)):
                hand.append(pool.pop(int(luck() * len(pool))))
        return hands

    def keeps(self, hands: list[list[int]]) -> bool:
        """A hand with two 3s bears out a wink in two ways, and is dealt twice too often."""
        fits = (sum(map(set(hands[seat]).issuperset, ways)) for seat, ways, _ in self._needs)
        times = prod(filter(None, fits))
        return times == 1 or self._luck() * times < 1

    def _as_claimed(self, seat: Seat, holdings: Ways) -> Ways:
        """Those that bear out the signs. A sign that none bears out is false."""
        for claims in self._known.claims:
            if claims.seat != seat:
                theirs = {place for ways in claims.cards if len(ways) == 1 for place in ways[0]}
                holdings = _without(holdings, theirs)
                continue
            for ways in filter(None, (*claims.cards, claims.envit)):
                true = (held for held in holdings if any(map(set(held).issuperset, ways)))
                holdings = tuple(true) or holdings
            if claims.plain:
                holdings = _without(holdings, self._deck.signed)
        return holdings

    def _one_of(self, holdings: Ways, pool: set[int]) -> Places:
        """However few fit, one is found at once. Empty if other seats have taken them all."""
        for _ in range(_TRIES if holdings else 0):
            if pool.issuperset(held := holdings[int(self._luck() * len(holdings))]):
                return held
        left = [held for held in holdings if pool.issuperset(held)]
        return left[int(self._luck() * len(left))] if left else ()

    def _weights(self, seat: Seat, ways: Ways) -> list[int]:
        """Running totals. A way that takes fewer cards is part of more hands."""
        unseen, room = len(self._known.unseen), self._room[seat]
        return list(accumulate(comb(unseen - len(way), room - len(way)) for way in ways))


def _without(holdings: Ways, cards: Set[int]) -> Ways:
    """Or all of them, if each has one of these cards."""
    return tuple(filter(cards.isdisjoint, holdings) if cards else ()) or holdings
