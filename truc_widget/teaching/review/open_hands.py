"""A game with nothing hidden: every card, every signal, and the marks on its moves."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ...engine import Card, Game, Seat, View, side_of
from ...engine.claims import claims_by
from ...engine.events import Dealt, Signalled
from ...engine.luck import sees
from ...engine.signals import ALOUD
from .marks import Mark, Proof, mark_of
from .steps import hands_seen, moves_before, moves_in

_LOSING_THE_GAME = (Proof.GAVE_UP_GAME, Proof.REFUSED_ENVIT_FOR_GAME)


class Revealed(NamedTuple):
    signal: Signalled
    true: bool | None  # Of the cards held then. None if a `?` leaves it open.
    caught_by: tuple[Seat, ...]


class OpenHand(NamedTuple):
    """`marks` and `gestures` go by the place of the step that they belong to."""

    steps: list[View]
    marks: dict[int, Mark]
    gestures: dict[int, Revealed]

    @property
    def finished(self) -> bool:
        return self.steps[-1].hand.outcome is not None


def open_hands(
    game: Game, seat: Seat, ungraded: Collection[int] = (), *, forfeited: bool = False
) -> list[OpenHand]:
    """Each hand in which something happened. One that is still in play keeps its secrets.

    `ungraded` has places in the game's moves. No move gives away a game that was `forfeited`.
    """
    excused = _LOSING_THE_GAME if forfeited else ()
    view, events = game.view(seat), game.events
    start = max(at for at, event in enumerate(events) if isinstance(event, Dealt))
    view = replace(view, earlier=events[:start])
    if game.winner is not None:
        signals = tuple(event for event in events[start:] if isinstance(event, Signalled))
        dealt = events[start]
        assert isinstance(dealt, Dealt)
        view = replace(view, dealt=dealt, signals=signals)
    return [
        OpenHand(steps, dict(_marks(steps, ungraded, excused)), dict(_gestures(steps, game.seed)))
        for steps in hands_seen(view)
    ]


def held(view: View, seat: Seat) -> list[Card | None]:
    """What a seat has left, with None for a card that is not known."""
    left = [card for card in view.dealt.cards[seat] if card and card not in view.hand.played(seat)]
    return [*left, *[None] * (view.hand.cards_left(seat) - len(left))]


def _from_seat(view: View, seat: Seat) -> View:
    """The same moment with only that seat's cards, and no signal."""
    deal = view.dealt.cards
    own = tuple(cards if each == seat else (None,) * len(cards) for each, cards in enumerate(deal))
    cards = tuple(filter(None, held(view, seat)))
    return View(seat, cards, view.hand, replace(view.dealt, cards=own), ())


def _marks(
    steps: list[View], ungraded: Collection[int], excused: Collection[Proof]
) -> Iterator[tuple[int, Mark]]:
    moves = list(moves_in(steps))
    for place, before, move in moves:
        later = [each for at, _, each in moves if at > place]
        mark = mark_of(_from_seat(before, move.seat), move, later)
        if mark and mark.proof not in excused and moves_before(before) not in ungraded:
            yield place, mark


def _gestures(steps: list[View], seed: int) -> Iterator[tuple[int, Revealed]]:
    for place, (before, view) in enumerate(pairwise(steps), 1):
        signal = view.since(before)[0]
        if isinstance(signal, Signalled) and signal.sign not in ALOUD:
            claim, dealt = claims_by(view, signal.seat)[-1], view.dealt.cards[signal.seat]
            true: bool | None = claim.true_of(filter(None, dealt))
            if None in dealt and true == claim.meaning.nothing:
                true = None  # An unknown card can only add to a hand.
            # In a hand still in play, nobody knows whom an opponent has caught.
            over = steps[-1].hand.outcome is not None
            watchers = (
                each
                for each in range(view.rules.seats)
                if side_of(each) != side_of(signal.seat) and (over or each == view.seat)
            )
            caught = tuple(each for each in watchers if sees(seed, view.dealt.number, each, signal))
            yield place, Revealed(signal, true, caught)
