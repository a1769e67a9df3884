"""Who takes a hand with all cards face up. In here a card is its strength."""

from collections.abc import Sequence
from functools import cache

from ...engine import CARDS_EACH, SIDES, Rules, Seat, Side
from ...engine.tricks import hand_winner, trick_result

Held = tuple[int, ...]  # Weakest first.
Winners = tuple[Side | None, ...]


@cache
def hand_taker(winners: Winners, ma: Seat) -> Side | None:
    taken = hand_winner(winners, ma)
    return taken.winner if taken else None


class OpenHands:
    def __init__(self, rules: Rules, ma: Seat) -> None:
        self._seats, self._ma = rules.seats, ma
        self._first_to_tie_leads = rules.customs.first_to_tie_leads

    def taker(self, hands: list[Held], leader: Seat, table: Held, winners: Winners) -> Side:
        """`table` is the open trick. `hands` is by seat, and is left as it was found."""
        seats = self._seats
        if len(table) == seats:
            winner, leader = trick_result(table, leader, seats, self._first_to_tie_leads)
            winners = (*winners, None if winner is None else SIDES[winner % 2])
            if (side := hand_taker(winners, self._ma)) is not None:
                return side
            table = ()
        if len(winners) == CARDS_EACH - 1:
            last = [hands[(leader + place) % seats][0] for place in range(len(table), seats)]
            return self.taker(hands, leader, (*table, *last), winners)
        seat = (leader + len(table)) % seats
        held, own = hands[seat], SIDES[seat % 2]
        for place in _worth_trying(held, max(table) if table else -1, winners == (None,)):
            hands[seat] = held[:place] + held[place + 1 :]
            side = self.taker(hands, leader, (*table, held[place]), winners)
            if side == own:
                break
        hands[seat] = held
        return side


@cache
def _worth_trying(held: Held, top: int, after_tie: bool) -> Sequence[int]:
    """The weakest card, and any that reaches the top one. After a tie, the next trick decides."""
    if after_tie:
        return (len(held) - 1,)
    high = (at for at in range(1, len(held)) if held[at] >= top and held[at] != held[at - 1])
    return (*high, 0)
