"""A server's two files and a pupil's browser, as they were stored in the middle of a round."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.test_desk import School
from tests.test_pupils import stars
from tests.test_second_thoughts import ask_to_shut_out, saved_games

SAMPLE = Path(__file__).parent / "samples" / "round-in-play"
EVERY_FIELD = SAMPLE.with_name("every-field")


def test_the_tab_is_back_at_its_table_and_a_deleted_class_is_not_offered(tmp_path):
    school = School(shutil.copytree(SAMPLE, tmp_path / "server"))
    browser = json.loads((SAMPLE / "browser.json").read_text("utf-8"))
    school.storages["pc"] = browser["localStorage"]
    assert "Bernat" in browser["localStorage"]["truc.progress"]
    tab = school.load("pc", "mode=live", own=browser["sessionStorage"])
    assert not tab.asked and tab.says("Àlex") and tab.frame
    door = school.load("pc")
    assert door.asked and door.says("Núria") and not door.says("Bernat")
    school.close()


def stored(folder, file, query):
    with closing(sqlite3.connect(f"{(folder / file).as_uri()}?immutable=1", uri=True)) as db:
        return {key: json.loads(text) for key, text in db.execute(query)}


def classes_and_chairs(folder):
    classes = stored(folder, "class.sqlite", "SELECT id, records FROM class")
    tables = stored(folder, "live.sqlite", "SELECT key, state FROM games")
    return classes, {key: (state["chairs"], state["result"]) for key, state in tables.items()}


def test_files_with_every_field_lose_none(tmp_path):
    school = School(shutil.copytree(EVERY_FIELD, tmp_path / "server"))
    school.close()
    assert classes_and_chairs(school.folder) == classes_and_chairs(EVERY_FIELD)


def test_a_stored_yes_can_be_taken_back_and_an_earlier_tournaments_game_handed_over(tmp_path):
    school = School(shutil.copytree(EVERY_FIELD, tmp_path / "server"))
    assert stars(school) == {"Anna Maria": 6, "Biel": 0, "Pol": 0}
    ask_to_shut_out(school, "Anna Maria").press("Shut it out")
    assert stars(school) == {"Anna": 3, "Biel": 0, "Pol": 0}
    assert saved_games(school.enter("Biel")) == 1 and saved_games(school.enter("Anna")) == 0
    school.close()
