"""Who takes a hand with all cards face up. In here a card is its strength."""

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
            winners, table = (*winners, None if winner is None else SIDES[winner % 2]), ()
            side = hand_taker(winners, self._ma)
            if side is not None or (side := _foregone(hands, winners)) is not None:
                return side
        if len(winners) == CARDS_EACH - 1:
            last = [hands[(leader + place) % seats][0] for place in range(len(table), seats)]
            return self.taker(hands, leader, (*table, *last), winners)
        seat = (leader + len(table)) % seats
        held, own = hands[seat], seat % 2
        for card, left in _worth_trying(held, max(table) if table else -1, winners == (None,)):
            hands[seat] = left
            taker = self.taker(hands, leader, (*table, card), winners)
            if taker == own:
                break
        hands[seat] = held
        return taker


def _foregone(hands: list[Held], winners: Winners) -> Side | None:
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
def _worth_trying(held: Held, top: int, after_tie: bool) -> list[tuple[int, Held]]:
    """The weakest card and any that reaches the top one, each with what it leaves.

    After a tie, the next trick decides.
    """
    high = (at for at in range(1, len(held)) if held[at] >= top and held[at] != held[at - 1])
    places = (len(held) - 1,) if after_tie else (*high, 0)
    return [(held[at], held[:at] + held[at + 1 :]) for at in places]
