"""A server that cannot write goes on in memory, and says so to whoever would lose by it."""

import sqlite3
from functools import partial
from types import SimpleNamespace

import pytest

from tests.test_desk import School
from tests.test_live import Room, pair


@pytest.fixture
def disk(monkeypatch):
    disk = SimpleNamespace(full=False)

    class Connection(sqlite3.Connection):
        def execute(self, statement, *values):
            if disk.full and statement.startswith(("INSERT", "UPDATE")):
                raise sqlite3.OperationalError("database or disk is full")
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Connection))
    return disk


def test_the_teacher_is_warned_and_the_class_is_saved_once_there_is_room(disk, tmp_path):
    school = School(tmp_path)
    disk.full = True
    school.seat(2)
    assert school.desk.says("cannot save the class")
    disk.full = False
    school.room.flush()
    school.settle()
    assert not school.desk.says("cannot save the class")
    school.close()
    school.open()
    assert school.desk.says("Anna") and school.desk.says("Biel")
    school.close()


def test_live_players_are_warned_until_a_write_succeeds(disk, tmp_path):
    first, second = pair(Room(tmp_path / "live.sqlite"))
    disk.full = True
    first.move()
    assert first.says("cannot save this game") and second.says("cannot save this game")
    disk.full = False
    second.move()
    assert not first.says("cannot save") and first.query == second.query == "mode=live"


@pytest.mark.parametrize("lost", [True, False], ids=["still full", "room by then"])
def test_a_restart_says_so_if_it_went_back(disk, tmp_path, lost):
    room = Room(tmp_path / "live.sqlite")
    first, _ = pair(room)
    disk.full = True
    address = first.move().query
    disk.full = lost
    room.restart()
    disk.full = False
    again = room.enter(first.visitor).send("hello", route=address)
    assert len(room.live.game.moves) == (0 if lost else 1)
    assert again.says("back where it was last saved") == lost
