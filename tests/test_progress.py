"""Stars are kept, never go down, and survive bad data, other tabs and other learners."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import truc_widget as truc
from tests.games import as_upload
from tests.visitor import Tab, controls
from truc_widget.screens.browser import Browser
from truc_widget.screens.course.course import Course
from truc_widget.screens.session import Session
from truc_widget.teaching.course.progress import LONGEST_TEXT, MOST_LEARNERS, Learner, Progress

KEY = "truc.progress"
SAMPLE = (Path(__file__).parent / "samples" / "progress-1.json").read_text("utf-8")
NEWER = SAMPLE.replace('"format": 1', '"format": 2')
RIGHT = {"deck/coins": "5o", "deck/clubs": "4b"}


def learner_tab(storage=None):
    return Tab("mode=learn", storage)


def win(tab, level="deck/coins", misses=0):
    tab.send("lesson", level)
    for _ in range(misses):
        tab.send("answer", tab.screen["spread"][0]["value"]).send("continue")
    return tab.send("answer", RIGHT[level]).send("lesson", "")


def deck_stars(tab):
    return tab.screen["parts"][0]["stages"][-1]["stars"]


def card(tab, name="progress"):
    panel = tab.send("panel", name).screen["panel"]
    tab.send("panel", "")
    return panel


def card_rows(tab):
    figures = card(tab)["sections"][0]["figures"]
    deck, ranking = map(figures["heads"].index, ("The Spanish deck", "Which card is stronger?"))
    return [[*row[:2], row[deck], row[ranking]] for row in figures["rows"]]


def test_format_1_is_read():
    tab = learner_tab({KEY: SAMPLE})
    assert (tab.screen["learner"], deck_stars(tab)) == ("Núria", [3, 2, 3])
    assert tab.screen["onward"]["value"] == "ranking/rest"
    assert card_rows(tab) == [["Núria", "9", "✓", "1/4"], ["No name yet", "3", "1/3", "·"]]


def test_stars_outlast_the_page_and_never_go_down():
    tab = win(learner_tab(), misses=4)
    assert deck_stars(tab.reloaded()) == [1, 0, 0]
    assert deck_stars(win(tab)) == [3, 0, 0]
    assert deck_stars(win(tab, misses=1).reloaded()) == [3, 0, 0]


def test_two_tabs_add_to_each_other():
    storage = {}
    first, second = learner_tab(storage), learner_tab(storage)
    win(first, "deck/coins")
    win(second, "deck/clubs")
    assert deck_stars(first.send("hello")) == deck_stars(second.reloaded()) == [3, 3, 0]


def test_a_new_learner_starts_afresh_and_the_last_is_kept():
    tab = win(learner_tab()).send("rename_learner", "Anna")
    other_tab = tab.reloaded()
    tab.send("new_learner", "  <b>Biel</b>\n")
    assert (tab.screen["learner"], deck_stars(tab)) == ("<b>Biel</b>", [0, 0, 0])
    win(other_tab, "deck/clubs")  # Still Anna's.
    assert [row[:2] for row in card_rows(tab)] == [["Anna", "6"], ["<b>Biel</b>", "0"]]
    anna = next(c for c in controls(card(tab, "learners")) if c["label"] == "Anna")
    assert deck_stars(tab.send(anna["do"], anna["value"])) == [3, 3, 0]
    assert tab.send("new_learner", " ").scene["problem"] == "Type a name first."


def test_an_export_moves_to_another_browser_and_an_old_one_takes_nothing_away():
    home = win(learner_tab(), misses=1)
    exported = next(c["value"] for c in controls(card(home)) if c["do"] == "download")
    school = learner_tab().send("import_progress", as_upload("\ufeff" + exported))
    school.press("Yes, that’s me")
    assert deck_stars(school.reloaded()) == [2, 0, 0]
    assert deck_stars(win(school).send("import_progress", as_upload(exported))) == [3, 0, 0]
    assert len(card_rows(school)) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [(SAMPLE[:90], "damaged"), (SAMPLE.replace(": 3", ": 4"), "damaged"), (NEWER, "newer version")],
    ids=["cut", "four stars", "newer"],
)
def test_unreadable_progress_is_kept_and_named(text, cause):
    tab = win(learner_tab({KEY: text})).reloaded()
    (notice,) = tab.screen["notices"]
    assert cause in notice["text"]
    assert notice["buttons"][0]["value"] == tab.storage[KEY] == text
    assert cause in tab.send("import_progress", as_upload(text)).scene["problem"]
    assert deck_stars(tab) == [3, 0, 0]


def test_the_course_works_without_storage():
    tab = win(learner_tab()).send("hello", can_store=False)
    tab.storage.clear()
    tab.send("hello", can_store=False)
    assert deck_stars(tab) == [3, 0, 0]
    assert "cannot save anything" in tab.screen["nav"]["notices"][0]["text"]


def test_a_stage_in_a_notebook_resumes_once_stored_progress_arrives():
    browser = Browser()
    session = Session(Course(browser).as_exercise("ranking"), "en", browser)
    assert session.screen.lesson == "ranking/top"
    session.receive({"revision": 0, "do": "hello", "browser": {"stored": {KEY: SAMPLE}}})
    assert session.screen.lesson == "ranking/rest"


def test_the_limits_are_refused_by_name():
    full = Progress({str(number): Learner() for number in range(MOST_LEARNERS)}, "0")
    tab = learner_tab({KEY: full.to_text()}).send("new_learner", "One more")
    assert f"at most {MOST_LEARNERS} learners" in tab.scene["problem"]
    with pytest.raises(truc.TrucError) as refusal:
        Progress.from_text(" " * LONGEST_TEXT + SAMPLE)
    assert refusal.value.cause == "too_long"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)


@given(
    st.sampled_from(["format", "current", "learners", "gone", "name", "named", "stars", "missed"]),
    JSON,
)
def test_any_damage_is_read_or_refused_in_words(field, value):
    stored = json.loads(SAMPLE) | {"gone": {}}
    (stored if field in stored else stored["learners"][stored["current"]])[field] = value
    try:
        progress = Progress.from_text(json.dumps(stored))
    except truc.TrucError as refusal:
        assert str(refusal).endswith(".")
    else:
        assert Progress.from_text(progress.to_text()) == progress
