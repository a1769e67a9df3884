"""Bets and hints where a hand may end the game, or an envit is owed or still open."""

import pytest

import truc_widget as truc
from tests.partners.audit import worded
from tests.partners.last_points import Decision, faults, last_points
from truc_widget.engine import Say
from truc_widget.teaching.adviser.sampled import hints

BOTS = pytest.mark.parametrize("name", ["joana", "quim", "biel", "montse"])


def facing(steps, cards, score, rules="truco-2", ma=0):
    """Seat 1, with these cards, after these words."""
    game = truc.Game(rules=truc.rules(rules), ma=ma, score=score, deals=[("? ? ?", cards)])
    view = game.view(1)
    for step in steps.split():
        view = view.after(view.turn, Say(step))
    assert view.turn == 1
    return view


def hinted(view):
    move = hints.suggested_move(view)
    return move, worded(view, hints.remarks_on(view, move))


def test_no_bet_prompt_or_price_is_at_odds_with_the_engine():
    assert [(kind, game.to_text()) for kind, game in faults(last_points(110, seed=1))] == []


def test_the_check_itself_catches_bad_bets():
    behind = Decision(facing("envido", "1e 1b 4c", (28, 27)))
    assert list(behind.faults_of(Say("envido"))) == ["stakes the game on poor cards"]
    assert list(behind.faults_of(Say.FOLD)) == []
    ahead = Decision(facing("envido", "3e 2b 4c", (10, 29)))
    assert "calls for nothing" in ahead.faults_of(Say("realenvido"))
    assert list(ahead.faults_of(Say.FOLD)) == ["passes up a move that can only do better"]


@BOTS
@pytest.mark.parametrize("cards", ["3e 2b 4c", "4e 11b 6c", "7c 4o 10e", "4o 4e 4b", "6o 6e 7b"])
def test_a_poor_count_does_not_stake_the_game_when_a_no_costs_one_point(name, cards):
    assert truc.player(name)(facing("envido", cards, (28, 27))) == {"fold": 1}


@BOTS
def test_a_good_count_raises_when_accepting_would_stake_the_game_anyway(name):
    assert set(truc.player(name)(facing("envido", "7c 5c 4e", (28, 26)))) <= {
        "envido",
        "realenvido",
    }


def test_the_leader_cuts_an_envido_down_to_the_point_that_it_lacks():
    move, why = hinted(facing("realenvido", "4e 11b 6c", (10, 29)))
    assert move == "faltaenvido" and "down to 1" in why


def test_a_hand_that_wins_the_game_is_not_risked_on_a_fair_count():
    move, why = hinted(facing("truc envit", "1e 1b 7e", (16, 16), "valencian-2", ma=1))
    assert move == "fold" and "Taking this hand wins you the game" in why


@pytest.mark.parametrize(
    ("score", "words"),
    [
        ((17, 17), "The envit will decide the game"),
        ((15, 16), "only winning the envit can save the game"),
        ((17, 10), "Refusing would lose the game"),
    ],
)
def test_what_a_no_does_to_the_game_allows_for_an_envit_that_is_owed(score, words):
    view = facing("envit accept truc", "4e 5b 6c", score, "valencian-2")
    move, why = hinted(view)
    assert move != "fold"
    assert words in worded(view, hints.remarks_on(view, Say.ACCEPT))
    assert "Refusing would lose" not in why or score == (17, 10)


def test_a_fair_count_is_bet_before_a_truco_is_refused_and_a_poor_one_is_named():
    move, why = hinted(facing("truco", "6c 10c 4e", (0, 0)))
    assert move == "envido" and "26" in why
    move, why = hinted(facing("truco", "6c 10b 4e", (0, 0)))
    assert move == "fold" and "count of 6 is not worth an envido" in why
