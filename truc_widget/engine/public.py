"""What everyone at the table knows of a seat's cards, without trusting anybody.

That is the cards it has played, the count that it sang or gave way to, and that a card was its
best where the rules forced it to be. Bots, hints and shared positions all go by this.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from .cards import Card
from .hand import Hand
from .rules import Rules
from .seats import Seat, side_of
from .view import View

Places = tuple[int, ...]  # Cards by their places in `rules.deck`, lowest first.


class Limits(NamedTuple):
    """What is known of the cards that one seat has not played. None sets no limit."""

    counts: range | None  # What its hand can count, as dealt.
    strongest: int | None

    @property
    def any(self) -> bool:
        return self.counts is not None or self.strongest is not None


def limits_on(hand: Hand, seat: Seat) -> Limits:
    rules, played = hand.rules, hand.played(seat)
    forced = rules.customs.best_card_after_tie and hand.winners[:1] == (None,) and played[1:]
    return Limits(_counts(hand, seat), rules.strength(played[1]) if forced else None)


def possible_holdings(view: View, seat: Seat) -> list[tuple[Card, ...]]:
    """Every set of cards that a seat may still hold, as far as the view's own seat can tell."""
    if seat == view.seat:
        return [view.cards]
    deck, narrowed = view.rules.deck, narrowed_holdings(view)
    if seat in narrowed:
        return [tuple([deck[place] for place in places]) for places in narrowed[seat]]
    return list(combinations(possible_cards(view, [seat]), view.hand.cards_left(seat)))


def possible_cards(view: View, seats: Iterable[Seat]) -> tuple[Card, ...]:
    """The unseen cards, less those that what is public keeps from all of these other seats."""
    deck, narrowed = view.rules.deck, narrowed_holdings(view)
    if not narrowed:
        return view.unseen
    taken = set().union(*map(_in_all, narrowed.values()))
    free, places = set(_places(view.rules, view.unseen)) - taken, set[int]()
    for seat in filter(view.hand.cards_left, seats):
        places.update(*narrowed.get(seat, [free]))
    return tuple(deck[place] for place in sorted(places))


def sure_to_hold(view: View, seat: Seat) -> list[Card]:
    """The hidden cards that another seat has given away."""
    places = _in_all(narrowed_holdings(view).get(seat, ()))
    return [view.rules.deck[place] for place in sorted(places)]


def narrowed_holdings(view: View) -> dict[Seat, tuple[Places, ...]]:
    """`possible_holdings` as places, which is quick, for the other seats that have any limit."""
    rules, hand = view.rules, view.hand
    if not (hand.envit.paid or rules.customs.best_card_after_tie):
        return {}
    others = (seat for seat in range(rules.seats) if seat != view.seat and hand.cards_left(seat))
    limited = [(seat, limits) for seat in others if (limits := limits_on(hand, seat)).any]
    if not limited:
        return {}
    seats = tuple((seat, _places(rules, hand.played(seat)), limits) for seat, limits in limited)
    return _narrowed(rules, _places(rules, view.unseen), seats)


def known_strengths(view: View) -> list[int]:
    """Those that can still meet a hidden card: the seat's own, and the open trick's."""
    return sorted({*map(view.rules.strength, (*view.cards, *dict(view.hand.on_table).values()))})


def bands(view: View) -> list[int]:
    """By strength. Cards that compare alike with every known card play alike, so they share one."""
    known, strengths = known_strengths(view), range(len(view.rules.ranking))
    return [bisect_left(known, card) + bisect_right(known, card) for card in strengths]


def _in_all(holdings: Sequence[Places]) -> set[int]:
    common = set(holdings[0] if holdings else ())
    for places in holdings:
        common.intersection_update(places)
        if not common:
            break
    return common


@lru_cache(maxsize=32)
def pair_counts(rules: Rules) -> list[list[int]]:
    """What any two cards count in the envit, by their places."""
    envit, deck = rules.customs.envit, rules.deck
    assert envit
    return [[envit.count((one, two)).value for two in deck] for one in deck]


def counter(rules: Rules) -> Callable[[Sequence[int]], int]:
    """`Envit.count` for three cards by their places, quick enough for every hand in the deck."""
    pairs = pair_counts(rules)

    def count(places: Sequence[int]) -> int:
        one, two, three = places
        return max(pairs[one][two], pairs[one][three], pairs[two][three])

    return count


def _counts(hand: Hand, seat: Seat) -> range | None:
    """A partner who never had to speak has told nothing."""
    paid = hand.envit.paid
    if not (paid and paid.sung):
        return None
    leader, to_beat = hand.ma, 0
    for speaker, count in paid.sung:
        if count is not None:
            leader, to_beat = speaker, count
        if speaker == seat:
            break
    if leader == seat:
        return range(to_beat, to_beat + 1)
    envit = hand.rules.customs.envit
    if envit and envit.paid_at_once and side_of(leader) == side_of(seat):
        return None
    seats = hand.rules.seats
    loses_ties = (seat - hand.ma) % seats > (leader - hand.ma) % seats
    return range(to_beat + 1 if loses_ties else to_beat)


@lru_cache(maxsize=32)
def _narrowed(
    rules: Rules, unseen: Places, seats: tuple[tuple[Seat, Places, Limits], ...]
) -> dict[Seat, tuple[Places, ...]]:
    """A card that one seat is sure to hold is in no other's hand, which may settle another."""
    taken: dict[int, Seat] = {}
    while True:
        found = {}
        for seat, played, limits in seats:
            free = tuple(place for place in unseen if taken.get(place, seat) == seat)
            found[seat] = _within(rules, free, played, limits)
        sure = {place: seat for seat, holdings in found.items() for place in _in_all(holdings)}
        if len(seats) == 1 or sure.keys() <= taken.keys():
            return found
        taken = sure | taken


def _within(rules: Rules, free: Places, played: Places, limits: Limits) -> tuple[Places, ...]:
    counts, strongest = limits
    if strongest is not None:
        free = tuple(place for place in free if rules.strength(rules.deck[place]) <= strongest)
    holdings = combinations(free, rules.cards - len(played))
    if counts is None:
        return tuple(holdings)
    count = counter(rules)
    return tuple([held for held in holdings if count(held + played) in counts])


def _places(rules: Rules, cards: Sequence[Card]) -> Places:
    among = set(cards)
    return tuple(place for place, card in enumerate(rules.deck) if card in among)
