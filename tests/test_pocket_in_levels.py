"""The levels and the pocket card agree, and a learner can look at the card from a level."""

import re

import pytest

from tests.games import controls, level_after, strings
from tests.visitor import Tab
from truc_widget.engine import Say
from truc_widget.players.pocket.card import Decided
from truc_widget.players.pocket.play import key_card_in, pocket_moves
from truc_widget.teaching.course.playing import FindMove
from truc_widget.teaching.course.syllabus import Syllabus
from truc_widget.words.catalog import catalog

GRADED = {e.id: e for e in Syllabus().levels_of("strategy") if isinstance(e.task, FindMove)}
CARD = "The pocket card"


def view_of(name):
    return GRADED[name].task.game.view(0)


@pytest.mark.parametrize("name", GRADED)
def test_the_cards_move_is_right_and_needs_no_excuse(name):
    task = GRADED[name].task
    moves = {str(move) for move in pocket_moves(view_of(name))} & set(task.options(()))
    assert moves
    for move in moves:
        assert task.judge((move,)) and not task.verdict(move).excuse


def test_a_call_with_cards_that_cannot_win_is_explained_by_the_refusal_that_it_hopes_for():
    lost = [name for name in GRADED if key_card_in(view_of(name)).standing is Decided.LOST]
    assert "endgame/desperate" in lost
    for name in lost:
        said = " ".join(level_after(GRADED[name], ["truc"]).scene(catalog())["advice"]["lines"])
        assert "cannot win" in said and "refuse" in said, name
        assert not re.search("winning it|would pay", said), name


def test_a_level_explains_bluff_up_to_where_the_card_bluffs_by_it():
    tab = Tab("mode=learn&lesson=bluffing/worst")
    assert "“Bluff up to 5” means" in tab.screen["text"]
    assert "Bluff up to\xa05" in tab.screen["text"]  # The card's own row.
    assert pocket_moves(view_of("bluffing/worst"))[Say("truc")] == 0.5
    assert "one time in two" in tab.send("act", "truc").screen["advice"]["lines"][-1]


def test_links_by_number_lead_where_they_did():
    ids = [Syllabus().find(f"bluffing/{number}", ()).id for number in range(1, 5)]
    assert ids == [f"bluffing/{name}" for name in ("last", "tied", "strong", "caller")]


@pytest.mark.parametrize("lesson", ["cards/cheap", "reading/call", "practice/answering"])
def test_the_card_opens_over_a_level_and_leaves_it_as_it_was(lesson):
    from_the_rules = Tab("mode=learn").send("panel", "pocket").screen["panel"]
    tab = Tab(f"mode=learn&lesson={lesson}")
    before = tab.scene["screen"]
    assert tab.press(CARD).screen["panel"]["sections"][1:] == from_the_rules["sections"][1:]
    assert tab.press("Back to the hand").scene["screen"] == before


def test_a_look_at_the_card_keeps_the_verdict_and_costs_no_star():
    tab = Tab("mode=learn&lesson=calling/top").press(CARD).press("Close").send("act", "truc")
    advice = tab.screen["advice"]
    assert tab.press(CARD).press("Close").screen["advice"] == advice
    assert tab.screen["head"]["stars"]["count"] == 3


@pytest.mark.parametrize("lesson", ["truc/call", "practice/ties", "truco-envido/first"])
def test_the_card_is_not_offered_before_it_is_taught_or_in_another_game(lesson):
    tab = Tab(f"mode=learn&lesson={lesson}")
    assert CARD not in [control["label"] for control in controls(tab.screen)]
    assert CARD not in strings(tab.send("panel", "pocket").screen)
