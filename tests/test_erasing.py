"""Deleting a class leaves none of its names on the disk."""

import pytest

from tests.test_desk import School
from truc_widget import CATALAN
from truc_widget.match.live.chairs import LiveChair


@pytest.fixture
def school(tmp_path):
    school = School(tmp_path)
    school.enter("Annabel", on="pc")
    yield school
    school.close()


def files_with(name, school):
    return [path.name for path in school.folder.iterdir() if name.encode() in path.read_bytes()]


def damage(school):
    school.close()
    path = school.folder / "class.sqlite"
    path.write_bytes(path.read_bytes().replace(b'"enrolled"', b'"unrolled"'))


def test_friendly_and_stray_tables_lose_its_names_and_no_other(school):
    first = school.room.records.id
    school.desk.send("new_class", "2B")
    school.enter("Bernadet", on="pc")
    school.desk.send("start_round", "short")
    pupils = [pupil for each in school.room.classes for pupil in each.pupils.values()]
    learners = {pupil.name: pupil.logins[0].learner for pupil in pupils}
    friendly = [school.referee.open(CATALAN) for _ in range(2)]
    for live, name in zip(friendly, ("Annabel", "Bernadet"), strict=True):
        live.arrive("pc", name, learners[name])
    school.referee.pair(CATALAN, [LiveChair("lost", "Annabel"), LiveChair(bot="pau")])
    school.desk.send("delete_class", first)
    assert files_with("Annabel", school) == []
    assert [(live.seat_of("pc"), live.chairs[0].name) for live in friendly] == [
        (0, ""),
        (0, "Bernadet"),
    ]
    assert school.room.records.playing


def test_the_desk_offers_to_erase_a_damaged_copy_from_an_earlier_day(school):
    damage(school)
    school.open()
    school.close()
    school.open()
    assert files_with("Annabel", school) == ["class.damaged-1.sqlite"]
    school.desk.send("panel", "classes").press("Erase them for good")
    assert files_with("Annabel", school) == [] and not school.desk.says("damaged")


def test_a_damaged_file_that_a_full_disk_left_in_place_goes_once_there_is_room(school, disk):
    damage(school)
    disk.full = True
    school.open()
    school.desk.send("delete_class", school.room.records.id)
    assert not school.room.files[0].catch_up()
    disk.full = False
    assert school.room.files[0].catch_up() and files_with("Annabel", school) == []
