"""The links that a position or a game can be shared by."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine import Card, Game, Seat, View, other
from ...engine.events import Acted, Signalled
from ...engine.luck import sees
from ...engine.view import interleaved
from .made_up import made_up_deal
from .route import Route

_SEEDS = 1000  # Enough to catch again all but a rare run of signs.


def puzzle_offer(view: View, opponent: str = "") -> dict[str, Route]:
    if view.turn != view.seat or (position := position_of(view)) is None:
        return {}
    return {"puzzle": Route("learn", puzzle=position, opponent=opponent)}


def position_of(view: View) -> Game | None:
    """The view's hand as a game of its own, with its seat as seat 0 and no secret in it."""
    rules = view.rules

    def turned(seat: Seat) -> Seat:
        return (seat - view.seat) % rules.seats

    if (deal := _deal(view)) is None:
        return None
    signals = [replace(signal, seat=turned(signal.seat)) for signal in view.signals]
    game = Game(
        rules=rules,
        deals=[[*deal[view.seat :], *deal[: view.seat]]],
        ma=turned(view.ma),
        score=(view.dealt.score[view.side], view.dealt.score[other(view.side)]),
        seed=next((n for n in range(_SEEDS) if all(sees(n, 0, 0, s) for s in signals)), 0),
    )
    return game.replayed(
        (turned(event.seat), event.action if isinstance(event, Acted) else event.sign)
        for event in interleaved(view.hand.events, view.signals)
        if isinstance(event, Acted | Signalled)
    )


def _deal(view: View) -> Sequence[Sequence[Card | None]] | None:
    """A `?` will not do where signs or an envit have said something about it."""
    if view.rules.partners or view.rules.customs.envit:
        return made_up_deal(view)
    them = other(view.seat)
    theirs = (*view.hand.played(them), *[None] * view.hand.cards_left(them))
    own = view.dealt.cards[view.seat]
    return (theirs, own) if view.seat else (own, theirs)
