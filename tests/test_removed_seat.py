"""A seat at a friend's table goes with its learner, though the server knows only the browser."""

import pytest

from tests.test_learners import named
from tests.test_live import DEPLOYMENT
from tests.test_live_seats import finish, offers, room_for
from tests.test_removal import erase, remove, removed
from tests.visitor import Tab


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
        assert marc.screen["kind"] == "home" and marc.says("has been removed")
        marc.leave()
    assert not any(key.startswith("truc.game.") for key in erased)

    removed(storage).press("Bring it all back").press("Anna")
    assert room.enter("anna", storage).screen["kind"] == "table"
