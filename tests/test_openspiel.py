"""One hand as a game of OpenSpiel's."""

import pickle
import random
import sys

import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, exploitability, get_all_states

import truc_widget as truc
from benchmarks.small_games import choices, cut_down

TINY = truc.CATALAN.changed(cards=1, ranking="3 2 1")
THREE_CARDS = cut_down(ranks=3, suits=2)


def moody(view):
    """Any mix of moves, conceding among them."""
    luck = random.Random(view.key)
    return {move: luck.random() for move in choices(view).values()}


@pytest.mark.parametrize(
    "rules", [TINY, THREE_CARDS, truc.rules("cafe-2").changed(ranking="3 2", target=1)], ids=repr
)
def test_it_passes_openspiels_own_simulation(rules):
    pyspiel.random_sim_test(truc.openspiel(rules), num_sims=15, serialize=True, verbose=False)


def test_a_game_is_loaded_and_pickled_by_its_rules():
    game = truc.openspiel(TINY)
    for copy in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert copy.new_initial_state().child(0).view().rules == TINY


def test_ma_is_player_0_and_a_tie_is_theirs():
    state = truc.openspiel(TINY).new_initial_state()
    for name in ("3o / 3c", "truc", "accept", "3", "3"):
        state.apply_action(state.string_to_action(name))
    assert state.returns() == [2, -2]


def test_a_tensor_tells_apart_just_what_a_key_does():
    states = get_all_states.get_all_states(truc.openspiel(TINY), include_terminals=False).values()
    pairs = {(s.information_state_string(), tuple(s.information_state_tensor())) for s in states}
    keys, tensors = map(set, zip(*pairs, strict=True))
    assert len(pairs) == len(keys) == len(tensors) < len(states)


@pytest.mark.parametrize(
    ("rules", "bot"),
    [
        *((TINY, bot) for bot in ("pau", "joana", "random", moody, lambda view: "concede")),
        (cut_down(ranks=2, suits=3).changed(ladder=(1, 2)), moody),
    ],
)
def test_its_exploitability_is_that_of_leaks(rules, bot):
    game = truc.openspiel(rules)
    theirs = exploitability.exploitability(game, game.policy(bot))
    assert theirs == pytest.approx(truc.leaks(bot, rules=rules).exploitability, abs=1e-5)


@pytest.mark.parametrize(
    ("make", "measure"),
    [
        (cfr.CFRPlusSolver, exploitability.exploitability),
        (pyspiel.CFRPlusSolver, pyspiel.exploitability),
    ],
)
def test_what_its_solvers_find_comes_back_as_a_bot(make, measure):
    rules = TINY.changed(ladder=(1, 2))
    game = truc.openspiel(rules)
    solver = make(game)
    for _ in range(6):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    left = truc.leaks(game.bot(policy), rules=rules).exploitability
    assert left == pytest.approx(measure(game, policy), abs=1e-5) and left < 0.1
    assert truc.compete(game.bot(policy), "random", games=10, rules=rules).wins > 5


def test_an_action_that_is_not_legal_is_refused():
    start = truc.openspiel(TINY).new_initial_state()
    for state, action in ((start, 9), (start.child(0), 0)):
        with pytest.raises(truc.InvalidSetup, match="legal_actions"):
            state.apply_action(action)


@pytest.mark.parametrize("rules", ["cafe-4", "truco-2"])
def test_partners_and_the_envit_are_refused(rules):
    with pytest.raises(truc.InvalidSetup, match="for two with no envit"):
        truc.openspiel(rules)


def test_without_openspiel_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.delitem(sys.modules, "truc_widget.teaching.laboratory.spiel_game", raising=False)
    with pytest.raises(ImportError, match="pip install open_spiel"):
        truc.openspiel(TINY)
