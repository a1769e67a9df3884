"""Who takes a trick, and who takes a hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .cards import Card
from .clauses import Clause
from .rules import CARDS_EACH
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

    winner: Side
    rule: Clause
    trick: int | None = None


def trick_result(
    strengths: Sequence[int], leader: Seat, seats: int = 2, first_to_tie_leads: bool = False
) -> tuple[Seat | None, Seat]:
    """Who takes a trick and who leads next, from the strength of each card as it was played.

    The earliest of the strongest cards wins, and its owner leads. If both sides have one, they tie.
    """
    top = max(strengths)
    first = (leader + strengths.index(top)) % seats
    if top in strengths[0::2] and top in strengths[1::2]:
        return None, first if first_to_tie_leads else leader
    return first, first


def hand_winner(winners: Sequence[Side | None], ma: Seat) -> Taken | None:
    """Who takes the hand, given who took each finished trick, or None while it is still open."""
    if None in winners:
        for index, winner in enumerate(winners):
            if winner is not None:
                return Taken(winner, Clause.EARLIEST_TRICK, index)
        return Taken(side_of(ma), Clause.THREE_TIES) if len(winners) == CARDS_EACH else None
    for side in SIDES:
        if winners.count(side) == 2:
            return Taken(side, Clause.TWO_TRICKS, len(winners) - 1)
    return None
