"""Who takes a hand with all cards face up. In here a card is its strength."""

from functools import cache

from ..engine import CARDS_EACH, SIDES, Seat, Side, side_of
from ..engine.rules.customs import Ties
from ..engine.tricks import hand_winner, trick_result

Held = tuple[int, ...]  # Weakest first.
Winners = tuple[Side | None, ...]


def relative(winners: Winners, seat: Seat) -> Winners:
    """With this seat's side as side 0."""
    return tuple(None if winner is None else side_of(winner != seat) for winner in winners)


def share(taker: Side | None, side: int) -> float:
    """What a hand adds to a side's chance. A void one lies halfway between a win and a loss."""
    return 0.5 if taker is None else float(taker == side)


class OpenHands:
    def __init__(self, seats: int, ma: Seat, ties: Ties, tricks: int = CARDS_EACH) -> None:
        self._seats, self._ma, self._ties, self._tricks = seats, ma, ties, tricks
        # The short cuts hold only where the earliest trick counts for more.
        self._earliest_wins = ties.settle

    def taker(self, hands: list[Held], leader: Seat, table: Held, winners: Winners) -> Side | None:
        """None for a void hand. `table` is the open trick, and `hands` is left as it was found."""
        seats = self._seats
        if len(table) == seats:
            winner, leader = trick_result(table, leader, seats, self._ties)
            winners, table = (*winners, None if winner is None else SIDES[winner % 2]), ()
            if taken := hand_winner(winners, self._ma, self._ties, self._tricks):
                return taken.winner
            if self._earliest_wins and (side := _sure_taker(hands, winners)) is not None:
                return side
        if len(winners) == self._tricks - 1:
            last = [hands[(leader + place) % seats][0] for place in range(len(table), seats)]
            return self.taker(hands, leader, (*table, *last), winners)
        seat = (leader + len(table)) % seats
        held, own = hands[seat], seat % 2
        best: Side | None = SIDES[1 - own]
        decides = self._earliest_wins and winners == (None,)
        for card, left in _worth_trying(held, max(table) if table else -1, decides):
            hands[seat] = left
            taker = self.taker(hands, leader, (*table, card), winners)
            if taker != 1 - own:
                best = taker
            if taker == own:
                break
        hands[seat] = held
        return best


def _sure_taker(hands: list[Held], winners: Winners) -> Side | None:
    """Between tricks, a side whose best cards settle the hand however they fall. It saves time."""
    sides = (hands[0] + hands[2], hands[1] + hands[3]) if len(hands) > 2 else hands
    tops = max(sides[0]), max(sides[1])
    if tops[0] == tops[1]:
        return winners[0]
    better = SIDES[tops[1] > tops[0]]
    if len(winners) > 1 or winners[0] in (None, better):
        return better
    return better if sorted(sides[better])[-2] > tops[1 - better] else None


@cache
def _worth_trying(held: Held, top: int, decides: bool) -> list[tuple[int, Held]]:
    """The weakest card and any that reaches the top one, each with what it leaves.

    To a trick that `decides` the hand, only the best.
    """
    high = (at for at in range(1, len(held)) if held[at] >= top and held[at] != held[at - 1])
    places = (len(held) - 1,) if decides else (*high, 0)
    return [(held[at], held[:at] + held[at + 1 :]) for at in places]
