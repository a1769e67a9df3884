"""What the gestures that a seat saw claim. All that can still be true is believed."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from ...engine import Seat, Sign, View
from ...engine.claims import still_claimed
from ...engine.public import Places
from .numbered_deck import numbered_deck

Ways = tuple[Places, ...]  # Each is some unseen cards that would make a claim true.


class Claims(NamedTuple):
    """About the cards that one other seat still holds."""

    seat: Seat
    signs: tuple[Sign, ...]  # The gestures that are believed, and still say something.
    cards: tuple[Ways, ...]
    envit: Ways
    plain: bool  # It holds no card that has a sign.


def claims_of(view: View, seat: Seat, unseen: Places) -> Claims:
    deck, left = numbered_deck(view.rules), view.hand.cards_left(seat)
    played = set(deck.places(view.hand.played(seat)))
    believed: list[Sign] = []
    cards: list[Ways] = []
    count: Ways = ()
    plain, room = False, left
    for sign, times in still_claimed(view, seat).items():
        meaning = view.rules.meaning(sign)
        assert meaning
        if meaning.envit:
            high = (pair for pair, value in deck.pairs.items() if value >= meaning.envit)
            if count := _ways(high, played, unseen, left):
                believed.append(sign)
        elif meaning.nothing:
            if plain := left > 0:
                believed.append(sign)
        else:
            free = [place for place in deck.claimed_by[sign] if place in unseen]
            if (held := min(times, len(free), room)) > 0:
                cards.append(tuple(combinations(free, held)))
                believed.append(sign)
                room -= held
    if plain:
        count = tuple(filter(deck.signed.isdisjoint, count)) or count
    return Claims(seat, tuple(believed), tuple(cards), count, plain)


def _ways(pairs: Iterable[Places], played: set[int], unseen: Places, room: int) -> Ways:
    """Empty if the cards played make the count already, or nothing can."""
    lacking = [tuple(place for place in pair if place not in played) for pair in pairs]
    if not all(lacking):
        return ()
    return tuple(dict.fromkeys(w for w in lacking if len(w) <= room and set(w) <= set(unseen)))
