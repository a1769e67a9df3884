"""One result for a live game between friends, wherever it is read."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import as_upload, controls, strings
from tests.test_live import SHORT, Room
from tests.visitor import Tab
from truc_widget.match.live.game import FAIR_WAIT
from truc_widget.match.result import Result

SAMPLES = Path(__file__).parent / "samples"
FORFEIT = "did not play the whole game"


def says(tab, words):
    return any(words in text for text in strings(tab.screen))


def concede_until(live, seat, done):
    """That seat gives up every hand, and any other person plays a card."""
    while not done():
        live.carry_on()
        if (turn := live.game.turn) is not None and not live.chairs[turn].bot:
            options = live.game.view(turn).legal_actions
            cards = [move for move in options if move != "concede"]
            giving_up = [move for move in options if move in ("concede", "fold")]
            live.act(turn, (giving_up if turn == seat else cards)[0], len(live.game.moves))


def with_a_stand_in(tmp_path, rules=SHORT):
    room = Room(tmp_path / "live.sqlite", rules)
    pol, eva = (room.enter(name).send("names", name) for name in ("Pol", "Eva"))
    eva.leave()
    room.now += FAIR_WAIT
    room.live.hand_to_bot(1)
    return room, pol


def to_the_end(guest):
    while guest.screen["winner"] is None:
        guest.send("continue")
    return guest


def test_a_game_that_a_stand_in_wins_is_a_forfeit_wherever_it_is_shown(tmp_path):
    room, pol = with_a_stand_in(tmp_path)
    concede_until(room.live, 0, lambda: room.live.result)
    room.settle()
    assert room.live.game.winner == 1 and to_the_end(pol).screen["winner"] == 0
    assert pol.frame["banner"] == {"text": "You win by forfeit", "won": True}
    assert says(pol, f"Eva {FORFEIT}") and not says(pol, "Eva wins")
    assert says(Tab(pol.shared_query("review")), FORFEIT)
    assert says(pol.send("review"), "so you win by forfeit")
    room.restart()
    eva = to_the_end(room.enter("Eva"))
    assert eva.frame["banner"] == {"text": "Pol wins by forfeit", "won": False}
    for guest, label in ((pol, "Won by forfeit"), (eva, "Lost by forfeit")):
        games = Tab("mode=review", guest.storage)
        (file,) = (c["value"] for c in controls(games.screen) if c["do"] == "download")
        assert says(games.press(label), FORFEIT) and says(games.reloaded(), FORFEIT)
        assert says(Tab("mode=review").send("upload_game", as_upload(file)), FORFEIT)


def test_a_friend_who_comes_back_in_time_can_win_and_a_rematch_starts_clean(tmp_path):
    room, pol = with_a_stand_in(tmp_path, truc.CATALAN.changed(target=5))
    concede_until(room.live, 0, lambda: room.live.game.score[1])
    eva = room.enter("Eva")
    concede_until(room.live, 0, lambda: room.live.result)
    room.settle()
    assert room.live.result.outcome(1) == "won" and not says(to_the_end(pol), "forfeit")
    for guest in (pol, to_the_end(eva)):
        guest.send("new_game")
    assert room.live.result is None and not room.live.chairs[1].bot_scored


@pytest.mark.parametrize("rules", [truc.CATALAN, SHORT])
def test_nobody_is_judged_by_a_stand_ins_moves(tmp_path, rules):
    room, pol = with_a_stand_in(tmp_path, rules)
    concede_until(room.live, 0, lambda: room.live.game.score[1])
    room.restart()
    concede_until(room.live, 0, lambda: room.live.result)
    evas = [place for place, (seat, _) in enumerate(room.live.game.moves) if seat == 1]
    assert list(room.live.result.stand_in_moves) == evas
    eva, pol = (to_the_end(room.enter(name)) for name in ("Eva", "Pol"))
    linked = Tab(eva.shared_query("review"))
    listed = Tab("mode=review", eva.storage).press("Lost by forfeit")
    for review in (linked, listed, eva.send("review")):
        assert says(review, "No decision of yours") == (rules is truc.CATALAN)
        assert not (says(review, "game away") or says(review, "What decided the game"))
    assert not says(pol.send("review"), "game away")
    Tab("mode=review&tab=progress", eva.storage)
    assert not any(key.startswith("truc.graded") for key in eva.storage)


def test_a_pair_does_not_forfeit_while_one_of_them_stays(tmp_path):
    room = Room(tmp_path / "live.sqlite", truc.rules("cafe-4"))
    guests = [room.enter(name) for name in "abcd"]
    guests[room.live.seat_of("d")].leave()
    room.now += FAIR_WAIT
    assert room.live.stop().forfeits == ()


def test_tables_of_format_2_keep_a_forfeit_and_an_absence(tmp_path):
    referee = Room(Path(shutil.copy(SAMPLES / "live-2.sqlite", tmp_path))).referee
    assert referee.find("VOjqTk2I7A3sWUvp1bxc4w").result.outcome(0) == "won_by_forfeit"
    assert referee.find("dq9zIjuZi-q0SBoRZrHaGQ").stop().forfeits == (1,)


def test_a_stored_live_game_keeps_its_forfeit():
    storage = {"truc.game.a": (SAMPLES / "saved-live-game-1.json").read_text("utf-8")}
    assert says(Tab("mode=review", storage).press("Won by forfeit"), FORFEIT)


@pytest.mark.parametrize(
    "damage",
    [
        {"winner": 2},
        {"winner": 1},
        {"score": [1]},
        {"forfeits": "A"},
        {"margin": None},
        {"stand_in_moves": ["1"]},
    ],
)
def test_a_damaged_result_is_refused(damage):
    sound = Result(0, (3, 12), forfeits=(1,), stand_in_moves=(4, 6))
    stored = json.loads(json.dumps(asdict(sound)))
    assert Result.read(stored) == sound
    with pytest.raises(truc.TrucError):
        Result.read(stored | damage)
