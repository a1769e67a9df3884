"""Dealing the unseen cards again and again, in ways that fit what a seat knows."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ...engine import CARDS_EACH, Rules, Seat, Side, View
from ...engine.luck import draw
from .claims import Claims, claims_of
from .pack import Places, pack_of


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
    return Known(
        rules, view.seat, hand.ma, held, played, unseen, claims, leader, table, hand.winners
    )


def sampled_deals(known: Known, samples: int) -> Iterator[list[list[int]]]:
    """The cards that each seat still holds. The luck comes from the cards seen, and no more."""
    # Of `Random`, only `random` is promised to stay the same in every Python.
    luck = Random(draw(known.seat, f"sample/{known.held}/{known.played}")).random
    signed = pack_of(known.rules).signed
    room = [CARDS_EACH - len(cards) for cards in known.played]
    needs = [(each, ways) for each in known.claims for ways in each.cards]
    needs += [(each, each.count) for each in known.claims if each.count]
    filling = sorted(known.claims, key=lambda each: not each.plain)
    for _ in range(samples):
        hands: list[list[int]] = [[] for _ in room]
        hands[known.seat] += known.held
        pool = list(known.unseen)
        for each, ways in needs:
            hand = hands[each.seat]
            lacking = ([place for place in way if place not in hand] for way in ways)
            space = room[each.seat] - len(hand)
            fits = [way for way in lacking if len(way) <= space and all(p in pool for p in way)]
            if each.plain and ways is each.count:
                fits = [way for way in fits if signed.isdisjoint(way)] or fits
            for place in fits[int(luck() * len(fits))] if fits else ():
                pool.remove(place)
                hand.append(place)
        for each in filling:
            hand = hands[each.seat]
            if each.plain:
                plain = [place for place in pool if place not in signed]
                while plain and len(hand) < room[each.seat]:
                    hand.append(plain.pop(int(luck() * len(plain))))
                    pool.remove(hand[-1])
            while len(hand) < room[each.seat]:
                hand.append(pool.pop(int(luck() * len(pool))))
        yield hands
