"""A match owns its game, and a session redraws when a program changes it."""

import pytest

import truc_widget as truc
from tests.games import cards_in, obliging, played
from truc_widget.match import Match
from truc_widget.screens.session import Session
from truc_widget.screens.table.local_seat import LocalSeat
from truc_widget.screens.table.screen import TableScreen


def test_an_error_undoes_a_move_and_its_answer():
    match = Match(played(), [None, obliging])
    with pytest.raises(truc.IllegalAction), match.all_or_nothing():
        match.act(0, "3o")
        assert match.game.moves == played("3o 2e").moves
        match.act(0, "3o")
    assert match.game == played()


def test_a_bot_waits_for_the_next_hand_to_be_opened():
    match = Match(played(), [None, obliging])
    match.act(0, "concede")
    assert match.game.turn == 1
    match.carry_on()
    assert match.game.turn == 0


def test_a_change_from_elsewhere_reaches_the_page_with_only_its_seats_cards():
    seat, sent = LocalSeat(played(), seat=0, opponent=obliging), []
    session = Session(TableScreen(seat))
    session.send = sent.append
    session.change(lambda: seat.act("3o"))
    [scene] = sent
    assert cards_in(scene) == {"3o", "7c", "4b", "2e"}
