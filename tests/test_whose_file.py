"""A file counts in the progress of whoever played it, and a stored typed game never changes."""

import json
import time
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import as_upload, strings
from tests.test_coming_back import CARELESS, download, listed, pasted
from tests.visitor import Tab
from truc_widget.screens.links.route import read_route
from truc_widget.screens.saved.game import read_file, read_saved
from truc_widget.words.catalog import catalog

SAMPLES = Path(__file__).parent / "samples"
RELEASED = (SAMPLES / "saved-typed-games-1.jsonl").read_text("utf-8").splitlines()
CLAIM = "This is my game"


def signed_in(storage, name):
    """A tab of this browser, as that learner."""
    return Tab("mode=learn", storage).send("new_learner", name).send("go_to", "mode=review")


def progress(storage):
    return Tab("mode=review&tab=progress", storage).scene["screen"]


def asks(tab):
    return CLAIM in strings(tab.screen["nav"])


@pytest.fixture(scope="module")
def annas():
    """A browser in which Anna has played one careless game."""
    return signed_in({}, "Anna").send("read_game", CARELESS).press(CLAIM).storage


def opened(file, tab):
    return tab.send("upload_game", as_upload(file))


@pytest.mark.parametrize("name", ["", "Biel"])
def test_a_friends_game_counts_for_nobody_until_it_is_claimed(annas, name):
    tab = signed_in({}, name) if name else Tab("mode=review")
    blank, file = progress(tab.storage), download(Tab("", annas))
    assert asks(opened(file, tab)) and asks(tab.reloaded())
    opened(file, tab.press("Back"))
    [(_, note)] = listed(tab)
    assert "Quim" in note and progress(tab.storage) == blank
    assert not asks(tab.press(CLAIM))
    assert progress(tab.storage) != blank


def test_your_own_game_comes_back_with_its_day_and_counts_again(annas, monkeypatch):
    file, before = download(Tab("", annas)), progress(dict(annas))
    rows = [row["open"]["note"] for row in Tab("mode=review", dict(annas)).screen["games"]]
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    no_games = {key: text for key, text in annas.items() if not key.startswith("truc.game.")}
    tab = opened(file, Tab("mode=review", no_games))
    assert not asks(tab)
    assert [row["open"]["note"] for row in tab.press("Back").screen["games"]] == rows
    monkeypatch.undo()
    assert progress(tab.storage) == before


def test_another_learners_file_stays_theirs_and_is_not_counted_twice(annas):
    file, tab = download(Tab("", annas)), signed_in(dict(annas), "Biel")
    before = dict(tab.storage)
    assert not asks(opened(file, tab)) and tab.storage == before


def test_a_download_with_no_names_finds_the_game_that_it_was_made_from(annas):
    file = truc.Game.from_text(CARELESS).nameless().to_text()
    assert opened(file, Tab("mode=review", dict(annas))).storage == annas


def test_a_finished_game_opens_though_its_comment_was_cut_short(annas):
    tab = pasted(download(Tab("", annas))[:-30])
    assert asks(tab) and listed(tab)[0][0] == "Lost 10–13"


def reviewed(stored):
    tab = Tab("mode=review&table=0", {"truc.game.0": json.dumps(stored)})
    return read_route(tab.shared_query("review")).game


@pytest.mark.parametrize("case", [*map(json.loads, RELEASED)])
def test_a_typed_game_that_the_first_release_stored_opens_as_it_did(case):
    game, stored = reviewed(case["stored"]), case["stored"]
    assert game.nameless().to_text() == case["game"]
    assert [*game.score, *game.names] == [stored["mine"], stored["theirs"], *stored["names"]]


def test_a_typed_game_is_stored_as_it_was_understood():
    stored = json.loads((SAMPLES / "saved-typed-game.json").read_text("utf-8"))
    [text] = pasted(stored["text"]).storage.values()
    assert json.loads(text)["understood"] == stored["understood"]
    game = reviewed(stored)
    assert (game.score, game.names, len(game.moves)) == ((0, 2), ("Lucía", "Mateo"), 2)


@pytest.mark.parametrize("name", ["Jack", "Horse", "Zero", "Rey"])
@pytest.mark.parametrize(
    "text",
    [
        "deal NAME: 10o 4c 1e / Ana: 6c 1c 3b\nmoves NAME: jack, Ana: truco, NAME: fold",
        "players NAME, Ana\nma NAME\ndeal 10o 4c 1e / 6c 1c 3b\n"
        "moves NAME Jack of coins, Ana truco, NAME fold\nscore Ana 1, NAME 0",
    ],
)
def test_a_player_may_be_called_as_a_card_or_a_count_is(name, text):
    game = truc.Game.from_text("truc 2\nrules truco\n" + text.replace("NAME", name))
    assert (game.names, game.score) == ((name, "Ana"), (0, 1))


@pytest.mark.parametrize("line", RELEASED, ids=range(len(RELEASED)))
def test_a_released_typed_game_survives_its_download_and_an_upload_of_its_typing(line):
    text = json.dumps(json.loads(line)["stored"])
    tab = Tab("mode=review", {"truc.game.0": text})
    [row], game = tab.screen["games"], read_saved(text).game
    file = next(tool["value"] for tool in row["tools"] if tool["do"] == "download")
    again = read_file(file).game
    assert (again.rules, again.score, again.history) == (game.rules, game.score, game.history)
    kept = read_saved(opened(read_saved(text).text, tab).storage["truc.game.0"]).game
    assert (kept.rules, kept.score) == (game.rules, game.score)


def test_a_typed_game_that_could_not_be_stored_is_not_called_gone():
    tab = Tab("mode=review").send("read_game", CARELESS, can_store=False)
    assert Tab(tab.query).screen["arrival"] == catalog().say("arrival.unsaved")
