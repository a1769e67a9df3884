"""Who takes a trick, and who takes a hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .cards import Card
from .rules import CARDS_EACH, SEATS, Rule, Rules, Seat

Play = tuple[Seat, Card]


@dataclass(frozen=True, slots=True)
class Trick:
    """The `(seat, card)` plays of one trick. `winner` is None for a tie, or while it is open."""

    plays: tuple[Play, ...]
    winner: Seat | None = None

    @property
    def complete(self) -> bool:
        return len(self.plays) == len(SEATS)

    def card_of(self, seat: Seat) -> Card | None:
        return next((card for player, card in self.plays if player == seat), None)

    def __iter__(self) -> Iterator[Play]:
        return iter(self.plays)


class Decision(NamedTuple):
    """Who takes a hand, by which rule, and the index of the trick that settles it."""

    winner: Seat
    rule: Rule
    trick: int | None = None


def trick_winner(lead: Play, reply: Play, rules: Rules) -> Seat | None:
    """The stronger card wins. Equal ranks tie."""
    margin = rules.strength(lead[1]) - rules.strength(reply[1])
    if margin == 0:
        return None
    return lead[0] if margin > 0 else reply[0]


def hand_winner(winners: Sequence[Seat | None], ma: Seat) -> Decision | None:
    """Who takes the hand, given who took each finished trick, or None while it is still open."""
    if None in winners:
        for index, winner in enumerate(winners):
            if winner is not None:
                return Decision(winner, Rule.EARLIEST_TRICK, index)
        return Decision(ma, Rule.THREE_TIES) if len(winners) == CARDS_EACH else None
    for seat in SEATS:
        if winners.count(seat) == 2:
            return Decision(seat, Rule.TWO_TRICKS, len(winners) - 1)
    return None
