"""Counting cards: how often a hand wins if nobody bets and both sides play their cards well."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations_with_replacement, pairwise
from math import comb, prod
from typing import NamedTuple

from ..engine import SIDES, Card, Rules, Seat, View, other
from ..engine.public import bands, known_strengths
from ..engine.rules.customs import Ties
from .open_hands import Held, OpenHands, Winners, relative, share


class _Position(NamedTuple):
    """A hand for two, less the cards held. Seat 0 is the player who is counting."""

    ties: Ties
    tricks: int
    ma: Seat
    leader: Seat
    lead: Held  # The card that awaits an answer, if any.
    winners: Winners


def card_odds(view: View) -> dict[Card, float]:
    """For a seat whose card is due: its chance to take the hand with each card."""
    return {card: hand_odds(view.after(view.seat, card)) for card in view.cards}


def hand_odds(view: View) -> float:
    """The seat's chance to take the hand against cards drawn at random from those unseen."""
    hand, me, strength = view.hand, view.seat, view.rules.strength
    if hand.outcome is not None:
        return share(hand.outcome.winner, me)
    mine = sorted(map(strength, view.cards))
    known, band = known_strengths(view), bands(view).__getitem__
    pile = list(_deck_strengths(view.rules))
    for card in {*view.cards, *(card for trick in view.tricks for _, card in trick.plays)}:
        pile.remove(strength(card))
    edges = [edge(pile, card) for card in known for edge in (bisect_left, bisect_right)]
    unseen = tuple(end - start for start, end in pairwise((0, *edges, len(pile))))
    position = _position(view, lambda card: band(strength(card)))
    return _odds(tuple(map(band, mine)), unseen, hand.cards_left(other(me)), position)


def takes_hand(view: View, theirs: Held) -> bool:
    """Whether the seat takes the hand against these strengths, with all cards face up."""
    return hand_shares(view, [theirs]) == [1]


def hand_shares(view: View, holdings: Iterable[Held]) -> list[float]:
    """Likewise against each: 1 if it takes the hand, 0 if it loses it, and a half if it is void."""
    strength, band = view.rules.strength, bands(view).__getitem__
    mine = tuple(sorted(band(strength(card)) for card in view.cards))
    position = _position(view, lambda card: band(strength(card)))
    return [_share(mine, tuple(map(band, theirs)), position) for theirs in holdings]


@lru_cache(maxsize=16)
def _deck_strengths(rules: Rules) -> Held:
    return tuple(sorted(map(rules.strength, rules.deck)))


def _position(view: View, strength: Callable[[Card], int]) -> _Position:
    hand, me = view.hand, view.seat
    leader = hand.on_table[0][0] if hand.on_table else hand.due
    lead = tuple(strength(card) for _, card in hand.on_table)
    ties, winners = view.rules.customs.ties, relative(hand.winners, me)
    return _Position(ties, view.rules.cards, int(hand.ma != me), int(leader != me), lead, winners)


@lru_cache(maxsize=20_000)
def _odds(mine: Held, unseen: Held, count: int, position: _Position) -> float:
    won = 0.0
    possible = [card for card, copies in enumerate(unseen) if copies]
    for theirs in combinations_with_replacement(possible, count):
        if part := _share(mine, theirs, position):
            won += part * prod(comb(unseen[card], theirs.count(card)) for card in set(theirs))
    return won / comb(sum(unseen), count)


@lru_cache(maxsize=30_000)
def _share(mine: Held, theirs: Held, position: _Position) -> float:
    ties, tricks, ma, leader, lead, winners = position
    face_up = OpenHands(len(SIDES), ma, ties, tricks)
    return share(face_up.taker([mine, theirs], leader, lead, winners), 0)
