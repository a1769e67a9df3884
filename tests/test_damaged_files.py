"""A damaged file is kept and told of, and the server goes on with what it could read."""

from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.test_desk import DEPLOYMENT, School
from tests.test_live import Room
from truc_widget import CATALAN
from truc_widget.hosting.server import desk
from truc_widget.hosting.server.reporter import Reporter
from truc_widget.match.live import Referee

DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[:4200],
    "not a database": lambda data: b"junk" * 2000,
    "one letter": lambda data: data.replace(b"Anna", b"Anne"),
}


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("live", "emptied"),
        ("live", "cut short"),
        ("class", "not a database"),
        ("class", "one letter"),
    ],
)
def test_the_file_is_kept_and_the_teacher_told(tmp_path, caplog, name, damage):
    school = School(tmp_path)
    school.seat(2)
    school.desk.send("start_round", "short")
    school.close()
    path = tmp_path / f"{name}.sqlite"
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    school.open()
    for file in school.room.files:
        Reporter(file)
    kept = tmp_path / f"{name}.damaged-1.sqlite"
    assert kept.read_bytes() == damaged
    assert school.desk.says(str(kept)) and str(kept) in caplog.text
    for row in school.results().values():
        assert {row["Won"], row["Drawn"], row["Lost"]} <= {"0", ""}
    school.close()
    school.open()
    assert not school.desk.says("damaged")
    school.close()


def test_the_terminal_tells_of_a_class_file_that_has_gone(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(desk, "tables_file", lambda port: tmp_path / f"{port}.sqlite")

    def complains():
        desk.Desk(DEPLOYMENT, Referee(tmp_path / "1.sqlite"), "/", 1).close()
        return "is missing" in caplog.text

    assert not complains() and not complains()
    (tmp_path / "1.class.sqlite").unlink()
    assert complains()


def test_a_damaged_row_spares_the_others_though_the_repair_is_cut_short(tmp_path, monkeypatch):
    room = Room(tmp_path / "live.sqlite")
    spoilt = room.referee.open(CATALAN)
    spoilt.arrive("anna", "Annabel")
    room.path.write_bytes(room.path.read_bytes().replace(b"Annabel", b"\xff" * 7))
    with monkeypatch.context() as crash, pytest.raises(KeyboardInterrupt):
        crash.setattr(Path, "replace", Mock(side_effect=KeyboardInterrupt))
        room.restart()
    room.restart()
    assert room.live and not room.referee.find(spoilt.key)


@pytest.mark.parametrize("damage", ["emptied", "not a database", "deleted"])
def test_a_file_that_is_spoilt_in_mid_game_is_written_anew(tmp_path, damage):
    room = Room(tmp_path / "live.sqlite")
    other = room.referee.open(CATALAN)
    if damage == "deleted":
        room.path.unlink()
    else:
        room.path.write_bytes(DAMAGE[damage](b""))
    room.live.arrive("anna")
    room.restart()
    assert room.live.seat_of("anna") == 0 and room.referee.find(other.key)
