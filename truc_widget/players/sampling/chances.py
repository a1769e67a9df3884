"""Estimates: in how many sampled deals a side takes the hand, or has the best count."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...engine import Card, View, side_of
from ...engine.public import counter
from ..open_hands import Held, OpenHands, share
from .deals import Known, known_in, sampled_deals
from .numbered_deck import numbered_deck
from .sensible import sensible_cards

SAMPLES = 40
_FOR_ENVIT = 2  # Times as many, for a count is quicker than a hand played out.


class EnvitChances(NamedTuple):
    side: float
    alone: float  # That the seat's own count beats both opponents'.


def card_chances(view: View, cards: Iterable[Card], samples: int = SAMPLES) -> dict[Card, float]:
    """For a seat whose card is due: its side's chance to take the hand with each of these."""
    known = known_in(view)
    return {card: _chance(known, view.rules.strength(card), samples) for card in cards}


def hand_chance(view: View, samples: int = SAMPLES) -> float:
    if view.hand.due == view.seat:
        return max(card_chances(view, sensible_cards(view), samples).values())
    return _chance(known_in(view), None, samples)


def envit_chances(view: View, samples: int = SAMPLES) -> EnvitChances:
    return _envit_chances(known_in(view), samples * _FOR_ENVIT)


def forget() -> None:
    """So that the next estimate is worked out afresh, as timing it needs."""
    for kept in (_deals, _chance, _envit_chances):
        kept.cache_clear()


@lru_cache(maxsize=16)
def _deals(known: Known, samples: int) -> Counter[tuple[Held, ...]]:
    strength = numbered_deck(known.rules).strengths.__getitem__
    return Counter(
        tuple([tuple(sorted(map(strength, cards))) for cards in deal])
        for deal in sampled_deals(known, samples)
    )


@lru_cache(maxsize=256)
def _chance(known: Known, card: int | None, samples: int) -> float:
    """If the seat plays this strength now; None if another's card is due."""
    rules, side = known.rules, side_of(known.seat)
    taker = OpenHands(rules.seats, known.ma, rules.customs.ties, rules.cards).taker
    held = sorted(map(numbered_deck(rules).strengths.__getitem__, known.held))
    table = known.on_table
    if card is not None:
        held.remove(card)
        table += (card,)
    won = 0.0
    for deal, times in _deals(known, samples).items():
        hands = list(deal)
        hands[known.seat] = tuple(held)
        won += times * share(taker(hands, known.leader, table, known.winners), side)
    return won / samples


@lru_cache(maxsize=256)
def _envit_chances(known: Known, samples: int) -> EnvitChances:
    count, rules = counter(known.rules), known.rules
    ours, theirs = rules.side_from(known.seat), rules.side_from(known.seat + 1)
    side = alone = 0
    for deal in sampled_deals(known, samples):
        # Of equal counts, the nearest to mà wins.
        counts = [
            (count((*cards, *known.played[seat])), -((seat - known.ma) % rules.seats))
            for seat, cards in enumerate(deal)
        ]
        to_beat = max([counts[seat] for seat in theirs])
        side += max([counts[seat] for seat in ours]) > to_beat
        alone += counts[known.seat] > to_beat
    return EnvitChances(side / samples, alone / samples)
