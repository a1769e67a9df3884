"""A round's results on phones, desk, projector and CSV, the closed coach, and counted votes."""

from functools import cache

import pytest

import truc_widget as truc
from tests.games import controls
from tests.test_desk import NAMES, School
from tests.test_result import concede_until, says, to_the_end
from tests.visitor import Tab
from truc_widget.match.classroom import Login
from truc_widget.match.live.game import FAIR_WAIT, digest


@pytest.fixture
def school(tmp_path):
    yield (school := School(tmp_path))
    school.close()


def start(school, count=2, target=3):
    """The first table, and its pupils by seat."""
    pupils = dict(zip(NAMES, school.seat(count), strict=False))
    school.room.rounds.start(truc.CATALAN.changed(target=target))
    school.settle()
    live = school.referee.find(school.room.records.playing[0].table)
    return live, *(pupils[chair.name] for chair in live.chairs if chair.holder)


def line(school, pupil):
    row = school.results()[pupil.browser]
    return " ".join(row[head] for head in ("Points", "Lost", "Lost by forfeit", "Margin"))


def end_round(school):
    school.desk.press("End the round").press("End it now")


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_bots_points_win_nobody_a_game_or_a_margin(school, comes_back):
    live, pol, eva = start(school, target=5)
    eva.leave()
    assert school.desk.says(f"Away from their table: {eva.browser}")
    school.now += FAIR_WAIT
    live.hand_to_bot(1)
    concede_until(live, 0, lambda: live.game.score[1])
    school.settle()
    assert school.desk.says(f"A bot is playing for: {eva.browser}")
    assert pol.says("will lose by forfeit")
    if comes_back:
        eva = eva.reloaded()
        assert eva.says("A bot has scored for you") and school.desk.says("will lose by forfeit")
    concede_until(live, 0, lambda: live.result)
    school.settle()
    assert to_the_end(pol).says("You win by forfeit")
    assert to_the_end(eva.reloaded()).says(f"{pol.browser} wins by forfeit")
    assert (line(school, pol), line(school, eva)) == ("2 0 0 0", "0 1 1 0")
    (game,) = school.projector.screen["games"]
    assert (game["score"], game["winner"]) == ("Forfeit", 0)
    assert school.desk.says(f"Lost by forfeit: {eva.browser}")
    assert pol.send("go_to").says("You won round 1 by forfeit")


@pytest.mark.parametrize("leader_leaves", [False, True])
def test_a_winner_keeps_the_lead_that_she_had_before_a_bot_played(school, leader_leaves):
    live, *pupils = start(school, target=12)
    concede_until(live, 1, lambda: live.game.score[0] == 2)
    gone = 0 if leader_leaves else 1
    pupils[gone].leave()
    school.now += FAIR_WAIT
    live.hand_to_bot(gone)
    concede_until(live, 1 - gone, lambda: live.game.score[gone] > 3)
    end_round(school)
    margins = [school.results()[pupil.browser]["Margin"] for pupil in pupils]
    assert margins == (["0", "0"] if leader_leaves else ["2", "-2"])


@pytest.mark.parametrize("then", ["a tab closes", "a restart"])
def test_a_staller_forfeits_whatever_comes_before_the_end(school, then):
    live, *pupils = start(school)
    staller, waiter = pupils[live.game.turn], pupils[1 - live.game.turn]
    school.now += 2 * FAIR_WAIT
    school.settle()
    assert school.desk.says(f"Keeping their opponent waiting: {staller.browser}")
    if then == "a tab closes":
        staller.leave()
    else:
        school.close()
        school.open()
    end_round(school)
    assert (line(school, waiter), line(school, staller)) == ("2 0 0 0", "0 1 1 0")


def test_the_odd_pupils_game_against_the_bot_has_no_margin(school):
    live, anna = start(school, 1, target=12)
    concede_until(live, 0, lambda: live.game.score[1])
    end_round(school)
    assert line(school, anna) == "0 1 0 0"


def test_a_stopped_game_is_kept_with_its_result(school):
    live, behind, ahead = start(school, target=12)
    concede_until(live, 0, lambda: live.game.score[1])
    end_round(school)
    assert (line(school, ahead), line(school, behind)) == ("2 0 0 1", "0 1 0 -1")
    assert ahead.says("You won round 1.") and not ahead.says("1–0")
    games = ahead.send("go_to", "mode=review").screen
    (file,) = (control["value"] for control in controls(games) if control["do"] == "download")
    assert ahead.press("Won 1–0").says("stopped at 1–0, so you win")
    assert says(Tab("mode=review").send("read_game", file), "stopped at 1–0")
    assert says(Tab(ahead.shared_query("review")), "stopped at 1–0")


def saved_games(school, pupil):
    return [key for key in school.storages[pupil.browser] if key.startswith("truc.game.")]


def test_a_game_waits_for_a_phone_that_was_off_and_is_kept_once(school):
    live, sleeper, awake = start(school)
    school.enter(awake.browser)  # A second tab.
    sleeper.leave()
    school.now += FAIR_WAIT
    end_round(school)
    awake.send("go_to")
    school.desk.send("start_round", "short")
    school.close()
    school.open()
    games = school.enter(sleeper.browser, "mode=review")
    assert games.says("Lost by forfeit")
    assert len(saved_games(school, awake)) == 1
    (key,) = saved_games(school, sleeper)
    for _ in range(2):
        games.send("forget", key.removeprefix("truc.game."))
    assert not games.reloaded().says("Lost by forfeit")
    end_round(school)
    school.desk.send("start_round", "short")
    assert school.referee.find(live.key) is None


def test_a_removed_pupil_forfeits(school):
    _, stayer, removed = start(school)
    assert school.results()[stayer.browser]["Place"] == ""
    school.edit(removed.browser).send("remove_pupil")
    assert stayer.says("by forfeit") and line(school, stayer) == "2 0 0 0"
    assert stayer.send("go_to", "mode=review").says("Won by forfeit")


def test_two_leavers_both_lose(school):
    _, *pupils = start(school)
    for pupil in pupils:
        pupil.leave()
    school.now += FAIR_WAIT
    end_round(school)
    assert [line(school, pupil) for pupil in pupils] == ["0 1 1 0"] * 2


@pytest.mark.parametrize("pause", ["restart", "crash", "another class"])
def test_an_absence_outlasts_a_pause_that_makes_nobody_a_leaver(school, pause):
    live, stayer, leaver = start(school, target=12)
    concede_until(live, 0, lambda: live.game.score[1])
    leaver.leave()
    school.now += FAIR_WAIT
    school.settle()
    if pause == "another class":
        first = school.room.records.id
        school.desk.send("new_class", "2B")
        school.now += 86400
        school.room.open_class(first)
        school.settle()
    else:
        if pause == "crash":
            school.referee.file.close()
        school.close()
        school.now += 86400
        school.open()
    school.now += 10 * FAIR_WAIT
    end_round(school)
    assert (line(school, stayer), line(school, leaver)) == ("2 0 0 0", "0 1 1 0")


def test_a_game_whose_table_is_lost_counts_for_nothing(school):
    _, anna, _ = start(school)
    school.close()
    (school.folder / "live.sqlite").unlink()
    school.open()
    assert school.results()["Anna"]["Points"] == "" and school.desk.says("do not count")
    assert school.projector.screen["games"][0]["score"] == "Void"
    assert anna.reloaded().says("does not count")


@cache
def puzzle():
    return Tab("mode=play&seed=7").shared_query("puzzle")


WAYS = ["mode=explore", "mode=learn&tab=learners", "mode=play&opponent=pau", "mode=review"]
WAYS += ["mode=learn&lesson=first", "mode=play&day=2026-12-31", "mode=play&rules=truco-2"]


def test_a_player_stays_at_the_table_in_every_tab(school):
    live, pupil, _ = start(school)
    for way in ("", "mode=live&table=new", puzzle(), *WAYS):
        for do in ("go_to", "retrace"):
            assert pupil.send(do, way).says("Finish your game first")
            assert pupil.session.screen.seat.live is live and "leave_for" not in pupil.screen
    assert pupil.screen["route"]["fresh"]  # So that Back has somewhere to go.
    assert school.enter(pupil.browser, "mode=explore").session.screen.seat.live is live
    assert school.desk.says("Another device")


def test_the_coach_closes_to_a_visitor_on_a_players_browser_and_opens_again(school):
    anna = school.enter("Anna")
    second = school.load("Anna", "mode=play&opponent=pau").press("Go on without joining")
    assert second.screen["kind"] == "table"
    school.desk.send("start_round", "short")
    assert second.screen["kind"] == "home" and second.says("Anna uses this browser too")
    for way in (puzzle(), *WAYS):
        assert second.send("go_to", way).screen["kind"] == "home"
    end_round(school)
    for tab in (anna, second):
        assert tab.send("go_to", "mode=review").screen["kind"] == "games"


def test_a_shared_computer_plays_and_closes_only_for_whoever_has_it_now(school):
    school.enter("Anna", on="one").leave()
    marc = school.enter("Marc", on="one")
    school.desk.send("start_round", "short")
    assert [game["names"][0] for game in school.projector.screen["games"]] == ["Marc"]
    live = school.room.rounds.table_of(school.key("Marc"))
    school.room.roll.claim(Login(digest("two"), "anna"), "Anna")
    school.room.roll.confirm({school.room.roll.claims()[0].code: school.key("Anna")})
    anna = school.enter("Anna", on="two").send("join_in")
    concede_until(live, 0, lambda: live.result)
    assert marc.send("go_to", "mode=review").screen["kind"] == "games"
    anna.leave()
    school.enter("Anna", on="one")
    assert marc.send("go_to", "mode=review").says("Anna uses this browser too")


@pytest.mark.parametrize(
    "then",
    [("step_vote", "end"), ("send_to_lesson", "ties"), ("start_round",), ("step_vote", "verdict")],
)
def test_a_vote_counts_once_from_its_tally(school, then):
    (anna,) = school.seat(1)
    school.desk.send("start_vote", puzzle())
    anna.send("act", min(anna.session.screen._question.sound()))
    school.desk.send("step_vote", "tally").send("step_vote", "tally").send(*then)
    row = school.results()["Anna"]
    assert (row["Votes"], row["Sound votes"]) == ("1", "1")


def test_a_tally_that_format_1_left_uncounted_counts_when_the_desk_opens(school):
    (anna,) = school.seat(1)
    school.desk.send("start_vote", puzzle())
    anna.move()
    school.room.records.vote.stage = "tally"
    school.close()
    school.open()
    assert school.results()["Anna"]["Votes"] == "1"
