"""The scenes that the static site shows before its Python has loaded."""

import json

import pytest

from tests.games import controls
from tests.visitor import Tab
from truc_widget.hosting.site import ahead, visit
from truc_widget.words.catalog import languages

SITE = visit.deployment((), "")


@pytest.fixture(scope="module")
def recorded():
    return json.loads(json.dumps(ahead.record(SITE)))


def looks(scene):
    frame = scene["dashboard"]
    return scene["lang"], scene["screen"], frame["nav"], frame["arrival"], scene["problem"]


@pytest.mark.parametrize("lang", languages())
def test_each_is_what_a_newcomer_gets_from_python_and_leaves_her_a_newcomer(recorded, lang):
    assert {"", "v=1", "lesson=first", "lesson=first/win&mode=learn&v=1"} <= {*recorded["links"]}
    for link, place in recorded["links"].items():
        tab = Tab(f"{link}&fbclid=a", deployment=SITE, languages=[lang])
        assert looks(recorded["scenes"][lang]["newcomer"][place]) == looks(tab.scene)
        assert tab.storage == {}


def test_the_main_button_leads_to_a_table_that_is_recorded_too(recorded):
    scenes = recorded["scenes"]["en"]["newcomer"]
    (main,) = (way for way in scenes[""]["screen"]["ways"] if way.get("tone") == "main")
    assert any(control.get("action") for control in controls(scenes[main["value"]]["screen"]))


def test_a_returning_learner_is_offered_only_what_will_still_be_there(recorded):
    (scene,) = recorded["scenes"]["en"]["anyone"].values()
    later = Tab(storage=Tab("mode=play&seed=7").move().storage, deployment=SITE)
    assert scene["dashboard"]["nav"] == later.screen["nav"]
    assert list(controls(scene["screen"])) == []


def test_two_builds_record_the_same(recorded):
    assert json.dumps(ahead.record(SITE)) == json.dumps(recorded)
