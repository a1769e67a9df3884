"""Nothing vanishes, and nothing comes back unasked."""

import json
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import as_upload, cards_in, strings
from tests.test_dashboard import PLAY, board
from tests.visitor import Tab
from truc_widget.screens.links.route import read_route

SAVED = (Path(__file__).parent / "samples" / "saved-game-1.json").read_text()
TYPED = "truc 1\nplayers Anna, Biel\nma A\n\ndeal 3 7 4 / 2 12 5\nmoves 7 12 truc vull 2 3 4 5\n"


@pytest.mark.parametrize("query", [PLAY, "lesson=ladder/1"])
def test_a_game_that_cannot_be_stored_is_offered_as_a_file_that_plays_on(query):
    tab = Tab(query).move()
    assert not tab.screen["nav"]["notices"]
    [warning] = tab.send("report", can_store=False).screen["nav"]["notices"]
    file = warning["buttons"][0]["value"]
    assert truc.Game.from_text(file).moves
    other = Tab("mode=review").send("upload_game", as_upload(file))
    assert board(other.send("go_to", other.screen["games"][0]["open"]["value"])) == board(tab)


def test_a_typed_game_is_kept_as_typed_and_edited_in_place():
    tab = Tab("mode=review").send("read_game", TYPED)
    assert tab.reloaded().screen["overview"]["title"] == "Anna (you) against Biel"
    tab.send("retrace", "mode=review").send("upload_game", as_upload(TYPED))
    tab.send("retrace", "mode=review").press("Edit this game")
    assert tab.screen["paste"]["field"]["start"] == TYPED
    assert tab.send("read_game", TYPED + "nonsense 99").scene["problem"]
    tab.send("read_game", longer := TYPED + "deal 1 10 6 / 11 ? ?\n")
    assert [json.loads(text)["text"] for text in tab.storage.values()] == [longer]
    assert Tab("mode=play", tab.storage).query != tab.query.replace("review", "play")


def test_two_peoples_names_and_the_side_under_review_are_kept():
    tab = Tab("seed=3&opponent=human").send("names", "Anna\nBiel").reloaded().play_out()
    [key] = tab.storage
    tab = Tab("mode=review", tab.storage)
    [row] = tab.screen["games"]
    assert "Anna and Biel" in row["open"]["note"]
    tab.send("go_to", row["open"]["value"]).send("other_side")
    assert tab.reloaded().screen["overview"]["title"] == "Biel (you) against Anna"
    assert read_route(tab.shared_query("review")).seat == 1
    assert json.loads(tab.storage[key])["names"] == ["Anna", "Biel"]


def test_the_explorers_position_is_in_its_address():
    tab = Tab("mode=explore")
    steps = [
        ("score", "9 10"),
        ("hand", "3 3 4"),
        ("ma", "theirs"),
        ("move", "truc"),
        ("tab", "map"),
    ]
    for step in [*steps, ("move", "fold")]:
        assert tab.send(*step).reloaded().scene["screen"] == tab.scene["screen"]
    assert Tab(tab.shared_query("position")).scene["screen"] == tab.scene["screen"]


def test_a_deleted_game_stays_deleted():
    tab = Tab(PLAY).move().send("go_to", "mode=review")
    tab.press("Delete this game").press("Delete this game").send("go_to", "mode=play")
    assert not tab.send("go_to", "mode=review").screen["games"]


@pytest.mark.parametrize(
    "damage", [{"text": "truc 1 seed 7 ma A moves A 12e, B tru"}, {"seat": 5}, {"challenge": "v=9"}]
)
def test_damage_inside_a_saved_game_blocks_nothing_and_is_told(damage):
    [(key, text)] = Tab(PLAY).move().storage.items()
    tab = Tab("mode=play", {key: (text := json.dumps(json.loads(text) | damage))})
    assert "could not be read" in tab.screen["arrival"]
    [notice] = tab.move().send("go_to", "mode=review").screen["notices"]
    assert notice["buttons"][0]["value"] == tab.storage[key] == text


@pytest.mark.parametrize(("zone", "hour"), [("Asia/Tokyo", "09:00"), ("../Nowhere", "01:30")])
def test_times_are_the_browsers(zone, hour):
    tab = Tab("", {"truc.game.x": json.dumps(json.loads(SAVED) | {"time": 0, "begun": True})})
    tab.send("go_to", "mode=review", zone=zone, minutes_east=90)
    assert tab.screen["games"][0]["open"]["note"].endswith(hour)


@pytest.mark.parametrize("opponent", ["quim", "human"])
def test_a_shared_puzzle_names_who_was_playing_and_makes_up_no_card(opponent):
    tab = Tab(f"seed=7&opponent={opponent}").send("uncover")
    friend = Tab(tab.shared_query("puzzle")).reloaded()
    before = cards_in(friend.frame)
    assert cards_in(friend.send("act", "5c").frame) == before
    text = " ".join(strings(friend.screen))
    assert "Joana" not in text and ("Quim" in text) == (opponent == "quim")
