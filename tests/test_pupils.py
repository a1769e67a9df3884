"""A pupil is a learner: the door, shared computers, other devices and several classes."""

import json
import re
import shutil
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import controls, strings
from tests.test_desk import School
from truc_widget.match.classroom import classroom, roll
from truc_widget.match.classroom.roll import LESSON_LASTS
from truc_widget.teaching.course.progress import Learner, Progress

SAMPLES = Path(__file__).parent / "samples"
WEEK = 7 * 24 * 3600


@pytest.fixture
def school(tmp_path):
    yield (school := School(tmp_path))
    school.close()


def earn(page, lesson="ranking"):
    """Three stars, at the lesson's next level."""
    page.send("go_to", f"lesson={lesson}")
    for answer in page.session.screen.task.tries(True):
        page.send("answer", answer)
    return page


def stars(school):
    return {name: int(row["Stars"]) for name, row in school.results().items()}


def learners(page):
    kept = json.loads(page.storage["truc.progress"])["learners"]
    return {key: (each["name"], sum(each["stars"].values())) for key, each in kept.items()}


def id_of(page, name):
    return next(key for key, (called, _) in learners(page).items() if called == name)


def offered(page):
    shown = page.screen.get("panel") or page.screen
    return [c["label"] for c in controls(shown) if c["do"] == "switch_learner"]


def who(page):
    return page.send("go_to", "mode=learn&tab=learners")


def claim(school, name, on):
    return school.enter(name, on=on).press("Yes, that is me")


def claims(school):
    return school.desk.send("panel", "claims").screen["panel"]["sections"][1:]


def answer(school, page, label):
    """The claim with the number on this page."""
    code = re.search(r"\d{3}", page.screen["nav"]["notices"][0]["text"])[0]
    (section,) = (each for each in claims(school) if each["title"].endswith(code))
    (choice,) = (each for each in section["buttons"] if each["label"] == label)
    school.desk.send(choice["do"], choice["value"])


def open_class(school, name):
    school.desk.send("panel", "classes").press(name)


def delete_open_class(school):
    school.desk.send("panel", f"class {school.room.records.id}")
    school.desk.press("Delete the class").press("Yes, delete it")


def test_a_page_is_no_row_until_it_says_who_and_then_goes_where_it_was_heading(school):
    page = school.load("pc", "lesson=ties")
    assert page.asked and page.says("Your teacher sees") and not school.results()
    assert "name" in page.send("new_learner", " ").scene["problem"] and page.asked
    page = page.reloaded().send("new_learner", " anna ")
    assert "lesson=ties" in page.query and school.projector.screen["names"] == ["Anna"]
    assert school.enter("Biel", "v=99").says("newer")


def test_a_reload_and_a_restart_do_not_ask_but_a_new_tab_and_the_next_day_do(school):
    anna = school.enter("Anna").reloaded()
    school.close()
    school.open()
    anna = anna.reloaded()
    assert not anna.asked and school.row("Anna")["state"] == "here"
    assert offered(school.load("Anna")) == ["Anna"]
    anna.send("go_to", "lesson=ranking")
    right = anna.session.screen.task.tries(True)[0]
    school.now += LESSON_LASTS
    assert "No pupil" in school.desk.send("start_round").scene["problem"]
    assert anna.send("answer", right).asked and stars(school) == {"Anna": 0}
    assert "lesson=ranking" in anna.reloaded().press("Anna").query


def test_each_at_a_shared_computer_earns_for_their_own_row(school):
    anna = earn(school.enter("Anna", on="pc"))
    marc = earn(earn(school.enter("Marc", on="pc")))
    earn(anna)
    assert stars(school) == {"Anna": 6, "Marc": 6}
    earn(who(marc).send("new_learner", "Núria"))
    assert [row["state"] for row in school.desk.screen["pupils"]] == ["here", "away", "here"]
    earn(who(anna).press("Marc"))
    assert stars(school) == {"Anna": 6, "Marc": 9, "Núria": 3}
    assert school.projector.screen["names"] == ["Marc", "Núria"]


@pytest.mark.parametrize(("reply", "earned"), [("Yes, that was me", 3), ("No, someone else", 0)])
def test_nameless_stars_are_asked_about(school, reply, earned):
    earn(school.load("pc").press("Go on without joining"))
    school.enter("Anna", on="pc").press(reply)
    assert stars(school) == {"Anna": earned}


def test_a_visitor_is_no_row_and_earns_for_no_pupil(school):
    school.enter("Anna", on="pc").leave()
    visitor = earn(school.load("pc").press("Go on without joining")).reloaded()
    assert not visitor.asked and school.row("Anna")["state"] == "away"
    visitor.send("go_to", "").press("Join the class").press("Anna")
    assert stars(school) == {"Anna": 0} and school.row("Anna")["state"] == "here"


def test_a_friend_with_an_invitation_is_not_asked(school):
    school.desk.send("send_to_lesson", "ties")
    friend = school.load("friend", game=school.referee.open(truc.CATALAN))
    assert friend.screen["invitation"] and not school.results()
    assert not friend.send("names", "Pere").send("go_to", "mode=learn").asked
    assert not school.results()


def test_an_invitation_on_a_pupils_computer_asks_who_it_is(school):
    school.enter("Anna", on="pc")
    school.desk.send("new_class", "1B")
    friend = school.load("pc", game=school.referee.open(truc.CATALAN))
    assert friend.press("Go on without joining").screen["invitation"] and not friend.says("Anna")


def test_a_chair_and_a_vote_are_the_rows(school):
    anna, _ = school.seat(2)
    school.desk.send("start_vote", "cards")
    anna.move()
    marc = school.enter("Marc", on="Anna")
    assert marc.says("Class vote") and not marc.says("Your vote")
    marc.leave()
    school.now += 60
    school.desk.send("start_round", "short")
    assert school.enter("Marc", "mode=play", on="Anna").session.screen.route().mode != "live"
    tablet = claim(school, "Anna", "tablet")
    assert tablet.screen["kind"] == "home"
    answer(school, tablet, "Yes, this is Anna")
    assert tablet.session.screen.seat.state.view == anna.session.screen.seat.state.view


def test_a_name_is_one_name_whoever_changes_it(school):
    anna, biel = school.seat(2)
    who(anna).send("rename_learner", "biel")
    assert list(school.results()) == ["Biel", "Biel 2"] and anna.says("Biel 2")
    anna.send("go_to", "").send("respell_name", "Anna R.").press("Yes, call me Anna R.")
    school.desk.send("start_round", "short")
    assert biel.says("Anna R.")
    school.edit("Anna R.").send("rename_pupil", "Anna Roig")
    assert biel.says("Anna Roig")
    school.desk.send("end_round")
    who(anna).send("rename_learner", "Rude")
    assert anna.says("teacher has chosen") and list(learners(anna).values()) == [("Anna Roig", 0)]


def test_marc_does_not_get_annas_row_by_typing_over_her_name(school):
    page = earn(school.enter("Anna", on="pc")).send("go_to", "").send("respell_name", "marc")
    page.press("No, I am Marc").send("respell_name", "Marc P.")
    assert stars(school) == {"Anna": 3, "Marc P.": 0}


def test_a_name_at_a_friends_table_is_asked_about_as_at_the_door(school):
    school.enter("Anna", on="pc").leave()
    page = school.load("pc", game=school.referee.open(truc.CATALAN)).sign_in("Marc")
    page.send("names", "Anna").press("No, I am another Anna")
    assert page.screen["invitation"] and page.says("You are Anna 2")
    assert page.send("names", "Pere").says("You are Pere") and len(school.results()) == 4


def test_two_rows_are_joined_only_once_the_teacher_has_removed_one(school):
    earn(school.enter("Ana", on="pc")).leave()
    page = who(earn(school.enter("Anna", on="pc"), "ties"))
    pair = id_of(page, "Ana"), id_of(page, "Anna")
    assert "Both are on" in page.send("join_learners", "\t".join(pair)).scene["problem"]
    at_home = Progress({pair[1]: Learner("Anna")}, gone=dict([pair]))
    page.send("import_progress", at_home.to_text())
    assert stars(school) == {"Ana": 3, "Anna": 3} and len(learners(page)) == 2
    school.edit("Ana").send("remove_pupil")
    page.send("join_learners", "\t".join(pair))
    assert school.row("Anna")["state"] == "here"
    page.send("remove_learner", id_of(page, "Anna")).send("go_to", "")
    assert page.asked and not offered(page) and stars(school) == {"Anna": 6}


def test_on_another_device_the_row_and_stars_come_with_the_teachers_yes(school):
    earn(school.enter("Aina")).leave()
    thief, aina = claim(school, "aina", "thief"), claim(school, "Aïna", "new")
    school.desk.send("send_to_lesson", "ties")
    assert "lesson=ties" in aina.query
    earn(aina, "ties")
    assert stars(school) == {"Aina": 3} and "ranking/" not in json.dumps(aina.storage)
    school.close()
    school.open()
    thief, aina = thief.reloaded(), aina.reloaded()
    assert school.desk.says("2 pupils wait")
    answer(school, aina, "Yes, this is Aina")
    assert aina.says("stars are back") and stars(school) == {"Aina": 6}
    assert list(learners(aina.send("go_to", "")).values()) == [("Aina", 6)]
    assert any("on another device" in text for text in strings(claims(school)))
    answer(school, thief, "No")
    assert thief.says("has not confirmed") and list(learners(thief).values()) == [("Aina", 0)]
    thief.press("No, I am another Aina")
    assert stars(school) == {"Aina": 6, "Aina 2": 0}


def test_a_learners_id_and_storage_take_over_no_row(school):
    aina = earn(school.enter("Aina"))
    school.edit("Aina").send("rename_pupil", "Roig")
    school.storages["copy"] = dict(aina.storage)
    page = school.load("copy", own=aina._own)
    assert page.says("Is that you?") and page.press("No, I am another Aina")
    assert stars(school) == {"Roig": 3, "Aina": 0}


def test_the_teacher_picks_among_namesakes_and_confirms_the_plain_claims_at_once(school):
    for page in (*school.seat(3), school.enter("Anna", on="2").press("No, I am another Anna")):
        page.leave()
    anna, *_ = (claim(school, name, f"new {name}") for name in ("Anna", "Biel", "Carla"))
    school.desk.send("panel", "claims").press("Yes to these 2")
    answer(school, anna, "Yes, this is Anna 2")
    assert school.projector.screen["names"] == ["Biel", "Carla", "Anna 2"]


def test_two_annas_can_share_a_computer(school):
    earn(school.enter("Anna", on="pc"))
    school.load("pc").send("new_learner", "anna").press("No, I am another Anna")
    assert stars(school) == {"Anna": 3, "Anna 2": 0}
    assert offered(school.load("pc")) == ["Anna", "Anna 2"]
    earn(school.load("pc").send("new_learner", "Anna Puig").press("Yes, I am Anna 2"))
    assert stars(school) == {"Anna": 3, "Anna 2": 3}
    school.desk.send("new_class", "Club")
    assert school.enter("Anna", on="pc").says("Anna 2 · My class")


def test_a_namesake_finds_her_own_row_from_the_others_computer(school):
    school.enter("Anna", on="pc")
    earn(school.enter("Anna").press("No, I am another Anna"))
    page = school.load("pc").send("new_learner", "Anna").press("No, I am another Anna")
    answer(school, page.press("Yes, that is me"), "Yes, this is Anna 2")
    assert sorted(learners(page.send("go_to", "")).values()) == [("Anna", 0), ("Anna 2", 3)]


def test_a_fuller_name_or_the_teachers_spelling_finds_the_row(school):
    earn(school.enter("Aina")).leave()
    page = claim(school, "Aina Puig", "tablet")
    answer(school, page, "Yes, this is Aina")
    assert stars(school) == {"Aina": 3}
    school.edit("Aina").send("rename_pupil", "Puig")
    assert offered(school.load("Aina")) == ["Puig"]


def test_a_row_has_one_learner_on_a_browser(school):
    page = earn(school.enter("Anna", on="pc")).send("ask_who").sign_in("Marc")
    who(page).send("panel", f"change\t{id_of(page, 'Anna')}").send("rename_learner", "Rude")
    answer(school, claim(school, "Anna", "pc"), "Yes, this is Anna")
    assert sorted(offered(school.load("pc"))) == ["Anna", "Marc"]


def test_a_tab_left_open_is_not_kept_here_by_another(school):
    anna = school.enter("Anna", on="pc")
    for _ in range(2):
        school.now += LESSON_LASTS / 2
        anna.send("report")
    assert anna.asked


def test_emptied_storage_gets_its_stars_back_with_one_press(school):
    earn(school.enter("Anna")).storage.clear()
    assert list(learners(school.load("Anna").press("Anna")).values()) == [("Anna", 3)]


def test_claims_and_a_rows_progress_are_limited(school, monkeypatch):
    monkeypatch.setattr(roll, "MOST_CLAIMS", 1)
    monkeypatch.setattr(roll, "LONGEST_PROGRESS", 10)
    earn(school.enter("Anna"))
    assert (
        stars(school) == {"Anna": 3} and not school.room.records.pupils[school.key("Anna")].progress
    )
    first = claim(school, "Anna", "1")
    assert "Too many" in claim(school, "Anna", "2").scene["problem"]
    assert first.press("That is not me").asked and not claims(school)


def test_a_removal_holds_for_the_person_and_not_the_computer(school):
    school.enter("Anna", on="pc").leave()
    assert school.edit("Anna").says("copy of their stars")
    school.desk.press("Remove")
    assert school.enter("Anna", on="pc").says("off the class list")
    school.enter("Marc", on="pc")
    assert list(school.results()) == ["Marc"]


def test_the_pupil_too_many_is_told_and_gets_in_once_there_is_room(school, monkeypatch):
    monkeypatch.setattr(roll, "MOST_PUPILS", 1)
    school.seat(1)
    late = school.load("late", "lesson=ties")
    assert late.says("list is full") and late.sign_in("Biel").says("you are not on it")
    assert "list is full" in school.desk.screen["activities"][0]["text"]  # Not below the fold.
    school.edit("Anna").send("remove_pupil")
    assert list(school.results()) == ["Biel"] and not late.says("you are not on it")


def test_two_classes_on_the_same_computers_keep_apart_and_come_back(school):
    school.desk.send("new_class", "1A")
    anna, biel = school.seat(2)
    earn(anna)
    school.desk.send("start_round", "short")
    before, view = school.results(), anna.session.screen.seat.state.view
    school.desk.send("new_class", "1B")
    assert anna.asked and not anna.says("Anna") and not school.results()
    earn(anna.reloaded().sign_in("Anna").press("No, I am another Anna"), "ties")
    assert offered(who(biel.sign_in("Marc"))) == ["Marc"]
    assert stars(school) == {"Anna": 3, "Marc": 0}
    school.close()
    school.now += WEEK + 60
    school.open()
    assert school.desk.screen["title"] == "1B"
    open_class(school, "1A")
    assert school.results() == before and school.desk.says("1 game in play")
    anna = school.load("Anna")
    assert offered(anna) == ["Anna"]
    assert anna.press("Anna").session.screen.seat.state.view == view
    school.enter("Biel")
    school.desk.send("end_round")
    assert [row["Drawn"] for row in school.results().values()] == ["1", "1"]


def test_no_panel_or_file_shows_a_learner_of_another_class(school):
    school.enter("Aina").leave()
    page = school.enter("Aina", on="pc").press("Give another name").sign_in("Anna")
    who(page).send("new_learner", "Biel").send("remove_learner", id_of(page, "Anna"))
    school.desk.send("new_class", "1B")
    who(page.sign_in("Marc"))
    for name in ("learners", "change", f"change\t{id_of(page, 'Marc')}", "removed", "progress"):
        assert not any(map(page.send("panel", name).says, ("Aina", "Anna", "Biel")))


def test_a_pupil_in_two_classes_has_her_stars_in_both_and_each_keeps_her_name(school):
    school.desk.send("new_class", "1A")
    anna = earn(school.enter("Anna"))
    school.desk.send("new_class", "Club")
    assert anna.sign_in("Anna").says("1A")
    earn(anna.press("Yes, that was me in another class"))
    school.edit("Anna").send("rename_pupil", "Anna of 1A")
    anna.send("go_to", "")
    open_class(school, "1A")
    anna.reloaded().press("Anna")
    assert stars(school) == {"Anna": 6}


def test_a_deleted_class_leaves_no_byte_and_its_names_are_not_offered(school):
    school.desk.send("new_class", "Kept")
    school.enter("Marc")
    school.desk.send("new_class", "Doomed")
    anna, _ = school.seat(2)
    earn(anna)
    school.desk.send("start_round", "short")
    delete_open_class(school)
    stored = b"".join(path.read_bytes() for path in school.folder.iterdir())
    assert not any(word in stored for word in (b"Anna", b"Biel", b"Doomed", b"ranking/"))
    assert anna.asked and not offered(anna)
    anna.sign_in("Anna").press("Yes, that was me in another class")
    assert stars(school) == {"Anna": 3, "Marc": 0}
    delete_open_class(school)
    assert school.desk.screen["title"] == "My class" and not school.results()


def test_classes_are_named_and_limited(school, monkeypatch):
    monkeypatch.setattr(classroom, "MOST_CLASSES", 2)
    desk = school.desk.send("new_class", "1A").send("new_class", "1a")
    assert desk.screen["title"] == "1a 2"
    desk.send("panel", "classes").press("1A")
    desk.send("panel", f"class {school.room.records.id}").send("rename_class", "2C")
    assert "Delete one" in desk.send("new_class", "3").scene["problem"]
    school.close()
    school.open()
    assert school.desk.screen["title"] == "2C"


def test_browsers_find_their_rows_in_a_class_of_format_1(tmp_path):
    shutil.copy(SAMPLES / "class-1.sqlite", tmp_path / "class.sqlite")
    old = School(tmp_path)
    old.desk.send("new_class", "1B")
    old.enter("Marc", on="Anna")
    open_class(old, "My class")
    anna = old.load("Anna")
    assert offered(anna) == ["Anna"] and anna.press("Anna").says("Your vote")
    assert list(old.results()) == ["Anna", "Biel", "Carla"]
    old.close()


@pytest.mark.parametrize(
    ("browser", "learner", "name", "row"),
    [("Anna", "92a34d24a24b", "Núria", "Núria"), ("Biel", "7b04de8e75cb", "Biel", "Biel P.")],
)
def test_a_row_of_format_1_is_named_for_whoever_earned_its_stars(
    tmp_path, browser, learner, name, row
):
    shutil.copy(SAMPLES / "release-2/class.sqlite", tmp_path)
    old, progress = School(tmp_path), Progress({learner: Learner(name, {"ranking/1": 3})})
    old.storages[browser] = {"truc.progress": progress.to_text()}
    assert learners(old.load(browser).press(row)) == {learner: (row, 3)}
    assert stars(old)[row] == 3 and len(old.results()) == 5
    old.close()


def test_classes_stored_in_format_2_open(tmp_path):
    shutil.copy(SAMPLES / "class-2.sqlite", tmp_path / "class.sqlite")
    kept = School(tmp_path)
    assert stars(kept) == {"Marc": 0} and kept.desk.says("1 pupil waits")
    assert kept.desk.says("1 removed pupil")
    open_class(kept, "1A")
    assert stars(kept) == {"Anna": 3, "Biel P.": 0} and kept.results()["Anna"]["Drawn"] == "1"
    assert list(learners(kept.load("Anna").press("Anna")).values()) == [("Anna", 3)]
    kept.close()
