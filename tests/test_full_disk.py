"""A server that cannot write goes on in memory, and says so to whoever would lose by it."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from tests.test_desk import School
from tests.test_live import Room, pair
from tests.visitor import controls
from truc_widget import TrucError
from truc_widget.hosting.server.host import Host
from truc_widget.hosting.server.opener import Opener
from truc_widget.hosting.server.reporter import Reporter
from truc_widget.match import private_file
from truc_widget.match.live import Referee
from truc_widget.match.trouble import trouble_of
from truc_widget.screens.file_news import advice
from truc_widget.words.catalog import catalog


def test_the_teacher_is_warned_once_and_can_take_the_results_away(disk, tmp_path, caplog):
    school = School(tmp_path)
    Reporter(school.room.files[0])
    disk.full = True
    school.seat(2)
    (warning,) = school.desk.scene["dashboard"]["nav"]["notices"]
    assert "cannot save the class" in warning["text"] and "is full" in warning["text"]
    assert "Biel" in next(iter(controls(warning)))["value"]
    assert caplog.messages == [warning["text"]]
    disk.full = False
    school.settle()
    assert not school.desk.says("cannot save") and "saved again" in caplog.messages[-1]
    school.close()
    school.open()
    assert school.desk.says("Anna") and school.desk.says("Biel")
    school.close()


def test_the_desk_warns_of_the_tables_too(tmp_path, monkeypatch):
    monkeypatch.setattr(private_file, "LOCK_SECONDS", 0)
    school = School(tmp_path)
    school.seat(2)
    with closing(sqlite3.connect(tmp_path / "live.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        school.desk.send("start_round", "short")
        assert school.desk.says("cannot save the live games. Another program has locked")
    school.close()


def test_a_round_keeps_its_tables_until_the_class_has_saved_the_results(tmp_path, monkeypatch):
    monkeypatch.setattr(private_file, "LOCK_SECONDS", 0)
    school = School(tmp_path)
    school.seat(2)
    school.desk.send("start_round", "short")
    with closing(sqlite3.connect(tmp_path / "class.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        school.desk.send("end_round")
        (result,) = (pairing.result for pairing in school.room.records.last_round)
        school.close()
    school.open()
    assert [pairing.result for pairing in school.room.records.last_round] == [result]
    school.close()


def test_a_write_is_tried_again_though_nobody_moves(disk, tmp_path, monkeypatch):
    monkeypatch.setattr(private_file, "RETRY_SECONDS", 0.01)
    disk.full = True  # From the very start.
    room, mended = Room(tmp_path / "live.sqlite"), Event()
    first, _ = pair(room)
    room.referee.file.watchers.add(mended.set)
    disk.full = False
    assert mended.wait(20)
    room.settle()
    assert not first.says("cannot save")
    assert Referee(room.path, lambda: room.now).find(room.live.key).full


def test_a_table_that_could_not_be_erased_leaves_the_file_later(disk, tmp_path):
    room = Room(tmp_path / "live.sqlite")
    room.live.arrive("anna", "Annabel")
    disk.full = True
    room.referee.forget(room.live.key)
    room.referee.erase_forgotten()
    assert b"Annabel" in room.path.read_bytes()
    disk.full = False
    room.referee.close()
    assert b"Annabel" not in room.path.read_bytes()


@pytest.mark.parametrize("code", [errno.EACCES, errno.EROFS])
def test_a_read_only_folder_is_named(code):
    trouble = trouble_of(OSError(code, "no"), Path("live/8866.sqlite"))
    assert "The folder live, or a file in it, is read-only" in advice(trouble, catalog())


def test_a_second_server_is_refused_the_same_file(tmp_path):
    first, second = (Host("/live/", tmp_path / "live.sqlite", None) for _ in range(2))
    first.referee()
    with pytest.raises(TrucError, match="Another Truc server"):
        second.referee()
    first.close()
    assert second.referee().file.trouble is None
    second.close()


def test_an_opener_that_cannot_be_written_waits(tmp_path):
    (in_the_way := tmp_path / "live").touch()
    opener = Opener(in_the_way / "desk.html", "/desk?key=secret")
    assert opener.trouble
    in_the_way.unlink()
    opener.write()
    assert not opener.trouble and "key=secret" in opener.path.read_text()


def test_live_players_are_warned_until_a_write_succeeds(disk, tmp_path):
    first, second = pair(Room(tmp_path / "live.sqlite"))
    disk.full = True
    first.move()
    assert first.says("cannot save this game") and second.says("cannot save this game")
    disk.full = False
    second.move()
    assert not first.says("cannot save") and first.query == second.query == "mode=live"


@pytest.mark.parametrize("lost", [True, False], ids=["still full", "room by then"])
def test_a_restart_says_so_if_it_went_back(disk, tmp_path, lost, caplog):
    room = Room(tmp_path / "live.sqlite")
    Reporter(room.referee.file)
    first, _ = pair(room)
    disk.full = True
    address = first.move().query
    disk.full = lost
    room.restart()
    disk.full = False
    again = room.enter(first.visitor).send("hello", route=address)
    assert len(room.live.game.moves) == (0 if lost else 1)
    assert again.says("back where it was last saved") == lost
    assert ("stopped before it could save" in caplog.text) == lost
