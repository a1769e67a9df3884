"""A computer's clock may be wrong, or be set while a server runs."""

import sys
import time

import pytest

from tests.test_desk import School
from tests.test_live import Room
from truc_widget import CATALAN, TrucError
from truc_widget.match.classroom import Classroom, Login
from truc_widget.match.live import Referee, referee
from truc_widget.teaching.review.memory import Comeback

DAY = 24 * 3600
YEAR = 365 * DAY


def start_again(room, later):
    room.referee.close()
    room.now += later
    room.restart()


@pytest.mark.parametrize("ahead", [8 * DAY, YEAR])
@pytest.mark.parametrize("sat", [True, False])
def test_a_start_with_the_clock_ahead_deletes_nothing(tmp_path, ahead, sat):
    room = Room(tmp_path / "live.sqlite")
    if sat:
        room.enter("anna").leave()
    for later in (ahead, -ahead):
        start_again(room, later)
        assert room.live


def test_an_abandoned_table_goes_though_the_server_never_runs_for_long(tmp_path):
    room = Room(tmp_path / "live.sqlite")
    room.enter("anna").leave()
    key, starts = room.live.key, 0
    while room.live and starts < 20:
        start_again(room, 7 * DAY)
        starts += 1
    assert starts == 9 and key.encode() not in room.path.read_bytes()


def test_a_jump_while_running_deletes_nothing_and_makes_nobody_late(tmp_path, monkeypatch):
    tables = Referee(tmp_path / "live.sqlite")
    live = tables.open(CATALAN)
    live.arrive("anna")
    live.leave("anna")
    ahead = time.time() + YEAR
    monkeypatch.setattr(time, "time", lambda: ahead)
    assert tables.find(live.key) and not live.view(1).occupants[0].overdue


def test_a_clock_that_is_set_back_prolongs_no_lockout(tmp_path, monkeypatch):
    tables = Referee(tmp_path / "live.sqlite")
    live = tables.open(CATALAN)
    for _ in range(referee.WRONG_CODES[0]):
        with pytest.raises(TrucError):
            tables.by_code("000000", "here")
    behind, a_minute_on = time.time() - YEAR, time.monotonic() + 61
    monkeypatch.setattr(time, "time", lambda: behind)
    monkeypatch.setattr(time, "monotonic", lambda: a_minute_on)
    assert tables.by_code(live.code, "here") is live


def test_a_clock_that_is_set_back_prolongs_no_summons_and_pairs_nobody_who_left(tmp_path):
    school = School(tmp_path)
    school.seat(1)
    school.desk.send("send_to_lesson", "ranking")
    assert school.room.summons(school.key("Anna"), 0)
    school.close()
    school.now -= DAY
    school.open()
    with pytest.raises(TrucError) as refusal:
        school.room.rounds.start(CATALAN)
    assert refusal.value.cause == "nobody_here"
    school.now += DAY + 1
    assert not school.room.summons(school.key("Anna"), 0)
    school.close()


def test_a_start_with_the_clock_ahead_forfeits_nobody(tmp_path):
    school = School(tmp_path)
    anna, _ = school.seat(2)
    school.desk.send("start_round", "short")
    anna.session.close()
    school.close()
    school.now += YEAR
    school.open()
    school.enter("Biel", "mode=live")
    assert school.room.records.playing
    school.room.rounds.end()
    assert school.results()["Anna"]["Lost"] == "0"
    school.close()


@pytest.mark.skipif(sys.platform == "win32", reason="There, every clock runs during sleep.")
def test_a_night_with_the_lid_shut_ends_the_lesson_and_makes_nobody_late(tmp_path, monkeypatch):
    room = Classroom(tmp_path / "class.sqlite", Referee(tmp_path / "live.sqlite"))
    room.enter(key := room.roll.enrol(Login("pc", "anna"), "Anna"))
    room.roll.claim(Login("phone", "anna"), "Anna")
    room.rounds.start(CATALAN)
    asleep_too = time.clock_gettime
    monkeypatch.setattr(time, "clock_gettime", lambda which: asleep_too(which) + DAY)
    assert not room.here(key) and not room.roll.claims()
    assert not room.rounds.table_of(key).presence.leavers
    room.close()


def test_a_puzzle_that_was_dated_by_a_clock_ahead_still_comes_back():
    today = 740_000
    puzzle = Comeback(move=3, streak=0, due=today)
    assert not puzzle.answered(today, right=True).is_due(today)
    assert puzzle.answered(today + 365, right=True).is_due(today)
