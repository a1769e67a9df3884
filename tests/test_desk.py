"""A class without a server: the desk, the projector and pupils, woken as a host would wake them."""

import csv
import io
import json
import shutil
import sqlite3
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

import truc_widget as truc
from tests.games import cards_in, controls, strings
from tests.visitor import ADDRESS, Tab
from truc_widget.engine import TrucError
from truc_widget.match.classroom import Classroom, Pairing
from truc_widget.match.classroom.pairing import BOT
from truc_widget.match.classroom.records import STUCK_SECONDS
from truc_widget.match.classroom.tournament import pair_off
from truc_widget.match.live import Referee
from truc_widget.match.live.presence import FAIR_WAIT
from truc_widget.match.result import Result
from truc_widget.screens.dashboard import Deployment
from truc_widget.screens.desk.pupil import pupil_session
from truc_widget.screens.desk.session import desk_session, projector_session
from truc_widget.screens.links.offers import position_of
from truc_widget.screens.links.route import Route
from truc_widget.screens.scenes.intents import Do

DEPLOYMENT = Deployment(live="/live/")
NAMES = ["Anna", "Biel", "Carla", "Dídac", "Èlia", "Ferran", "Gemma", "Hugo"]


class Page(Tab):
    def __init__(self, school, session, query="", storage=None, own=()):
        self.school, self.woken = school, False
        session.wake = lambda: setattr(self, "woken", True)
        super().__init__(query, storage, session=session, own=own)
        school.pages.append(self)
        school.settle()

    def send(self, *intent, **report):
        super().send(*intent, **report)
        self.school.settle()
        return self

    def says(self, words):
        return any(words in text for text in strings(self.screen))

    @property
    def asked(self):
        return self.screen.get("title") == "Who are you?"

    def sign_in(self, name):
        """With one press if the door offers this name, and else by typing it."""
        offered = any(c["label"] == name for c in controls(self.scene["screen"]))
        return self.press(name) if offered else self.send("new_learner", name)

    def reloaded(self):
        if self in self.school.pages:
            self.leave()
        return self.school.load(self.browser, self.query, own=self._own)

    def leave(self):
        self.session.close()
        self.school.pages.remove(self)
        self.school.settle()


class School:
    def __init__(self, folder):
        self.folder, self.now = folder, 1e9
        self.storages = {}  # By browser.
        self.open()

    def open(self):
        self.pages = []
        self.referee = Referee(self.folder / "live.sqlite", lambda: self.now)
        self.room = Classroom(self.folder / "class.sqlite", self.referee, lambda: self.now)
        self.desk = Page(self, desk_session(DEPLOYMENT, self.room, ADDRESS, "/projector"))
        self.projector = Page(self, projector_session(self.room, ADDRESS))

    def close(self):
        self.desk.session.close()
        self.room.close()
        self.referee.close()

    def load(self, browser, query="", *, own=(), game=None):
        """A new tab, before any answer at the door."""
        session = pupil_session(DEPLOYMENT, browser, game, classroom=self.room)
        page = Page(self, session, query, self.storages.setdefault(browser, {}), own)
        page.browser = browser
        return page

    def enter(self, name, query="", *, on=None):
        """A pupil who says who they are, on their own browser unless it is `on` another."""
        return self.load(on or name, query).sign_in(name)

    def seat(self, count):
        return [self.enter(name) for name in NAMES[:count]]

    def key(self, name):
        return next(key for key, pupil in self.room.records.pupils.items() if pupil.name == name)

    def settle(self):
        for _ in range(2):
            self.room.flush()
            for page in self.pages:
                if page.woken:
                    page.woken = False
                    page.session.send = page.show
                    page.session.refresh()

    def row(self, name):
        return next(row for row in self.desk.screen["pupils"] if row["name"] == name)

    def edit(self, name):
        return self.desk.send("panel", self.row(name)["edit"]["value"])

    def results(self):
        rows = csv.DictReader(io.StringIO(self.desk.screen["csv"]["value"].removeprefix("\ufeff")))
        return {row["Name"]: row for row in rows}

    def play_round(self, pupils):
        while self.room.records.playing:
            for pupil in (pupil for pupil in pupils if pupil.screen["kind"] == "table"):
                offered = [c for c in controls(pupil.frame) if c.get("action") and not c.get("off")]
                if pupil.screen["winner"] is None and offered and offered[0]["value"] != "concede":
                    pupil.send(offered[0]["do"], offered[0]["value"])
                assert not cards_in(self.projector.scene) and not cards_in(self.desk.scene)


@pytest.fixture
def school(tmp_path):
    yield (school := School(tmp_path))
    school.close()


def miss(pupil):
    task = pupil.session.screen.task
    for answer in task.tries(False):
        pupil.send("answer", answer)
    pupil.send("try_again")


def test_the_desk_shows_where_each_is_and_who_is_stuck(school):
    anna, biel, carla = school.seat(3)
    school.desk.send("send_to_lesson", "ranking")
    assert {pupil.screen["kind"] for pupil in (anna, biel, carla)} == {"level"}
    assert anna.scene["dashboard"]["route"]["fresh"]  # So Back leads home, and not out of Truc.
    miss(anna)
    assert school.row("Anna")["state"] == "here"
    miss(anna)
    assert school.row("Anna")["remark"] == "Stuck: 2 wrong answers"
    for answer in anna.session.screen.task.tries(True):
        anna.send("answer", answer)
    school.now += STUCK_SECONDS
    carla.leave()
    assert [row["state"] for row in school.desk.screen["pupils"]] == ["here", "stuck", "away"]
    assert school.desk.screen["stuck"] == "Go and help: Biel"
    assert (
        school.row("Anna")["progress"].endswith("★ 1") and "· 1 of" in school.row("Biel")["place"]
    )


def test_the_desk_calls_the_courses_parts_what_the_map_calls_them(school):
    on_map = [part["title"] for part in Tab("mode=learn").screen["parts"]]
    sections = school.desk.send("panel", "lesson").screen["panel"]["sections"]
    assert [section["title"] for section in sections[:2]] == on_map


def test_a_latecomer_is_sent_to_the_lesson_once_and_not_the_next_day(school):
    school.desk.send("send_to_lesson", "ties")
    assert "lesson=ties" in school.enter("A").query
    assert school.enter("A").screen["kind"] == "home"
    school.now += 86400
    assert school.enter("b").screen["kind"] == "home"


def test_a_name_from_the_teacher_stays_and_a_removed_pupil_is_not_seen(school):
    anna, biel = school.seat(2)
    school.edit("Anna").send("rename_pupil", "Anna P.")
    assert anna.send("respell_name", "Rude").says("You are Anna P.")
    school.edit("Biel").send("remove_pupil")
    assert biel.says("off the class list")
    school.desk.send("send_to_lesson", "ties")
    assert biel.send("go_to", "mode=play").screen["kind"] == "table"
    assert list(school.results()) == ["Anna P."]
    school.desk.send("readmit")
    assert biel.send("go_to", "").says("Your teacher sees") and school.row("Biel")


def test_a_vote_shows_its_tally_and_only_then_the_verdict(school):
    pupils, desk, projector = school.seat(3), school.desk, school.projector
    link = Tab("mode=play&seed=7").link("puzzle")
    desk.send("start_vote", link)
    advice = truc.advise(pupils[0].session.screen._question.view)
    best, worst = (
        str(a.action) for a in [a for a in advice if a.action != "concede"][:: len(advice) - 2]
    )
    pupils[0].send("act", worst).send("act", best)
    pupils[1].send("act", best)
    assert school.enter("Late").send("act", worst).says("Your vote")
    assert projector.says("3 answers") and not projector.screen["bars"]
    assert not desk.send("step_vote", "verdict").says("The coach:") and not projector.screen["bars"]
    desk.press("Show the tally")
    pupils[0].send("act", worst)
    assert sorted(bar["count"] for bar in projector.screen["bars"])[-2:] == [1, 2]
    assert not any(page.says("The coach:") for page in school.pages)
    assert not any(bar["grade"] or bar["sound"] for bar in projector.screen["bars"])
    desk.press("Show the coach’s verdict").send("step_vote", "verdict")
    assert projector.says("The coach:") and pupils[0].says("The coach:")
    assert all(line.endswith(".") for line in pupils[0].screen["advice"]["lines"])  # One paragraph.
    assert (school.results()["Anna"]["Votes"], school.results()["Anna"]["Sound votes"]) == (
        "1",
        "1",
    )
    desk.press("End the vote")
    assert pupils[0].screen["kind"] == "home"
    assert "not the link" in desk.send("start_vote", "hello").scene["problem"]


@pytest.mark.parametrize(
    ("rules", "call", "estimated"), [("put", "put", False), ("truco-2", "envido", True)]
)
def test_any_graded_game_can_be_put_to_a_vote(school, rules, call, estimated):
    (pupil,), desk = school.seat(1), school.desk
    position = position_of(truc.Game(rules=rules, ma=0, seed=7).view(0))
    desk.send("start_vote", Route("learn", puzzle=position).query)
    assert pupil.send("act", call).says("Your vote")
    desk.press("Show the tally").press("Show the coach’s verdict")
    assert sum(bar["count"] for bar in school.projector.screen["bars"]) == 1
    assert ("estimate" in school.projector.screen["verdict"]["title"]) == estimated


def test_a_tournament_seats_everyone_and_shows_no_card(school):
    pupils = school.seat(5)
    school.desk.send("start_round", "short")
    assert {pupil.screen["kind"] for pupil in pupils} == {"table"}
    assert sum("(bot)" in game["names"][1] for game in school.projector.screen["games"]) == 1
    assert "round is in play" in school.desk.send("start_round").scene["problem"]
    pupils.append(school.enter("late").press("Join the tournament"))
    school.play_round(pupils)
    results = school.results().values()
    assert [int(row["Won"]) + int(row["Lost"]) for row in results] == [1] * 6
    points = [int(row[2]) for row in school.projector.screen["standings"]["rows"]]
    assert points == sorted((int(row["Points"]) for row in results), reverse=True)
    pupils.pop(0).leave()
    school.now += FAIR_WAIT
    school.desk.press("Start round 2")
    assert "Anna" not in strings(school.projector.screen["games"])
    assert [pupil.screen["winner"] for pupil in pupils] == [None] * 5


def test_a_round_pairs_a_sleeping_phone_but_nobody_who_gave_way_to_a_classmate(school):
    anna, biel = school.seat(2)
    anna.send("ask_who").sign_in("Marc")
    biel.leave()
    school.desk.send("start_round")
    assert [sorted(game["names"]) for game in school.projector.screen["games"]] == [
        ["Biel", "Marc"]
    ]
    assert (school.row("Biel")["place"], school.row("Biel")["remark"]) == ("", "(away)")


def test_ending_a_round_draws_level_games_and_gives_a_leavers_to_the_other(school):
    pupils = dict(zip(NAMES, school.seat(4), strict=False))
    school.desk.press("Start a tournament")
    (leaver, stayer), level = (game["names"] for game in school.projector.screen["games"])
    pupils[leaver].leave()
    school.now += FAIR_WAIT
    school.desk.press("End the round").press("End it now")
    assert [school.results()[name]["Points"] for name in (leaver, stayer, *level)] == [*"0211"]
    assert pupils[stayer].says("You won round 1") and pupils[level[0]].says("You drew")
    back = school.enter(leaver, pupils[leaver].query)
    assert back.says("You lost round 1") and "leave_for" not in back.screen


@pytest.mark.parametrize("count", [*range(1, 10), 31, 100])
def test_pairings_seat_each_once_and_avoid_repeats(count):
    numbers, rounds, luck = list(range(1, count + 1)), [], Random(count)
    for _ in range(12):
        pairs = pair_off(numbers, rounds, luck)
        assert sorted(n for pair in pairs for n in pair) == [BOT] * (count % 2) + numbers
        rounds.append([Pairing("", p, result=Result(luck.randrange(2), (1, 0))) for p in pairs])
    early = [set(p.players) for each in rounds[: min(count // 2, 6)] for p in each]
    assert not any(one == other for one, other in combinations(early, 2))


def test_a_restart_brings_back_the_roster_and_the_same_move(school):
    school.seat(2)
    school.desk.press("Start a tournament")
    secret, game = school.room.secret, school.room.rounds.table_of(school.key("Anna")).game
    school.close()
    school.open()
    assert school.room.secret == secret and school.row("Anna")["state"] == "away"
    pupils = [school.enter(name, "mode=live") for name in NAMES[:2]]
    assert school.room.rounds.table_of(school.key("Anna")).game == game
    school.play_round(pupils)
    assert sorted(row["Points"] for row in school.results().values()) == ["0", "2"]


def test_a_name_stays_text_in_a_spreadsheet(school):
    names = ["=1+1", "+34", "-2", "@A1", "007", "May 2", "TRUE", "Núria"]
    for name in names:
        school.enter(name)
    assert set(school.results()) == {f"'{name}" for name in names[:-1]} | {"Núria"}


def test_the_csv_and_the_projector_tell_classes_apart(school):
    assert school.desk.screen["csv"]["file"] == "truc-My-class.csv"
    for name in ("1r Àlgebra", "2n 🦊", "2n 🐻"):
        file = school.desk.send("new_class", name).screen["csv"]["file"]
        assert file == f"truc-{name.replace(' ', '-')}.csv" and school.projector.says(name)


def test_no_intent_from_a_pupil_or_the_projector_does_the_teachers_work(school):
    (anna,) = school.seat(1)
    before = school.desk.screen["pupils"], school.desk.screen["activities"]
    for do in set(school.desk.session.screen.handlers) - {Do.HELLO, Do.SHOW_PANEL}:
        for value in ("", "ties", "calling", "1"):
            assert anna.send(do, value).scene["problem"]
            school.projector.send(do, value)
    assert (school.desk.screen["pupils"], school.desk.screen["activities"]) == before
    assert not list(controls(school.projector.scene["screen"]))
    assert not any(school.room.secret in json.dumps(page.scene) for page in school.pages)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_button_on_a_random_walk_of_the_class_works(school, lang):
    pages, luck = [*school.seat(3), *[school.desk] * 2], Random(lang)
    assert school.desk.send("language", lang) and school.projector.scene["lang"] == lang
    for _ in range(100):
        page = luck.choice(pages)
        offered = controls(page.screen.get("panel") or page.screen)
        control = luck.choice([c for c in offered if c["do"] not in ("download", "copy", "sound")])
        if control["value"] not in ("bluffing", "score"):  # Those are slow to find.
            page.send(control["do"], control["value"])
        assert not any("Error" in (each.scene["problem"] or "") for each in school.pages)


def test_a_class_stored_in_format_1_opens(tmp_path):
    shutil.copy(Path(__file__).parent / "samples/class-1.sqlite", tmp_path / "class.sqlite")
    school = School(tmp_path)
    assert list(school.results()) == NAMES[:3] and school.results()["Anna"]["Votes"] == "1"
    assert school.projector.says("The coach:") and len(school.room.records.rounds) == 1
    school.close()


def test_a_newer_file_is_left_alone(school):
    school.close()
    path = school.folder / "class.sqlite"
    with sqlite3.connect(path) as db:
        db.execute("PRAGMA user_version = 99")
    db.close()
    with pytest.raises(TrucError, match="that file away"):
        Classroom(path, school.referee)


def test_back_after_a_round_opens_no_table_for_a_friend(school):
    anna, biel = school.seat(2)
    school.desk.send("start_round", "short")
    at_table = anna.query
    school.play_round([anna, biel])
    assert not anna.send("go_to").send("retrace", at_table).scene["dashboard"]["leave_for"]


def test_a_pupil_who_was_away_when_the_game_ended_comes_back_to_its_end(school):
    anna, biel = school.seat(2)
    school.desk.send("start_round", "short")
    anna.leave()
    school.now += FAIR_WAIT + 1
    biel.session.screen.seat.live.hand_to_bot(1 - biel.session.screen.seat.state.seat)
    school.settle()
    school.play_round([biel])
    assert school.enter("Anna", anna.query).screen["winner"] is not None


def test_an_invitation_outranks_an_earlier_call_to_a_lesson(school):
    school.desk.send("send_to_lesson", "ties")
    invited = pupil_session(
        DEPLOYMENT, "a", school.referee.open(truc.CATALAN), classroom=school.room
    )
    assert Page(school, invited).screen["kind"] == "sheet"


def test_a_vote_that_is_over_calls_no_newcomer(school):
    school.seat(1)
    school.desk.send("start_vote", "cards").press("Show the tally")
    assert school.enter("late").screen["kind"] == "home"


def test_a_tournament_game_offers_no_puzzle_that_the_coach_would_solve(school):
    pupils = school.seat(2)
    school.desk.send("start_round", "full")
    assert not any(pupil.session.screen.offers() for pupil in pupils)


def test_a_pupils_home_screen_opens_each_of_its_panels(school):
    pupil = school.enter("anna")
    assert pupil.press("Truco, Valencia and more").screen["panel"]["title"] == "Choose a game"
    assert pupil.send("panel", "class").screen["panel"]["title"] == "You in this class"


def about_to_end(school):
    """A round's game at match point, and the two at it, of whom the first is to act."""
    pupils = school.seat(2)
    school.room.rounds.start(truc.CATALAN.changed(target=1))
    school.settle()
    live = school.room.rounds.table_of(school.key("Anna"))
    return live, pupils if live.chairs[live.game.turn].name == "Anna" else pupils[::-1]


def listed(pupil):
    return len(pupil.send("go_to", "mode=review").screen["games"])


def test_a_last_move_that_crosses_a_look_at_the_class_sends_nobody_home(school, monkeypatch):
    live, (_, waiting) = about_to_end(school)
    table_of = school.room.rounds.table_of

    def just_after_the_last_move(key):
        live.act(live.game.turn, "concede", 0)
        monkeypatch.undo()
        return table_of(key)

    monkeypatch.setattr(school.room.rounds, "table_of", just_after_the_last_move)
    waiting.session.refresh()
    assert waiting.session.scene["screen"]["winner"] is not None


def test_a_game_that_ends_as_the_teacher_calls_is_still_kept(school):
    live, (first, _) = about_to_end(school)
    first.move()
    live.act(live.game.turn, "concede", 1)
    school.room.send_to_lesson("ties")
    first.session.refresh()
    first.show(first.session.scene)
    assert first.screen["kind"] == "level" and listed(first) == 1


def test_two_people_who_are_called_away_find_their_cards_covered(school):
    pupil = school.enter("a", "mode=play&opponent=human&seed=1").send("uncover")
    assert not pupil.frame["uncover"]
    school.desk.send("send_to_lesson", "ties")
    assert pupil.send("go_to", "mode=play").frame["uncover"]


def test_back_from_a_vote_leads_home_and_forward_returns_to_it(school):
    anna = school.enter("Anna")
    school.desk.send("start_vote", "cards")
    ballot = anna.query
    assert ballot and anna.scene["dashboard"]["route"]["fresh"]
    assert anna.send("retrace", "").says("Back to the vote")
    assert anna.send("retrace", ballot).reloaded().says("What would you do?")
    school.desk.send("step_vote", "end")
    assert school.enter("Anna", ballot).says("You are Anna")
