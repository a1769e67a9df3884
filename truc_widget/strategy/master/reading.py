"""A view as a position, and the belief that the other seat's moves give about its hand."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...engine import CARDS_EACH, Action, Card, Hand, View, other
from ...engine.public import limits_on, possible_holdings
from ..holdings import Floats, Indices
from ..spot import tree_seat
from .graph import Some, move_of
from .hands import RUNS, WAYS, hands_of
from .player import Master
from .positions import GRIPS, Play, Position, after, by_role, dealt
from .senses import own_run
from .stakes import score_number


class Range(NamedTuple):
    """The hands that the other may have been dealt. One stands for all that would play alike."""

    positions: Indices
    chances: Floats


class _Step(NamedTuple):
    position: Position
    seat: int | None = None  # Who moved from there, as the view numbers the seats,
    move: Some = None  # and how.


def position_of(play: Play, view: View) -> Position:
    """With any hand for the other that fits what is public, since he senses no more than that."""
    hands, them = hands_of(view.rules), other(view.seat)
    played = hands.bits_of(view.hand.played(them))
    fitting = (
        np.flatnonzero(hands.bits & played == played) if played else np.arange(len(hands.bits))
    )
    if limit := limits_on(view.hand, them).counts:
        counts = hands.count_values[hands.counts[fitting * WAYS]]
        fitting = fitting[(limit.start <= counts) & (counts < limit.stop)]
    return position_against(play, view, fitting[0])


def position_against(play: Play, view: View, their_hand: Some) -> Position:
    *_, now = _replayed(play, view, their_hand)
    return now.position


def range_of(master: Master, view: View) -> Range:
    hands, them = hands_of(view.rules), other(view.seat)
    played = view.hand.played(them)
    shown = hands.bits_of(played)
    numbers = hands.numbers([hands.bits_of(held) + shown for held in possible_holdings(view, them)])
    # Sorted by count and then by strength, so that an even sample is a fair one.
    grips = hands.grips(numbers, played)
    kinds = hands.counts[grips] * len(RUNS) + hands.held[grips]
    _, first, ways = np.unique(kinds, return_index=True, return_counts=True)
    chances = ways.astype(np.float32)
    for step in _replayed(master.play, view, numbers[first]):
        if step.seat == them:
            chances *= _likelihood(master, step)
        chances /= chances.sum()
    return Range(np.array(step.position), chances)


def move_for(hand: Hand, position: Position, seat: int, action: Action) -> Some:
    """The action's column. A card's is that of the first one that is as strong."""
    if not isinstance(action, Card):
        return move_of(hand, action)
    held = RUNS[hands_of(hand.rules).held[position[GRIPS + seat]]]
    return (held == hand.rules.strength(action) + 1).argmax(axis=-1)


def _likelihood(master: Master, step: _Step) -> Floats:
    likelihood = master.likelihood(step.position)
    each = np.arange(likelihood.shape[1])
    chances: Floats = likelihood[step.move, each]
    if np.max(step.move) < CARDS_EACH:  # Of two cards as strong, either might have come out.
        held = RUNS[own_run(master.play, step.position)]
        chances /= (held == held[each, step.move, None]).sum(axis=1)
    return chances


def _replayed(play: Play, view: View, theirs: Some) -> Iterator[_Step]:
    """Before each move of the hand, and then as it stands."""
    rules, ma, score = view.rules, view.ma, view.dealt.score
    hands, hand = hands_of(rules), Hand.dealt(rules, ma, score)
    (own,) = hands.numbers([hands.bits_of([*filter(None, view.dealt.cards[view.seat])])])
    numbers = by_role(own, theirs, tree_seat(view))
    position = dealt(play, score_number(rules, score[ma], score[other(ma)]), *numbers)
    for made in view.hand.moves:
        seat = int(made.seat != ma)
        move = move_for(hand, position, seat, made.action)
        yield _Step(position, made.seat, move)
        gone, position = position[GRIPS + seat] % WAYS, [*after(play, position, move)]
        if isinstance(made.action, Card):  # This very card, and not just one as strong.
            position[GRIPS + seat] = hands.grips(numbers[seat], [made.action]) + gone
        hand = hand.after(made.seat, made.action)
    yield _Step(position)
