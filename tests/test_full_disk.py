"""A server that cannot write goes on in memory, and says so to whoever would lose by it."""

import sqlite3
from functools import partial
from types import SimpleNamespace

import pytest

from tests.test_desk import School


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
