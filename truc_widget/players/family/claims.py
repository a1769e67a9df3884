"""What the gestures that a seat saw claim. All that can still be true is believed."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from ...engine import Seat, Sign, View
from .pack import Places, pack_of

Ways = tuple[Places, ...]  # Each is some unseen cards that would make a claim true.


class Claims(NamedTuple):
    """About the cards that one other seat still holds."""

    seat: Seat
    signs: tuple[Sign, ...]  # The gestures that are believed, and still say something.
    cards: tuple[Ways, ...]
    envit: Ways
    plain: bool  # It holds no other card that has a sign.


def gestures_of(view: View, seat: Seat) -> list[Sign]:
    """A sign for nothing takes back the signs for cards before it, and they take it back."""
    rules = view.rules
    signs: list[Sign] = []
    counts: list[Sign] = []
    for signal in view.signals:
        if signal.seat != seat or not (meaning := rules.meaning(signal.sign)):
            continue
        if meaning.envit:
            counts = [signal.sign]
        elif meaning.rung is None:
            signs = [signal.sign]
        else:
            signs = [*(s for s in signs if s in pack_of(rules).claimed_by), signal.sign]
    return signs + counts


def claims_of(view: View, seat: Seat, unseen: Places) -> Claims:
    pack, room = pack_of(view.rules), view.hand.cards_left(seat)
    played = set(pack.places(view.hand.played(seat)))
    believed: list[Sign] = []
    cards: list[Ways] = []
    count: Ways = ()
    plain = False
    untold = played & pack.signed
    for sign, times in Counter(gestures_of(view, seat)).items():
        meaning = view.rules.meaning(sign)
        assert meaning
        if meaning.envit:
            high = (pair for pair, value in pack.pairs.items() if value >= meaning.envit)
            count = _ways(high, played, unseen, view.hand.cards_left(seat))
            believed += [sign] * bool(count)
        elif meaning.rung is None:
            plain = not untold
            believed += [sign] * (plain and room > 0)
        else:
            rung = pack.claimed_by[sign]
            untold -= set(rung)
            free = [place for place in rung if place in unseen]
            shown = len(played.intersection(rung))
            if (held := min(times - shown, len(free), room)) > 0:
                cards.append(tuple(combinations(free, held)))
                believed.append(sign)
                room -= held
            # A partner sees every sign, so a card without one is not there.
            plain = plain or (seat == view.partner and (held > 0 or shown > 0))
    if (paid := view.hand.envit.paid) and paid.seat == seat and paid.count is not None:
        announced = (pair for pair, value in pack.pairs.items() if value == paid.count)
        count = _ways(announced, played, unseen, view.hand.cards_left(seat))
    plain = plain and not untold
    if plain:
        unclaimed = pack.signed.difference(*(way for ways in cards for way in ways))
        count = tuple(filter(unclaimed.isdisjoint, count)) or count
    return Claims(seat, tuple(believed), tuple(cards), count, plain)


def _ways(pairs: Iterable[Places], played: set[int], unseen: Places, room: int) -> Ways:
    """Empty if the cards played make the count already, or nothing can."""
    lacking = [tuple(place for place in pair if place not in played) for pair in pairs]
    if not all(lacking):
        return ()
    return tuple(dict.fromkeys(w for w in lacking if len(w) <= room and set(w) <= set(unseen)))
