"""The coach at the table: hints, and the tutor."""

import pytest

import truc_widget as truc
from tests.games import act, obliging, played, send

# You won the first trick and hold a 3, so you cannot lose. The other side has called truc.
SURE = played("3o 4c 5e truc", deal=("3o 5e 3c", "4c 6b 7b"))


def advice(table):
    return table.scene["screen"]["advice"]


def test_a_hint_gives_the_move_and_one_reason_then_the_numbers():
    table = truc.play(played("6b", deal=("6b 5e 4c", "7o 2c 5c")), seat=1, opponent=obliging)
    send(table, "hint")
    [reason] = advice(table)["lines"]
    assert "cheaply" in reason
    assert "7" in advice(table)["title"]
    send(table, "hint")
    assert len(advice(table)["figures"]["rows"]) == len(table.game.legal_actions())
    act(table, "7o")
    assert advice(table) is None


def test_the_tutor_stops_a_serious_mistake_until_it_is_kept():
    table = truc.play(SURE, opponent=obliging, coach=True)
    act(table, "fold")
    assert table.game == SURE and "whatever" in advice(table)["lines"][0]
    send(table, "think_again")
    assert table.game == SURE and advice(table) is None
    act(table, "fold")
    send(table, "continue")
    assert table.game == SURE.apply("fold")


@pytest.mark.parametrize("move", ["accept", "retruc"])
def test_the_tutor_lets_a_sound_move_through(move):
    table = truc.play(SURE, opponent=obliging, coach=True)
    act(table, move)
    assert table.game.moves[len(SURE.moves)] == (0, move)


def test_without_a_coach_there_is_no_hint_and_no_tutor():
    table = truc.play(SURE, opponent=obliging, coach=False)
    send(table, "hint")
    assert advice(table) is None
    act(table, "fold")
    assert table.game == SURE.apply("fold")
    with pytest.raises(truc.InvalidSetup, match="coach"):
        truc.play(coach="strict")


def test_a_finished_game_is_one_press_from_its_review():
    table = truc.play(played(score=(11, 11)), opponent=obliging)
    act(table, "concede")
    send(table, "review")
    assert table.scene["screen"]["kind"] == "review"
    send(table, "leave")
    assert table.scene["screen"]["winner"] == table.game.winner == 1
