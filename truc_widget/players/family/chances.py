"""Estimates: in how many sampled deals a side takes the hand, or has the best count."""

from functools import lru_cache
from typing import NamedTuple

from ...engine import Card, View, side_of
from .deals import Known, known_in, sampled_deals
from .open_hands import OpenHands
from .pack import pack_of

SAMPLES = 40  # For the first trick. Later ones are quicker, and get twice as many.
_FOR_ENVIT = 3  # Times as many, for a count is quicker still.


class EnvitChances(NamedTuple):
    side: float
    alone: float  # That the seat's own count beats both opponents'.


def card_chances(view: View, samples: int = SAMPLES) -> dict[Card, float]:
    """For a seat whose card is due: its side's chance to take the hand with each card."""
    strengths = {card: view.rules.strength(card) for card in view.hand.playable(view.cards)}
    options = tuple(sorted(set(strengths.values())))
    chances = dict(zip(options, _chances(known_in(view), options, samples), strict=True))
    return {card: chances[strength] for card, strength in strengths.items()}


def hand_chance(view: View, samples: int = SAMPLES) -> float:
    if view.hand.due == view.seat:
        return max(card_chances(view, samples).values())
    return _chances(known_in(view), (None,), samples)[0]


def envit_chances(view: View, samples: int = SAMPLES) -> EnvitChances:
    return _envit_chances(known_in(view), samples * _FOR_ENVIT)


def forget() -> None:
    """So that the next estimate is worked out afresh, as timing it needs."""
    _chances.cache_clear()
    _envit_chances.cache_clear()


@lru_cache(maxsize=256)
def _chances(known: Known, options: tuple[int | None, ...], samples: int) -> tuple[float, ...]:
    """For each strength that the seat might play now; None if another's card is due."""
    samples *= 2 if known.winners else 1
    strength, side = pack_of(known.rules).strengths.__getitem__, side_of(known.seat)
    taker = OpenHands(known.rules, known.ma).taker
    won = [0] * len(options)
    for deal in sampled_deals(known, samples):
        hands = [tuple(sorted(map(strength, cards))) for cards in deal]
        held = hands[known.seat]
        for place, card in enumerate(options):
            table = known.on_table
            if card is not None:
                at = held.index(card)
                hands[known.seat], table = held[:at] + held[at + 1 :], (*table, card)
            won[place] += taker(hands, known.leader, table, known.winners) == side
    return tuple(count / samples for count in won)


@lru_cache(maxsize=256)
def _envit_chances(known: Known, samples: int) -> EnvitChances:
    count, rules = pack_of(known.rules).count, known.rules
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
