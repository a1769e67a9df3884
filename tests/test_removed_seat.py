"""A seat at a friend's table goes with its learner, though the server knows only the browser."""

import json

import pytest

from tests.games import cards_in
from tests.test_learners import named
from tests.test_live import DEPLOYMENT, Room
from tests.test_live_seats import finish, offers, room_for, wait
from tests.test_removal import erase, remove, removed
from tests.visitor import Tab
from truc_widget.match.live.presence import FAIR_WAIT
from truc_widget.screens.saved.learners import CLASSES_PREFIX


@pytest.mark.parametrize("over", [False, True])
def test_nobody_else_gets_it_and_an_undo_gives_it_back(tmp_path, over):
    room, storage = room_for(tmp_path), named("Anna").storage
    anna, _ = room.enter("anna", storage), room.enter("biel")
    if over:
        finish(room)
    remove(storage)
    assert anna.send("report").screen["kind"] == "home"
    anna.leave()
    assert not offers(Tab("", storage, deployment=DEPLOYMENT), "Back to your live game")

    erased = named("Marc", erase(dict(storage)).storage).storage
    for kept in (storage, erased):
        marc = room.enter("anna", kept)
        assert marc.says("has been removed") and not cards_in(marc.scene)
        marc.leave()
    assert not any(key.startswith("truc.game.") for key in erased)

    removed(storage).press("Bring it all back").press("Anna")
    assert room.enter("anna", storage).screen["kind"] == "table"


def test_erasing_takes_the_way_back_and_the_mark_of_a_class(tmp_path):
    storage = named("Anna").storage
    room_for(tmp_path).enter("anna", storage).leave()
    storage[CLASSES_PREFIX + json.loads(storage["truc.progress"])["current"]] = "5a"
    traces = {key for key in storage if key.startswith(("truc.live.", CLASSES_PREFIX))}
    remove(storage)
    assert len(traces & storage.keys()) == 2
    erase(storage)
    assert not traces & storage.keys()


def test_a_second_learner_neither_sees_its_cards_nor_takes_it_until_it_is_freed(tmp_path):
    room, storage = Room(tmp_path / "live.sqlite"), named("Anna").storage
    room.enter("biel")
    room.enter("shared", storage).leave()
    room.restart()
    biel, marc = room.enter("biel"), room.enter("shared", named("Marc", storage).storage)
    assert marc.says("someone else’s") and not cards_in(marc.scene) and biel.says("Anna is away")
    assert marc.send("go_to", "mode=play").says("Montse")
    anna = Tab("", named("Anna", dict(storage)).storage, deployment=DEPLOYMENT)
    assert offers(anna, "Back to your live game")

    marc.send("go_to", "mode=live")
    wait(room, FAIR_WAIT)
    biel.press("Free the seat")
    assert marc.press("Sit down").screen["kind"] == "table" and biel.says("Marc")


def test_a_finished_game_keeps_its_players_when_a_seat_changes_hands(tmp_path):
    room = room_for(tmp_path)
    anna, biel = room.enter("anna"), room.enter("biel").send("names", "Biel")
    finish(room)
    biel.leave()
    wait(room, FAIR_WAIT)
    anna.press("Free the seat").leave()
    stored = room.enter("anna", anna.storage).storage
    (game,) = (text for key, text in stored.items() if key.startswith("truc.game."))
    assert "Biel" in game
