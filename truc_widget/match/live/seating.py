"""Arranging a live table's seats before the game, and freeing one whose holder is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...engine import Rules, Seat, TrucError
from .chairs import LiveChair, seat_bots
from .game import LiveGame, secret_game


def choose_rules(live: LiveGame, seat: Seat, rules: Rules) -> None:
    with live.change():
        if not live.view(seat).may_choose_game:
            raise TrucError("game_settled")
        live.chairs[:] = [live.chairs[seat], *(LiveChair() for _ in range(rules.seats - 1))]
        live.kept_seat = 0
        live.seat_players(secret_game(rules))


def keep_seat(live: LiveGame, seat: Seat, kept: Seat) -> None:
    with _arranging(live, seat):
        live.kept_seat = kept


def swap(live: LiveGame, seat: Seat, one: Seat, another: Seat) -> None:
    """Nobody has seen a card yet, so the deal stands."""
    with _arranging(live, seat):
        live.chairs[one], live.chairs[another] = live.chairs[another], live.chairs[one]


def fill_with_bots(live: LiveGame, seat: Seat) -> None:
    with _arranging(live, seat):
        seat_bots(live.chairs, live.game.rules)
        live.seat_players(live.game)


@contextmanager
def _arranging(live: LiveGame, seat: Seat) -> Iterator[None]:
    with live.change():
        if seat != live.host:
            raise TrucError("seats_settled" if live.full else "not_host")
        yield


def free_seat(live: LiveGame, seat: Seat, freed: Seat) -> None:
    """Before the first move the cards are dealt again. After it, a bot ends the hand.

    So nobody plays with cards that the seat's next holder has seen, nor the other way round.
    """
    with live.change():
        if not live.may_free_seats(seat):
            raise TrucError("not_host")
        if not live.presence.missing(freed):
            raise TrucError("seat_in_use")
        live.chairs[freed] = chair = LiveChair(opener=live.chairs[freed].opener)
        if live.game.moves:
            chair.reopened, chair.first_hand = True, live.furthest_hand + 1
            seat_bots(live.chairs, live.game.rules)
            live.let_bot_play(freed)
        else:
            live.kept_seat = freed
            live.deal_afresh()
