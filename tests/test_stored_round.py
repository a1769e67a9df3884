"""A server's two files and a pupil's browser, as they were stored in the middle of a round."""

import json
import shutil
from pathlib import Path

from tests.test_desk import School

SAMPLE = Path(__file__).parent / "samples" / "round-in-play"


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
