"""The hand of the day: the same for everyone, kept from the first go, and shared with no secret."""

import json
import subprocess
import sys
import time
import zlib
from datetime import date, datetime, timedelta
from itertools import islice
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import truc_widget as truc
from docs.daily_hands import DAYS, seeds
from tests.games import cards_in, controls, strings
from tests.test_learners import change, named, said
from tests.visitor import ADDRESS, Tab
from truc_widget.screens.daily.goes import MOST_GOES
from truc_widget.teaching.daily.hands import SEEDS, hand_of

SAMPLE = Path(__file__).parent / "samples" / "daily-1.json"
DAY = "2026-03-25"
LINK = f"mode=play&day={DAY}"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    def set_to(moment):
        monkeypatch.setattr(time, "time", lambda: datetime.fromisoformat(f"{moment}Z").timestamp())

    set_to(f"{DAY}T12:00")
    return set_to


def goes(storage):
    return {key: text for key, text in storage.items() if key.startswith("truc.own.daily.")}


def is_over(tab):
    return any(control["do"] == "summary" for control in controls(tab.frame))


def played(tab):
    while not is_over(tab):
        tab.move()
    return tab


def shared(tab):
    return tab.link("daily")


def intro(tab):
    return " ".join(strings(tab.screen["advice"]))


def next_step(tab):
    return tab.send("go_to", "").screen["ways"][0]


def after(*moves, query=LINK, storage=None):
    tab = Tab(query, storage)
    for move in moves:
        tab.send("act", move)
    return tab


@pytest.mark.parametrize(
    ("day", "cards", "moves"),
    [
        ("2026-01-01", "12c 12b 11c", "2c 11c truc"),
        ("2026-03-25", "11b 10o 10e", "11b 1o truc"),
        ("2026-12-31", "12b 4c 7e", "4e 7e 12b truc accept 3c 5b"),
        ("2029-01-01", "12c 12b 11c", "2c 11c truc"),
    ],
)
def test_a_date_keeps_its_hand_and_the_opponents_replies(clock, day, cards, moves):
    clock(f"{day}T12:00")
    assert (
        hand_of(date.fromisoformat(day)).view(0).cards
        == truc.Game(deals=[(cards, "? ? ?")]).view(0).cards
    )
    own = [move for move in moves.split() if move in (*cards.split(), "accept")]
    (go,) = goes(after(*own, query="day=today").storage).values()
    assert json.loads(go)["moves"] == moves.split()


def test_no_day_ever_changes_its_hand():
    listed = SEEDS.read_text().split()
    assert len(set(listed)) == len(listed) == DAYS
    assert zlib.crc32(" ".join(listed).encode()) == 12556133


def test_the_hands_are_those_that_their_rule_chooses():
    """If a better coach ever chooses others, the listed ones stay."""
    first = [int(seed) for seed in SEEDS.read_text().split()[:4]]
    assert list(islice(seeds(), len(first))) == first


@pytest.mark.parametrize(("zone", "day"), [("Asia/Tokyo", 26), ("America/Lima", 25)])
def test_today_is_on_the_visitors_own_calendar(clock, zone, day):
    clock(f"{DAY}T20:00")
    assert Tab().send("go_to", "day=today", zone=zone).query == f"mode=play&day=2026-03-{day}"


@pytest.mark.parametrize(
    ("day", "told"), [("2026-03-24", "not today’s hand"), ("2026-03-26", "Further east")]
)
def test_a_link_to_another_day_says_so_and_leads_on_to_today(day, told):
    tab = Tab(f"day={day}")
    assert told in intro(tab) and told not in intro(Tab(LINK))
    assert played(tab).press("Today’s hand").query == LINK


@pytest.mark.parametrize(
    ("day", "told"),
    [
        ("2026-03-27", "27 March 2026 has not been dealt yet"),
        ("9999-12-31", "has not been dealt yet"),
        ("0001-01-01", "before 1 January 2026"),
        *((text, "is not a date") for text in ("2026-02-30", "25/03/2026", "2026-03-2", "%00")),
    ],
)
def test_a_day_with_no_hand_says_why(day, told):
    screen = Tab(f"day={day}").screen
    assert screen["kind"] == "home" and told in screen["notices"][0]["text"]


def test_midnight_changes_nothing(clock):
    tab = Tab("day=today")
    before = intro(tab)
    clock("2026-03-26T00:01")
    assert intro(tab.send("panel")) == before
    tab.send("act", "11b")
    assert tab.reloaded().query == LINK and tab.reloaded().frame == tab.frame


def test_someone_who_has_never_played_is_offered_the_opening():
    tab = Tab(LINK).press("New to Truc? Learn it first")
    assert "lesson=first" in tab.query
    assert tab.send("go_to", "").screen["company"] is None, "She is still a newcomer."
    assert "New to Truc" in intro(tab.send("retrace", LINK))
    assert "New to Truc" not in intro(Tab("seed=7").move().send("go_to", LINK))


def test_the_opening_leads_back_to_the_hand_that_a_friend_sent():
    tab = Tab("day=2026-03-20&grade=best").press("New to Truc? Learn it first")
    tab.send("go_to", "lesson=first/bluff")
    while "Back to your hand" not in [way["label"] for way in tab.frame["actions"]]:
        tab.move()
    assert next_step(tab.reloaded())["label"] == "Back to your hand"
    assert tab.press("Back to your hand").query == "mode=play&day=2026-03-20"
    assert "Whoever sent it found the best play" in said(tab.send("act", "concede").send("summary"))


def test_home_leads_back_to_an_unfinished_hand_for_a_day(clock):
    storage = after("11b").storage
    clock("2026-03-26T09:00")
    assert next_step(Tab("", storage))["note"] == "The hand of 25 March 2026"
    assert next_step(named("Biel", dict(storage)))["label"] == "Deal me in"
    finished = Tab("", dict(storage)).press("Back to your hand").send("act", "fold")
    assert next_step(finished)["label"] == "Deal me in"
    for moment in "2026-03-26T12:01", "2025-03-25T12:00":  # The second puts a clock right.
        clock(moment)
        assert next_step(Tab("", storage))["label"] == "Deal me in"


def test_the_first_go_has_no_help_and_no_way_round():
    tab = after("11b")
    frame = tab.frame
    assert not {"hint", "take_back"} & {control["do"] for control in controls(tab.screen)}
    tab.send("coach", "hints").send("hint").send("take_back").send("new_game", "pau")
    tab.send("choose_game", "truco-2").send("try_again").send("review").send("summary")
    assert (tab.frame, tab.screen["advice"], tab.screen["panel"]) == (frame, None, None)
    assert not {"5b", "3c"} & cards_in(tab.send("report", can_store=False).scene)
    assert "download" not in {control["do"] for control in controls(tab.screen)}
    assert is_over(played(tab).send("next_hand"))


def test_the_result_gives_the_reviews_verdicts_and_the_opponents_cards():
    tab = played(after("11b", "accept"))
    game = hand_of(date.fromisoformat(DAY))
    for move in json.loads(*goes(tab.storage).values())["moves"]:
        game = game.apply(move)
    decisions = truc.analyse(game, opponent="joana").decisions
    headline, *why = tab.press("How did I do?").screen["panel"]["sections"]
    assert cards_in(headline) == {"5b", "3c", "1o"}
    for section, decision in zip(why, decisions, strict=True):
        assert decision.why(tab.session.words)[0] in section["text"]
    tab.press("Review the hand")
    assert tab.reloaded().screen["moment"] == tab.screen["moment"]
    assert is_over(tab.send("leave"))


def test_what_is_shared_is_the_day_and_the_grade_alone():
    tab = after("11b")
    assert shared(tab).endswith(f"How would you play it?\n{ADDRESS}?v=1&{LINK}")
    message = "Truc, the hand of 25 March 2026: ●●●●● I found the best play. And you?"
    sent = f"{message}\n{ADDRESS}?v=1&{LINK}&grade=best"
    assert shared(tab.send("act", "fold")) == sent
    kinds, link, _ = tab.send("review").send("share").screen["panel"]["sections"]
    assert [kind["value"] for kind in kinds["buttons"]] == ["daily", "home"]
    assert link["field"]["text"] == sent
    friend = after("concede", query=urlsplit(sent.split()[-1]).query)
    assert "Whoever sent it found the best play" in said(friend.send("summary"))
    assert "grade=best" not in shared(friend)


def test_a_friends_grade_outlasts_a_reload_and_the_link():
    tab = Tab(f"{LINK}&grade=slip").reloaded().send("act", "concede")
    for later in tab.reloaded(), Tab("day=today", tab.storage):
        assert "Whoever sent it nearly got it right" in said(later.send("summary"))
    assert Tab(f"{LINK}&grade=wonderful").query == LINK
    assert Tab(f"{LINK}&grade=slip. \n").query == f"{LINK}&grade=slip"


def test_the_review_opens_at_the_move_that_cost_the_grade_and_leads_back_to_the_result():
    tab = after("11b", "accept", "10o", "concede").send("summary")
    result = tab.screen["panel"]
    moment = tab.press("Review the hand").screen["moment"]
    assert "summary" not in [tool["do"] for tool in moment["tools"]]
    assert "Me’n vaig" in moment["notes"][0]["title"]
    assert moment["notes"][0]["grade"] in shared(tab)
    assert tab.reloaded().screen["moment"] == moment
    assert tab.press("Back").screen["panel"] == result


def test_a_sound_move_that_misreads_the_opponent_is_good_but_not_best():
    tab = after("11b", "accept", "10o", "10e")
    assert "●●●●○ No mistake" in said(tab.send("summary"))
    assert "●●●●○" in shared(tab.reloaded())


def test_playing_again_does_not_replace_the_first_go():
    tab = after("concede")
    first, sent = goes(tab.storage), shared(tab)
    assert "practice" in intro(tab.send("summary").press("Play it again"))
    assert tab.send("hint").screen["advice"]["tone"] == "good"
    tab.send("act", "11b").send("act", "fold")
    assert "could not have played it better" in said(tab.send("summary"))
    assert (goes(tab.storage), shared(tab)) == (first, sent)
    assert "better way" in said(tab.reloaded().send("summary"))


def test_a_second_tab_follows_the_first_go():
    stale = Tab(LINK)
    first = after("11b", storage=stale.storage)
    assert stale.send("act", "10o").frame == first.frame
    assert json.loads(*goes(first.storage).values())["moves"] == ["11b", "1o", "truc"]


def test_each_learner_has_a_go_which_is_no_saved_game_and_goes_with_them():
    storage = played(named("Anna").send("go_to", LINK)).storage
    assert not any(key.startswith("truc.game.") for key in storage)
    assert not is_over(named("Biel", storage).send("go_to", LINK))
    tab = change(Tab("mode=learn", storage), "Anna").press("Remove")
    assert "1 hand of the day" in said(tab)
    tab.press("Yes, remove").press("Erase for good").press("Yes, erase")
    assert not goes(storage)


def test_the_samples_open():
    storage = json.loads(SAMPLE.read_text())
    assert "grade=best" in shared(Tab(LINK, storage))
    storage = json.loads(SAMPLE.with_name("daily-1-put-aside.json").read_text())
    assert "Whoever sent it nearly" in said(after("concede", storage=storage).send("summary"))


@pytest.mark.parametrize(
    "damage", [{"format": 2}, {"moves": ["7b"]}, {"moves": 3}, {"time": None}, {"kind": ""}]
)
def test_a_go_that_cannot_be_read_is_left_alone(damage):
    storage = json.loads(SAMPLE.read_text())
    ((key, text),) = goes(storage).items()
    storage[key] = damaged = json.dumps(json.loads(text) | damage)
    assert Tab(LINK, storage).screen["notices"]
    assert goes(played(Tab("day=2026-03-24", storage)).storage)[key] == damaged


def test_only_the_latest_goes_are_kept():
    storage = json.loads(SAMPLE.read_text())
    ((key, text),) = goes(storage).items()
    for number in range(1, MOST_GOES):
        day = date.fromisoformat(DAY) + timedelta(number)
        storage[key.replace(DAY, str(day))] = json.dumps(json.loads(text) | {"time": 2**31})
    Tab("day=2026-01-01", storage).move()
    assert len(goes(storage)) == MOST_GOES and key not in storage
    assert key.replace(DAY, "2026-01-01") in storage


def test_the_button_tells_how_far_today_has_got_and_playing_needs_no_numpy():
    script = """
import sys
from truc_widget.screens.daily.button import daily_button
from truc_widget.screens.dashboard import dashboard_session
from truc_widget.screens.dashboard.navigation import Navigation
session = dashboard_session()
for do, value in [("hello", ""), ("go_to", "day=today"), ("act", "concede")]:
    message = {"revision": session.scene["revision"], "do": do, "value": value, "browser": {}}
    session.receive(message)
    print(daily_button(session.find(Navigation).games, session.words)["note"])
assert "numpy" not in sys.modules
"""
    notes = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert notes == ["The same cards for everyone"] * 2 + ["Played. See how you did"]
