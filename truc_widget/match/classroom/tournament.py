"""A Swiss tournament: who meets whom, how a game counts, and the standings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from ...engine import SIDES, Side
from ..result import Result
from .pairing import BOT, Pairing

WIN, DRAW = 2, 1
_PATIENCE = 2000  # Partners to try, before two pupils may meet again.

Rounds = Sequence[Sequence[Pairing]]


@dataclass
class Placing:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    forfeits: int = 0  # Of those lost.
    margin: int = 0
    met: list[int] = field(default_factory=list)

    @property
    def points(self) -> int:
        return WIN * self.won + DRAW * self.drawn

    @property
    def merit(self) -> tuple[int, int]:
        return self.points, self.margin

    def count(self, result: Result, side: Side) -> None:
        outcome = result.outcome(side)
        self.won += outcome in ("won", "won_by_forfeit")
        self.drawn += outcome == "drawn"
        self.lost += outcome in ("lost", "forfeited")
        self.forfeits += outcome == "forfeited"
        self.margin += result.margin_of(side)


def tallies(numbers: Iterable[int], rounds: Rounds) -> dict[int, Placing]:
    found = {number: Placing() for number in numbers}
    for pairing in (pairing for each in rounds for pairing in each):
        if pairing.result and pairing.result.void:
            continue
        for side, number in zip(SIDES, pairing.players, strict=True):
            if tally := found.get(number):
                tally.met.append(pairing.players[1 - side])
                if pairing.result:
                    tally.count(pairing.result, side)
    return found


def standings(numbers: Iterable[int], rounds: Rounds) -> list[tuple[int | None, int, Placing]]:
    """The place, number and tally of each who has been paired.

    Equals share a place, and nobody has one before the first result.
    """
    played = {number: tally for number, tally in tallies(numbers, rounds).items() if tally.met}
    order = sorted(played, key=lambda number: played[number].merit, reverse=True)
    merits = [played[number].merit for number in order]
    begun = any(pairing.over for each in rounds for pairing in each)
    return [(merits.index(played[n].merit) + 1 if begun else None, n, played[n]) for n in order]


def pair_off(numbers: Sequence[int], rounds: Rounds, luck: Random) -> list[list[int]]:
    """Neighbours in the standings who have not met. The bot goes to the lowest who has not."""
    known = tallies(numbers, rounds)
    order = sorted(luck.sample(numbers, len(numbers)), key=lambda n: known[n].merit, reverse=True)
    odd = []
    if len(order) % 2:
        odd = [[min(reversed(order), key=lambda number: known[number].met.count(BOT)), BOT]]
        order.remove(odd[0][0])
    tries = iter(range(_PATIENCE))

    def strangers(left: list[int]) -> list[list[int]] | None:
        if not left:
            return []
        first, *others = left
        for other in others:
            if other not in known[first].met and next(tries, None) is not None:
                rest = strangers([number for number in others if number != other])
                if rest is not None:
                    return [[first, other], *rest]
        return None

    if (pairs := strangers(order)) is None:
        pairs = []
        while order:
            first = order.pop(0)
            pairs.append([first, min(order, key=known[first].met.count)])
            order.remove(pairs[-1][1])
    return pairs + odd
