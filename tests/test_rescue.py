"""A Binder server that stops never comes back, so the page holds the way to the next one."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.games import as_upload
from tests.visitor import Tab
from truc_widget.hosting.links import this_deployment

BINDER = this_deployment(
    {"BINDER_LAUNCH_HOST": "https://binder.example/", "BINDER_REQUEST": "v2/gh/a/b/c"}
)


def launched(tab):
    """The query with which the new server's dashboard opens."""
    link = tab.screen["rescue"]["link"]["href"]
    return urlsplit(parse_qs(urlsplit(link).query)["urlpath"][0]).query


@pytest.mark.parametrize("query", ["mode=play&seed=7&opponent=joana", "mode=learn&lesson=ladder/1"])
def test_the_launch_link_brings_the_game_to_a_browser_that_has_never_seen_it(query):
    old = Tab(query, deployment=BINDER).move().move()
    new = Tab(launched(old), deployment=BINDER)
    assert (new.frame, new.query) == (old.frame, old.query)
    assert "arrival" not in new.screen


def test_it_carries_the_game_in_play_from_another_screen_too():
    old = Tab("mode=play&seed=7&opponent=joana", deployment=BINDER).move()
    frame = old.frame
    new = Tab(launched(old.send("go_to", "mode=learn")), deployment=BINDER)
    assert new.screen["kind"] == "course"
    assert new.send("go_to", "mode=play").frame == frame


def test_an_old_link_does_not_undo_later_moves():
    old = Tab("mode=play&seed=7&opponent=joana", deployment=BINDER).move()
    link = launched(old)
    assert Tab(link, old.move().storage, deployment=BINDER).frame == old.frame


def test_the_progress_file_is_offered_once_there_is_progress():
    tab = Tab("mode=learn", deployment=BINDER)
    assert tab.screen["rescue"]["buttons"] == []
    [download] = tab.send("new_learner", "Aina").screen["rescue"]["buttons"]
    assert "Aina" in "".join(
        Tab("mode=learn").send("import_progress", as_upload(download["value"])).storage.values()
    )


def test_a_damaged_link_stores_nothing():
    tab = Tab(launched(Tab("mode=play", deployment=BINDER).move())[:-9])
    assert tab.screen["notices"] and tab.storage == {}


def test_a_server_that_comes_back_needs_no_rescue():
    assert "rescue" not in Tab("mode=play").screen
