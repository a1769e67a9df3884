"""Who takes a trick, and who takes a hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from .cards import Card
from .clauses import Clause
from .rules import CARDS_EACH
from .rules.customs import USUAL_TIES, Lead, Ties
from .seats import SIDES, Seat, Side, side_of

Play = tuple[Seat, Card]


@dataclass(frozen=True, slots=True)
class Trick:
    """The `(seat, card)` plays of one trick. `winner` is None for a tie, or while it is open."""

    plays: tuple[Play, ...]
    winner: Seat | None = None
    complete: bool = False

    def card_of(self, seat: Seat) -> Card | None:
        return next((card for player, card in self.plays if player == seat), None)

    def __iter__(self) -> Iterator[Play]:
        return iter(self.plays)


class Taken(NamedTuple):
    """Who takes a hand, by which rule, and the index of the trick that settles it."""

    winner: Side | None  # None if the hand is void.
    rule: Clause
    trick: int | None = None


def trick_result(
    strengths: Sequence[int], leader: Seat, seats: int = 2, ties: Ties = USUAL_TIES
) -> tuple[Seat | None, Seat]:
    """Who takes a trick and who leads next, from the strength of each card as it was played.

    The earliest of the strongest cards wins, and its owner leads. If both sides have one, they tie.
    """
    top = max(strengths)
    first = (leader + strengths.index(top)) % seats
    if top in strengths[0::2] and top in strengths[1::2]:
        if ties.lead is Lead.TIE_MAKER:
            equals = ((leader + at) % seats for at, card in enumerate(strengths) if card == top)
            return None, next(seat for seat in equals if side_of(seat) != side_of(first))
        return None, first if ties.lead is Lead.FIRST_TO_TIE else leader
    return first, first


@cache
def hand_winner(
    winners: tuple[Side | None, ...], ma: Seat, ties: Ties = USUAL_TIES, tricks: int = CARDS_EACH
) -> Taken | None:
    """Who takes the hand, given who took each finished trick, or None while it is still open."""
    won = [index for index, winner in enumerate(winners) if winner is not None]
    if won and tricks == 1:
        return Taken(winners[0], Clause.ONLY_TRICK, 0)
    if won and None in winners and ties.settle:
        return Taken(winners[won[0]], Clause.EARLIEST_TRICK, won[0])
    for side in SIDES:
        if winners.count(side) == 2:
            return Taken(side, Clause.TWO_TRICKS, len(winners) - 1)
    if len(winners) < tricks:
        return None
    if len(won) == 1:
        return Taken(winners[won[0]], Clause.MOST_TRICKS, won[0])
    if ties.may_void:
        return Taken(None, Clause.VOID_HAND)
    return Taken(side_of(ma), Clause.ONLY_TRICK_TIED if tricks == 1 else Clause.THREE_TIES)
