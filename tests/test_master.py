"""El Mestre in the games that he has learnt. benchmarks/master measures how well he plays them."""

import shutil
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import truc_widget as truc
from truc_widget.cli import main
from truc_widget.engine import Game, Say
from truc_widget.engine.public import possible_holdings
from truc_widget.players.bots import take_turn
from truc_widget.solver.master import kernels, lessons, self_play, training
from truc_widget.solver.master.drawing import draw_graph
from truc_widget.strategy.chances import DamagedTable, Solution
from truc_widget.strategy.master.appraisal import MasterAppraisal
from truc_widget.strategy.master.games import SCHOOLINGS, network_path
from truc_widget.strategy.master.hands import hands_of
from truc_widget.strategy.master.positions import NODE, after, dealt, ending
from truc_widget.strategy.master.reading import move_for, position_against, position_of
from truc_widget.strategy.master.stakes import score_number
from truc_widget.strategy.master.stored import load_master
from truc_widget.strategy.spot import tree_seat

CAFE, VALENCIAN, TRUCO = map(truc.rules, ("cafe-2", "valencian-2", "truco-2"))
every_game = pytest.mark.parametrize("rules", SCHOOLINGS, ids=lambda rules: rules.id)


@cache
def odd_turns(rules):
    """Random play from scores all over the board, as (game, move, game after it)."""
    found, dice = [], np.random.RandomState(0)
    for seed in range(24):
        score = dice.randint(rules.target - 3 if seed % 3 == 0 else 0, rules.target, 2).tolist()
        game = Game(rules=rules, seed=seed, score=score)
        while game.turn is not None and game.hand_number == 0:
            legal = game.legal_actions()
            weights = np.array([{Say.CONCEDE: 0.1, Say.FOLD: 0.3}.get(move, 1) for move in legal])
            move = legal[dice.choice(len(legal), p=weights / weights.sum())]
            found.append((game, move, game.apply(move)))
            game = found[-1][-1]
    return found


def true_position(master, game):
    hands = hands_of(game.rules)
    (theirs,) = hands.numbers([hands.bits_of(game.deals[0][1 - game.turn])])
    return position_against(master.play, game.view(game.turn), theirs)


def view_after(rules, ma, dealer, moves="", score=(0, 0)):
    game = Game(rules=rules, deals=[(ma, dealer)], ma=0, score=score, seed=1)
    for move in moves.split():
        game = game.apply(move)
    return game.view(game.turn)


@every_game
def test_his_picture_of_a_hand_keeps_step_with_the_engine(rules):
    master = load_master(SCHOOLINGS[rules])
    play = master.play
    for game, action, later in odd_turns(rules):
        view, position = game.view(game.turn), true_position(master, game)
        assert play.graph.actor[position[NODE]] == tree_seat(view)
        moves = {move_for(view.hand, position, tree_seat(view), a) for a in view.legal_actions}
        assert set(np.flatnonzero(master.allowed(position))) <= moves
        move = move_for(view.hand, position, tree_seat(view), action)
        over, score = ending(play, after(play, position, move))
        if later.turn is None or later.hand_number:
            points = (min(later.score[seat], rules.target) for seat in (game.ma, 1 - game.ma))
            assert (over, score) == (True, score_number(rules, *points))
        else:  # An envit that is owed may have settled the game already.
            assert not over or (play.stakes.finished[score] and later.view(0).hand.envit.owed)


@every_game
def test_he_trained_on_nothing_that_a_view_hides(rules):
    master = load_master(SCHOOLINGS[rules])
    for game, _, _ in odd_turns(rules)[::2]:
        seen = position_of(master.play, game.view(game.turn))
        assert np.array_equal(master.sensed(seen), master.sensed(true_position(master, game)))


@every_game
def test_after_any_moves_every_legal_move_has_its_figures(rules):
    for game, _, _ in odd_turns(rules)[3::40]:
        view = game.view(game.turn)
        appraisal, holdings = MasterAppraisal(view), possible_holdings(view, 1 - view.seat)
        options = appraisal.options.values()
        assert [option.action for option in options] == [*view.legal_actions]
        assert sum(option.frequency for option in options) == pytest.approx(1)
        assert all(0 <= option.win_chance <= 1 for option in options)
        assert min(option.cost for option in options) == 0
        assert {*appraisal.belief} == {tuple(sorted(map(rules.strength, h))) for h in holdings}
        assert min(appraisal.belief.values()) > 0
        assert sum(appraisal.belief.values()) == pytest.approx(1)


def test_the_same_view_gets_the_same_figures():
    view = view_after(VALENCIAN, "3o 7c 4b", "1e 5o 5c", "3o")
    assert MasterAppraisal(view).options == MasterAppraisal(view).options


def test_a_call_tells_of_a_good_count_and_a_good_count_does_not_refuse():
    quiet, called = (view_after(VALENCIAN, "3o 7c 4b", "1e 5o 5c", m) for m in ("3o", "envit"))
    good = [
        sum(chance for count, chance in MasterAppraisal(view).counts.items() if count >= 30)
        for view in (quiet, called)
    ]
    assert good[1] > 1.5 * good[0]
    refusals = MasterAppraisal(quiet).count_folds(Say("envit"))
    assert refusals[33] < 0.05 and refusals[6] > 0.5


@pytest.mark.parametrize(("last", "answer"), [("6e", Say.ACCEPT), ("4o", Say.FOLD)])
def test_he_knows_the_last_card_from_the_count_that_was_sung(last, answer):
    moves = f"envido accept 3b 4e 4c 12o {last} truco"
    view = view_after(TRUCO, "3b 4c 5b", f"4e 12o {last}", moves)
    appraisal = MasterAppraisal(view)
    assert appraisal.belief == {(TRUCO.strength(truc.Card(5, "b")),): 1}
    assert {Say.ACCEPT, Say.FOLD} & {*truc.player("master")(view)} <= {answer}
    assert appraisal.cost(answer) < appraisal.cost(({Say.ACCEPT, Say.FOLD} - {answer}).pop())


@pytest.mark.parametrize("rules", [r for r in SCHOOLINGS if r.customs.envit], ids=str)
def test_he_bluffs_on_both_ladders_but_not_always(rules):
    bluffs, master = {"truc": [], "envit": []}, truc.player("master")
    for seed in range(20):
        game = Game(rules=rules, seed=seed)
        while game.turn is not None and game.hand_number == 0:
            view = game.view(game.turn)
            mix, best = master(view), max(map(rules.strength, view.cards), default=0)
            if rules.calls[0] in view.legal_actions and best <= rules.strength(truc.Card(6, "c")):
                bluffs["truc"].append(mix.get(rules.calls[0], 0))
            if rules.envit_calls[0] in view.legal_actions and view.envit.value < 20:
                bluffs["envit"].append(sum(mix.get(call, 0) for call in rules.envit_calls))
            game = take_turn(game, master)
    assert all(0.03 < np.mean(shares) < 0.7 for shares in bluffs.values())


@pytest.mark.parametrize("moves", ["4o truc", "4o envit", "envit falta", "truc retruc"])
def test_he_never_refuses_when_that_loses_the_game_nor_expects_anyone_to(moves):
    view = view_after(VALENCIAN, "4o 5c 6b", "1e 1b 3c", moves, score=(3, 17))
    assert view.seat == 0 and Say.FOLD not in truc.player("master")(view)
    caller = view_after(VALENCIAN, "4o 5c 6b", "1e 1b 3c", "4o", score=(3, 17))
    assert not any(MasterAppraisal(caller).count_folds(Say("envit")).values())


@pytest.mark.parametrize(
    ("rules", "ma", "dealer", "moves", "score", "card"),
    [
        (CAFE, "1o 5b 10b", "6c 4b 10e", "accept 1o", (9, 11), "4b"),
        (VALENCIAN, "3o 6c 3c", "7o 4b 5b", "3o 4b 3c", (17, 11), "7o"),
    ],
)
def test_he_never_replies_with_a_card_that_throws_the_hand_away(
    rules, ma, dealer, moves, score, card
):
    mix = truc.player("master")(view_after(rules, ma, dealer, moves, score))
    assert {str(move) for move in mix if isinstance(move, truc.Card)} <= {card}
    assert sum(mix.values()) == pytest.approx(1)


def test_house_rules_have_no_master():
    with pytest.raises(truc.InvalidSetup, match="truco-2_target15"):
        truc.compete("master", "pau", rules=TRUCO.changed(target=15))


def test_a_stored_sample_opens_and_plays():
    sample = load_master(Solution(CAFE, Path(__file__).parent / "samples" / "master-1"))
    mix = MasterAppraisal(view_after(CAFE, "4o 5c 6b", "3o 3c 3b", "truc"), sample).master_mix()
    assert sum(mix.values()) == pytest.approx(1) and Say.FOLD not in mix


@pytest.mark.parametrize("harm", ["cut", "flipped", "empty", "another game", "missing"])
def test_a_damaged_file_is_named(harm, tmp_path):
    copy = Solution(CAFE, shutil.copytree(SCHOOLINGS[CAFE].folder, tmp_path / "copy"))
    path = network_path(copy)
    good = path.read_bytes()
    path.unlink()
    damaged = {
        "cut": good[:-500],
        "flipped": good[:9000] + bytes([good[9000] ^ 1]) + good[9001:],
        "empty": b"",
        "another game": network_path(SCHOOLINGS[TRUCO]).read_bytes(),
    }
    if harm in damaged:
        path.write_bytes(damaged[harm])
    with pytest.raises(DamagedTable, match=r"master\.npz"):
        load_master(copy)


def test_the_stored_graph_is_what_the_engine_gives():
    stored = load_master(SCHOOLINGS[CAFE]).play.graph
    assert all(map(np.array_equal, stored, draw_graph(CAFE)))


@pytest.fixture
def uncompiled(monkeypatch):
    """Compiling takes longer than all these tests."""
    monkeypatch.setattr(self_play, "play_out", kernels.play_out.py_func)
    for name in ("_think", "_drawn"):
        monkeypatch.setattr(kernels, name, getattr(kernels, name).py_func)


def test_training_plays_by_the_same_frequencies_as_he_does(uncompiled):
    master, dice = load_master(SCHOOLINGS[TRUCO]), np.random.default_rng(0)
    starts = np.array(dealt(master.play, 0, *self_play.deals(hands_of(TRUCO), 3, dice)))
    luck = self_play.luck_for(master, 3, dice)
    lines = self_play.played_out(master, starts, (luck, np.arange(3)), noting=True)
    drawn = luck[lines.line, master.play.graph.stage[lines.positions[NODE]]]
    expected = (master.policy(lines.positions).cumsum(axis=0) <= drawn).sum(axis=0)
    assert len(expected) > 9 and lines.move.tolist() == expected.tolist()


def test_a_lesson_teaches_not_to_give_up_with_the_best_cards(uncompiled):
    shipped, dice = load_master(SCHOOLINGS[CAFE]), np.random.default_rng(0)
    view = view_after(CAFE, "4o 5c 6b", "3o 3c 3b", "4o 3o 3c truc")
    blank = np.zeros((len(shipped.layers[0]), shipped.layers[-1].shape[1]), np.float32)
    novice = type(shipped)(CAFE, shipped.play, [blank])
    hands = hands_of(CAFE)
    (theirs,) = hands.numbers([hands.bits_of([*map(truc.Card.from_text, ("4o", "5c", "6b"))])])
    start = np.array(position_against(novice.play, view, theirs))[:, None].repeat(4, axis=1)
    before = MasterAppraisal(view, novice).master_mix()[Say.FOLD]
    training.Climber(blank).step(*lessons.gradients(novice, start, 0.1, dice), 2)
    assert MasterAppraisal(view, novice).master_mix().get(Say.FOLD, 0) < before / 2


def test_solve_trains_him_into_a_folder_that_then_takes_no_other_game(
    tmp_path, monkeypatch, capsys, uncompiled
):
    brief = {"STEPS": 2, "_TERMS": 1, "_DEALS": 4, "_WIDTHS": (2,), "_LAST_HANDS": 2}
    for name, size in brief.items():
        monkeypatch.setattr(training, name, size)
    assert main(["solve", str(tmp_path), "--rules", "cafe-2"]) == 0
    written = load_master(Solution(CAFE, tmp_path))
    view = Game(rules=CAFE, seed=1, ma=0).view(0)
    assert sum(MasterAppraisal(view, written).master_mix().values()) == pytest.approx(1)
    chances = Solution(CAFE, tmp_path).chances
    assert chances[10][0] > 0.5 > chances[0][10]
    assert main(["solve", str(tmp_path), "--rules", "truco-2"]) == 1
    assert main(["exploit", str(tmp_path)]) == 1
    assert capsys.readouterr().err.count("cafe-2") >= 2
