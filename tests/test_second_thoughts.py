"""A teacher takes back a yes, or starts a class's tournament afresh."""

import pytest

from tests.test_desk import School
from tests.test_pupils import answer, claim, earn, stars
from tests.test_rounds import end_round, start
from truc_widget.match.live.presence import FAIR_WAIT


@pytest.fixture
def school(tmp_path):
    yield (school := School(tmp_path))
    school.close()


def let_in(school, name, on):
    answer(school, page := claim(school, name, on), f"Yes, this is {name}")
    return page


def ask_to_shut_out(school, name):
    *_, devices = school.edit(name).screen["panel"]["sections"]
    return school.desk.press(devices["buttons"][0]["label"])


def restart(school):
    school.close()
    school.open()


def saved_games(page):
    return sum(key.startswith("truc.game.") for key in page.storage)


def test_a_wrong_yes_goes_with_its_name_and_stars_even_after_a_restart(school):
    earn(school.enter("Anna")).leave()
    other = earn(let_in(school, "Anna", "tablet"), "ties").send("respell_name", "Anna Banana")
    assert stars(school) == {"Anna Banana": 6}
    restart(school)
    other = other.reloaded()
    assert ask_to_shut_out(school, "Anna Banana").says("will show Anna with 3 stars")
    school.desk.press("Shut it out")
    assert other.says("has not confirmed") and other.reloaded().asked
    assert school.row("Anna")["state"] == "away"
    school.enter("Anna")
    assert stars(school) == {"Anna": 3} and not school.edit("Anna").says("Shut out")


def test_stars_that_reached_the_pupil_stay_as_the_desk_says_and_the_name_comes_back(school):
    anna = school.enter("Anna")
    other = earn(let_in(school, "Anna", "tablet"), "ties").send("respell_name", "Anna Banana")
    earn(anna)
    earn(other, "deck")
    assert stars(school) == {"Anna Banana": 9}
    assert ask_to_shut_out(school, "Anna Banana").says("will show Anna with 6 stars")
    school.desk.press("Shut it out")
    assert anna.send("go_to", "").says("You are Anna") and stars(school) == {"Anna": 6}


def test_a_device_that_is_shut_out_leaves_the_table_and_may_ask_again(school):
    live, *_ = start(school)
    other = let_in(school, "Anna", "tablet")
    assert other.screen["kind"] == "table"
    ask_to_shut_out(school, "Anna").press("Shut it out")
    assert other.asked and live.result is None
    answer(school, other.press("Yes, that is me"), "Yes, this is Anna")
    assert other.screen["kind"] == "table"


def test_a_new_tournament_erases_the_standings_and_nothing_else(school):
    _, stayer, leaver = start(school)
    assert "in play" in school.desk.send("new_tournament").scene["problem"]
    leaver.leave()
    school.now += FAIR_WAIT
    end_round(school)
    assert school.projector.screen["games"][0]["names"] == [f"✓ {stayer.browser}", leaver.browser]
    earn(stayer)
    asking = school.desk.press("Start a new tournament").screen["panel"]
    assert school.desk.screen["csv"] in asking["sections"][0]["buttons"]
    school.desk.press("Erase them and start afresh")
    assert school.projector.screen["showing"] == "join" and stars(school)[stayer.browser] == 3
    assert {row["Points"] for row in school.results().values()} == {""}
    restart(school)
    assert saved_games(leaver) == 0 and saved_games(leaver.reloaded()) == 1
    assert school.desk.press("Start a tournament").says("Round 1:")
