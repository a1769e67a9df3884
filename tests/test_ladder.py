"""Each character has the habit that the table announces, and a player can punish it."""

import random
from itertools import pairwise

import pytest

import truc_widget as truc
from tests.games import played, random_game
from truc_widget import compete
from truc_widget.engine import CALLS
from truc_widget.players import DEFAULT_OPPONENT, LADDER
from truc_widget.players.odds import hand_odds
from truc_widget.players.rule_of_thumb import RuleOfThumb


@pytest.fixture(scope="module")
def views():
    luck = random.Random(0)
    return [g.view(g.turn) for _ in range(15) for g in random_game(luck) if g.turn is not None]


def rate(name, actions, views):
    views = [view for view in views if set(actions) & set(view.legal_actions)]
    mixes = map(truc.player(name), views)
    return sum(mix.get(action, 0) for mix in mixes for action in actions) / len(views)


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(("random", *LADDER[:-1]))))
def test_each_rung_of_the_ladder_beats_the_one_below(weaker, stronger):
    assert compete(stronger, weaker, games=60).interval[0] > 0.5


def test_the_master_beats_the_newcomers_opponent():
    assert compete("master", DEFAULT_OPPONENT, games=30).interval[0] > 0.5


def test_pau_calls_now_and_then_and_never_folds(views):
    assert 0.1 < rate("pau", CALLS, views) < 0.5
    assert rate("pau", ["fold"], views) == 0


def test_montse_never_bluffs_and_folds_fair_cards(views):
    assert rate("montse", CALLS, [view for view in views if hand_odds(view) < 0.8]) == 0
    fair = [view for view in views if 0.55 < hand_odds(view) < 0.8]
    assert rate("montse", ["fold"], fair) > 0.7 > 0.1 > rate("joana", ["fold"], fair)


def test_quim_bluffs_far_more_than_joana(views):
    poor = [view for view in views if hand_odds(view) < 0.5]
    assert rate("quim", CALLS, poor) > 2 * rate("joana", CALLS, poor)


@pytest.mark.parametrize("name", LADDER)
def test_only_pau_keeps_his_best_card_after_a_tied_first_trick(name):
    view = played("7o 7c truc accept", ("7o 2c 5e", "7c 12b 4o"), score=(9, 9)).view(0)
    assert ("5e" in map(str, truc.player(name)(view))) == (name == "pau")


@pytest.mark.parametrize(
    ("name", "punisher"),
    [
        ("pau", RuleOfThumb(calls_from=0.55, raises_from=0.6, accepts_from=0.2, bluffs=0)),
        ("montse", RuleOfThumb(accepts_from=0.9, bluffs=1, bluffs_below=1)),
        ("quim", RuleOfThumb(calls_from=0.6, raises_from=0.6, accepts_from=0.15, bluffs=0)),
    ],
)
def test_a_habit_can_be_punished(name, punisher):
    assert compete(punisher, name, games=60).interval[0] > 0.5
