"""Every star and game belongs to one learner."""

import json
from pathlib import Path

import pytest

from tests.games import as_upload, controls, strings
from tests.test_progress import KEY, SAMPLE, card, card_rows, deck_stars, learner_tab, win
from tests.visitor import Tab
from truc_widget.screens.browser import Browser
from truc_widget.screens.course.course import Course
from truc_widget.screens.dashboard import Deployment
from truc_widget.screens.session import Session
from truc_widget.teaching.course.lesson_file import read_lesson
from truc_widget.teaching.course.progress import Learner, Progress

SAMPLES = Path(__file__).parent / "samples"
GAME = "score/game"  # A loss pays too.


def named(name, storage=None):
    return learner_tab(storage).send("new_learner", name)


def stars(tab):
    return {row[0]: int(row[1]) for row in card_rows(learner_tab(tab.storage))}


def export(tab):
    return as_upload(next(c["value"] for c in controls(card(tab)) if c["do"] == "download"))


def said(tab):
    return " ".join(strings(tab.screen["panel"]))


def change(tab, name):
    return tab.send("panel", "learners").press("Rename, join or remove").press(name)


@pytest.mark.parametrize("query", [f"lesson={GAME}", "opponent=pau"])
def test_a_game_is_offered_to_its_learner_alone(query):
    anna = named("Anna").send("go_to", query).move()
    address, frame = anna.query, anna.reloaded().frame
    tab = anna.send("go_to", "mode=learn").send("new_learner", "Biel")
    assert "Go on with your game" not in strings(tab.send("go_to", "").screen)
    assert tab.screen["learner"]["label"] == "Playing: Biel"
    assert not tab.send("go_to", "mode=review").screen["games"] and tab.screen["others"]
    for way in (query, "mode=play", address):
        assert tab.send("go_to", way).query != address
    assert "another learner" in tab.screen["arrival"]
    tab.send("go_to", "mode=learn").send("new_learner", "Anna").send("go_to", query)
    assert (tab.query, tab.frame) == (address, frame)


def test_a_finished_game_pays_its_learner_once():
    tab = named("Anna").send("lesson", GAME)
    assert tab.screen["head"]["learner"] == "Anna"
    address, earned = tab.play_out().query, stars(tab)["Anna"]
    Tab(address, tab.storage)
    named("Biel", tab.storage)
    Tab(address, tab.storage)
    review = Tab("mode=review&table=" + address.rpartition("=")[2], tab.storage)
    assert review.screen["kind"] == "review"
    assert earned and stars(tab) == {"Anna": earned, "Biel": 0}


@pytest.mark.parametrize(
    ("before", "newcomer", "paid"),
    [
        ([], "", ["No name yet"]),
        (["Anna"], "", ["Anna"]),
        ([], "Biel", []),
        (["Anna", "Biel"], "", []),
    ],
)
def test_a_game_from_before_owners_opens_and_pays_no_stranger(before, newcomer, paid):
    old = json.loads((SAMPLES / "saved-game-1.json").read_text())
    storage = {"truc.game.x": json.dumps(old | {"lesson": GAME, "opponent": "pau"})}
    if before:
        progress = json.loads(Progress({n: Learner(n) for n in before}, "Anna").to_text())
        del progress["gone"]
        storage[KEY] = json.dumps(progress)
    if newcomer:
        named(newcomer, storage)
    tab = Tab(f"lesson={GAME}&table=x", storage).reloaded().play_out()
    assert tab.query.endswith("table=x")
    assert [name for name, count in stars(tab).items() if count] == paid


def notebook(storage, lesson, *intents):
    browser = Browser()
    session = Session(Course(browser).as_exercise(lesson), "en", browser)
    report = {"stored": dict(storage), "can_store": True}
    storage |= session.receive({"revision": 0, "do": "hello", "browser": report})["store"]
    for do, value in intents:
        value = value or str(session.screen.seat.state.view.legal_actions[0])
        message = {"revision": session.scene["revision"], "do": do, "value": value}
        storage |= session.receive(message)["store"]
    return session.screen.seat


def test_a_notebook_resumes_a_levels_game_for_its_learner_alone():
    storage = {}
    game = notebook(storage, GAME, ("act", "")).game
    assert notebook(storage, GAME).game == notebook(storage, "", ("lesson", GAME)).game == game
    assert notebook(storage, "", ("new_learner", "Biel"), ("lesson", GAME)).game != game


def test_a_name_that_is_taken_makes_no_twin():
    tab = win(named("Núria")).send("new_learner", "Biel").send("new_learner", " NURIA")
    assert tab.screen["who"]["label"] == "Núria" and stars(tab) == {"Núria": 3, "Biel": 0}
    assert "same person" in said(change(tab, "Biel").send("rename_learner", "núria"))


@pytest.mark.parametrize(
    ("answer", "result"),
    [("Yes, that was me", {"Anna": 3}), ("No, someone else", {"No name yet": 3, "Anna": 0})],
)
def test_whoever_gives_a_name_is_asked_about_the_nameless_stars(answer, result):
    assert stars(win(learner_tab()).send("new_learner", "Anna").press(answer)) == result


def test_a_rename_a_join_and_a_removal_outlast_another_tab_and_an_old_file():
    tab = win(win(named("Ana")).send("new_learner", "Annie"), "deck/clubs")
    tab.send("new_learner", "Biel").send("new_learner", "Annie")
    other, old = tab.reloaded(), export(tab)
    elsewhere = learner_tab().send("import_progress", old)
    change(tab, "Ana").send("rename_learner", "Anna")
    change(tab, "Annie").press("Anna").press("Yes, join them")
    change(tab, "Biel").press("Remove").press("Yes, remove")
    assert win(other).screen["who"]["label"] == "Anna" and stars(tab) == {"Anna": 6}
    assert "left out: Biel" in said(tab.send("import_progress", old))
    assert stars(tab) == stars(learner_tab().send("import_progress", export(other))) == {"Anna": 6}
    # A file removes nobody from another browser.
    assert stars(elsewhere.send("import_progress", export(other))) == {"Anna": 6, "Biel": 0}
    tab.press("Bring back")
    assert stars(win(other)) == {"Anna": 6, "Biel": 0}


def test_copies_joined_in_opposite_ways_still_merge():
    one, two = (Progress({k: Learner(k, {k: 1}) for k in "ab"}) for _ in range(2))
    one.join("a", "b")
    two.join("b", "a")
    one.merge(two)
    assert [learner.stars for learner in one.learners.values()] == [{"a": 1, "b": 1}]


def test_an_import_says_what_it_did_and_switches_nobody():
    teacher = learner_tab().send("import_progress", as_upload(SAMPLE))
    assert "Added to the list: Núria (9 stars)" in said(teacher)
    teacher.send("import_progress", export(win(named("Anna"))))
    assert "Is this you?" in said(teacher)
    win(teacher.press("No, someone else").reloaded(), "deck/clubs")
    assert stars(teacher).items() >= {"Núria": 9, "Anna": 3}.items()


def test_a_link_carries_one_learners_stars_to_any_address():
    home = win(named("Biel").send("new_learner", "Anna"))
    phone = Tab(home.shared_query("stars")).press("Yes, that’s me")
    assert deck_stars(phone.reloaded()) == [3, 0, 0] and stars(phone) == {"Anna": 3}
    assert stars(learner_tab().send("paste_progress", home.link("stars"))) == {"Anna": 3}
    assert "no stars" in phone.send("paste_progress", "hello").scene["problem"]
    assert "damaged" in phone.send("paste_progress", home.link("stars")[:-5]).scene["problem"]


def test_misses_stay_until_the_level_is_got_right():
    tab = Tab("lesson=deck/coins").send("answer", "4c")
    tab.send("lesson", tab.screen["head"]["dots"][0]["value"])
    tab = win(tab.reloaded())
    assert deck_stars(tab) == [2, 0, 0]
    assert deck_stars(win(tab)) == [3, 0, 0]


def test_a_newcomer_starts_at_the_opening_though_a_teacher_added_lessons():
    tab = Tab(deployment=Deployment(lessons=(read_lesson(SAMPLES / "lesson-1.toml"),)))
    assert tab.press("Deal me in").query.startswith("mode=learn&lesson=first/win")


def test_imports_never_store_more_than_is_read_back():
    def large(key):
        learner = Learner(key, {f"{number:090}": 1 for number in range(6000)})
        return as_upload(Progress({key: learner}).to_text())

    tab = learner_tab().send("import_progress", large("a")).send("import_progress", large("b"))
    assert "Nothing was added" in tab.scene["problem"] and stars(tab) == {"a": 6000}


def test_the_sample_with_joins_and_removals_is_read():
    tab = learner_tab({KEY: (SAMPLES / "progress-1-joined.json").read_text("utf-8")})
    assert deck_stars(win(tab, "deck/clubs")) == [3, 2, 0] and stars(tab) == {"Anna": 5}


def test_a_reload_keeps_the_tab_s_learner_whoever_signed_in_elsewhere():
    anna = named("Anna")
    named("Biel", anna.storage)
    reloaded = " ".join(strings(anna.reloaded().screen))
    assert "Anna" in reloaded
    assert "Biel" not in reloaded
    assert "Biel" in " ".join(strings(Tab(anna.query, anna.storage).screen))
