"""The one thing at the table that speaks most for a move: a sign, a trick or a card."""

from collections.abc import Iterable
from statistics import fmean
from typing import Any

from ....engine import Seat, Sign, View, other
from ....engine.public import possible_cards
from ....players.sampling.deals import known_in
from ....players.sampling.numbered_deck import numbered_deck
from ....players.sampling.proofs import top_unseen
from ..remarks import Remark, Role, estimate

_MOST = 0.7


def for_the_hand(view: View) -> list[Remark]:
    strength = view.rules.strength
    best = max(view.cards, key=strength, default=None)
    if signed := partners_card(view):
        return signed
    signalled = _signalled(view, _partners(view))
    if good := [sign for sign in signalled if _share_below(view, signalled[sign]) >= _MOST]:
        return [_ground("signalled", sign=max(good, key=signalled.__getitem__))]
    on_table = [strength(card) for _, card in view.hand.on_table]
    if best and strength(best) >= max([top_unseen(view), *on_table]):
        return [_ground("holds_top", held=best)]
    if view.hand.winners[:1] == (view.side,):
        return [_ground("first_won")]
    if best and _share_below(view, strength(best)) >= _MOST:
        return [_ground("holds_good", held=best)]
    return []


def against_the_hand(view: View) -> list[Remark]:
    best = max(view.cards, key=view.rules.strength, default=None)
    if sign := _better_card(view, _opponents(view)):
        return [_ground("caught", sign=sign)]
    if view.hand.winners[:1] == (other(view.side),):
        return [_ground("first_lost")]
    for sign in _believed(view, _partners(view)):
        if (meaning := view.rules.meaning(sign)) and meaning.rung is None and not meaning.envit:
            return [_ground("signalled_nothing", sign=sign)]
    if best and _share_below(view, view.rules.strength(best)) < _MOST:
        return [_ground("holds_little", held=best)]
    return []


def partners_card(view: View) -> list[Remark]:
    """If the partner has signalled a better card than any of the seat's own."""
    sign = _better_card(view, _partners(view))
    return [_ground("signalled", sign=sign)] if sign else []


def high_count(view: View, *, ours: bool) -> Sign | None:
    """A partner's or an opponent's sign for a count, or for a card that goes with any suit."""
    assert view.rules.customs.envit
    if ours and view.hand.envit.refusals:
        return None  # The partner's no says more.
    wild, seats = dict(view.rules.customs.envit.wild), (_partners if ours else _opponents)(view)
    meanings = filter(None, map(view.rules.meaning, _believed(view, seats)))
    return next((each.sign for each in meanings if each.envit or each.rung in wild), None)


def trusts_signs(view: View) -> bool:
    return any(each.signs or each.plain for each in known_in(view).claims)


def _ground(key: str, **facts: Any) -> Remark:
    return estimate(key, Role.GROUND, **facts)


def _partners(view: View) -> tuple[Seat, ...]:
    return tuple(view.rules.side_from(view.seat)[1:])


def _opponents(view: View) -> tuple[Seat, ...]:
    return tuple(view.rules.side_from(view.seat + 1))


def _believed(view: View, seats: Iterable[Seat]) -> list[Sign]:
    return [sign for each in known_in(view).claims if each.seat in seats for sign in each.signs]


def _signalled(view: View, seats: Iterable[Seat]) -> dict[Sign, int]:
    """The strength of each card that these seats claim still to hold."""
    deck, signs = numbered_deck(view.rules), _believed(view, seats)
    return {s: deck.strengths[min(deck.claimed_by[s])] for s in signs if s in deck.claimed_by}


def _better_card(view: View, seats: Iterable[Seat]) -> Sign | None:
    claimed = _signalled(view, seats)
    own = max(map(view.rules.strength, view.cards), default=-1)
    return max((s for s in claimed if claimed[s] > own), key=claimed.__getitem__, default=None)


def _share_below(view: View, strength: int) -> float:
    """Of the unseen cards, and no more than of those that the opponents can hold."""
    piles = filter(None, (view.unseen, possible_cards(view, _opponents(view))))
    return min(fmean(view.rules.strength(card) < strength for card in pile) for pile in piles)
