"""What a count that was sung, or a card that was forced, gives away of a hidden hand.

Each sentence is certain by `engine.public`, and would not be without what it cites.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from ...engine import Action, Card, Seat, View, side_of
from ...engine.public import limits_on, narrowed_holdings, possible_holdings, sure_to_hold
from ...players.sampling.proofs import surely_lost, surely_won
from ...words.fields import Phrase
from ..explanations.envit import count_sum, envit_of
from .remarks import Remark

TOPIC = "deduced"

Proof = Callable[[View], bool | None]  # Whether the hand is won, or None if that is still open.


def deduced(view: View) -> list[Remark]:
    """The one deduction that is most worth telling, if there is any."""
    if view.hand.outcome:
        return []
    seats = [seat for seat, holdings in narrowed_holdings(view).items() if holdings]
    opponents = [seat for seat in seats if seat != view.partner]
    partners = [seat for seat in seats if seat == view.partner]
    found = [
        *(_card(view, seat) for seat in opponents),
        *(_strength(view, seat) for seat in opponents),
        *(_card(view, seat) for seat in partners),
    ]
    return [*filter(None, found)][:1]


def deduced_for(view: View, move: Action, proof: Proof) -> list[Remark]:
    """Beside a card that ends the hand, only a hidden card that is certain is worth a word."""
    if isinstance(move, Card) and view.after(view.seat, move).hand.outcome:
        return [remark for remark in deduced(view) if "hidden" in remark.facts]
    return deduced(view) or _ruled_out(view, proof)


def _ruled_out(view: View, proof: Proof) -> list[Remark]:
    """Where only the singing lets an adviser be certain, the cards alone would seem to belie it."""
    envit = view.hand.envit
    if not (envit.paid and envit.paid.sung) or (won := proof(view)) is None:
        return []
    unsung = replace(view, hand=view.hand._replace(envit=envit._replace(paid=None)))
    if proof(unsung) is not None:
        return []
    return [Remark(TOPIC, "nothing_to_fear" if won else "nothing_to_hope", {})]


def _card(view: View, seat: Seat) -> Remark | None:
    """The strongest card that the seat must hold."""
    sung, sure = _sung(view, seat), sure_to_hold(view, seat)
    if sung is None or not sure:
        return None
    hidden = max(sure, key=view.rules.strength)
    for shown in view.hand.played(seat):
        count = envit_of(view.rules).count((shown, hidden))
        if count.value == sung and count.cards[1:] and _only_way(view, seat, hidden):
            working = count_sum(count, view.rules).replace(" ", "\xa0")
            return _about(view, seat, "pair", hidden=hidden, shown=shown, working=working)
    return _about(view, seat, "card", hidden=hidden)


def _only_way(view: View, seat: Seat, hidden: Card) -> bool:
    """Whether the seat's count and its own cards give this one away, whatever else is in sight."""
    count, played, sung = envit_of(view.rules).count, view.hand.played(seat), _sung(view, seat)
    others = (card for card in view.rules.deck if card not in (*played, hidden))
    holdings = combinations(others, view.hand.cards_left(seat))
    return all(count((*played, *held)).value != sung for held in holdings)


def _strength(view: View, seat: Seat) -> Remark | None:
    """How the seat's hidden cards stand to those that can still win a trick for the view's own."""
    strength, holdings = view.rules.strength, possible_holdings(view, seat)
    table = dict(view.hand.on_table)
    waiting = [table[view.seat]] if view.seat in table and seat not in table else []
    ours = sorted((*view.cards, *waiting), key=strength)
    tops = {max(map(strength, held)) for held in holdings}
    unseen = sorted(map(strength, view.unseen))
    weakest_top = unseen[len(holdings[0]) - 1]
    safe = [own for own in ours if max(tops) <= strength(own) < unseen[-1]]
    beaten = [own for own in ours if weakest_top <= strength(own) < min(tops)]
    # Good news is no use in a hand that is lost, nor bad news in one that is won.
    lost = bool(safe or beaten) and surely_lost(view)
    if safe and not lost:
        return _no_stronger(view, seat, safe[0], holdings)
    matters = beaten and (lost or (beaten[-1] == ours[-1] and not surely_won(view)))
    if matters and _sung(view, seat) is not None:
        return _about(view, seat, "stronger", own=beaten[-1])
    return None


def _no_stronger(view: View, seat: Seat, own: Card, holdings: Sequence[tuple[Card, ...]]) -> Remark:
    if limits_on(view.hand, seat).counts is None:
        return _about(view, seat, "forced", own=own, shown=view.hand.played(seat)[1])
    if _sung(view, seat) is None:
        return _about(view, seat, "gave_way", own=own)
    suit, *more_suits = {card.suit for held in holdings for card in held}
    if view.hand.cards_left(seat) == 1 and not more_suits:
        return _about(view, seat, "suit", own=own, suit=Phrase(f"deduced.one_of.{suit}", {}))
    return _about(view, seat, "no_stronger", own=own)


def _sung(view: View, seat: Seat) -> int | None:
    paid = view.hand.envit.paid
    return dict(paid.sung).get(seat) if paid else None


def _about(view: View, seat: Seat, key: str, **facts: Any) -> Remark:
    """A hint knows no names, so it goes by where the seat is."""
    if side_of(seat) == view.side:
        place = "partner"
    elif view.rules.partners:
        place = "right" if seat == view.rules.next_seat(view.seat) else "left"
    else:
        place = "opponent"
    who = Remark(TOPIC, f"who.{place}", {})
    return Remark(TOPIC, key, {"holder": seat, "who": who, "sung": _sung(view, seat), **facts})
