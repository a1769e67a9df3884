"""The rules, case by case."""

import json
import pickle
from itertools import product
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import DEAL, played

LINES = (Path(__file__).parent / "samples" / "rule-cases.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]

# Each letter is a trick that mà Wins, Loses or Ties, up to the one that ends the hand.
MA_TAKES = {"WW", "WT", "TW", "WLW", "WLT", "LWW", "TTW", "TTT"}
DEALER_TAKES = {"LL", "LT", "TL", "LWL", "LWT", "WLL", "TTL"}

REFUSALS = [
    ("", 0, "dance", "unknown_action"),
    ("", 0, "8o", "unknown_action"),
    ("", 0, None, "unknown_action"),
    ("", 1, "2e", "take_turns"),
    ("", 0, "2e", "own_cards"),
    ("3o 5c", 0, "3o", "own_cards"),
    ("", 1, "truc", "call_when_due"),
    ("truc accept", 1, "retruc", "call_when_due"),
    ("truc", 1, "2e", "answer_first"),
    ("truc", 0, "3o", "await_answer"),
    ("truc", 0, "truc", "await_answer"),
    ("truc", 0, "accept", "await_answer"),
    ("", 0, "accept", "nothing_to_answer"),
    ("", 0, "fold", "nothing_to_answer"),
    ("truc accept 3o", 1, "truc", "one_truc"),
    ("", 0, "retruc", "truc_first"),
    ("truc accept", 0, "retruc", "right_to_raise"),
    ("truc retruc", 0, "retruc", "cap"),
    ("truc retruc accept", 0, "retruc", "cap"),
    ("concede " * 23, 0, "concede", "game_over"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_hand(case):
    game = truc.Game(deals=[case["deal"]], ma=0, score=case["score"], seed=0)
    *moves, (last_seat, last_move) = case["moves"]
    for seat, move in moves:
        game = game.apply(move, seat)
    if case["expect"].get("last_move_illegal"):
        assert last_move not in map(str, game.legal_actions(last_seat))
        with pytest.raises(truc.IllegalAction):
            game.apply(last_move, last_seat)
    else:
        game = game.apply(last_move, last_seat)
        found = {"score": list(game.score), "winner": game.winner, "turn": game.turn}
        assert {key: found[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize("ma", [0, 1])
@pytest.mark.parametrize("pattern", ["".join(tricks) for tricks in product("WLT", repeat=3)])
def test_every_pattern_of_three_tricks(pattern, ma):
    dealer = 1 - ma
    replies = [{"L": "3", "T": "2", "W": "1"}, {"L": "12", "T": "11", "W": "10"}]
    replies += [{"L": "7", "T": "6", "W": "5"}]
    cards = {ma: ["2o", "11o", "6o"], dealer: [replies[n][pattern[n]] + "c" for n in range(3)]}
    game = truc.Game(deals=[(cards[0], cards[1])], ma=ma, seed=0)
    leader, so_far = ma, ""
    while so_far not in MA_TAKES | DEALER_TAKES:
        assert (game.turn, game.score) == (leader, (0, 0))
        for seat in (leader, 1 - leader):
            game = game.apply(cards[seat][len(so_far)], seat)
        so_far += pattern[len(so_far)]
        leader = {"W": ma, "L": dealer, "T": leader}[so_far[-1]]
    winner = ma if so_far in MA_TAKES else dealer
    assert (game.score[winner], game.score[1 - winner], game.ma) == (1, 0, dealer)


def test_every_pair_of_ranks():
    order = ["3", "2", "1", "12", "11", "10", "7", "6", "5", "4"]
    for lead, reply in product(order, repeat=2):
        deal = (f"{lead}o ? ?", f"{reply}c ? ?")
        (trick,) = played(f"{lead} {reply}", deal).view(0).tricks
        assert trick.winner == (None if lead == reply else order.index(reply) < order.index(lead))


@pytest.mark.parametrize(("moves", "seat", "move", "rule"), REFUSALS)
def test_a_refusal_names_its_rule_and_explains_it(moves, seat, move, rule):
    with pytest.raises(truc.IllegalAction) as refusal:
        played(moves).apply(move, seat)
    assert refusal.value.rule == rule
    for you in (None, 0, 1):
        assert truc.explain(refusal.value, seat=you).endswith(".")
    assert str(refusal.value) == truc.explain(refusal.value)


def test_the_third_trick_is_played_after_two_ties():
    game = played("3 3 7 7", ("3o 7c 4b", "3c 7e 5c"))
    assert game.score == (0, 0)
    assert game.apply("4b").apply("5c").score == (0, 1)


@pytest.mark.parametrize(
    ("moves", "due"),
    [("truc retruc accept", 0), ("3o truc retruc accept", 1), ("truc accept 3o retruc accept", 1)],
)
def test_play_resumes_with_the_card_that_was_due(moves, due):
    game = played(moves)
    assert (game.turn, game.view(0).stake) == (due, 3)


@pytest.mark.parametrize(
    ("moves", "seat", "move", "score"),
    [
        ("truc", 1, "fold", (1, 0)),
        ("truc retruc", 0, "fold", (0, 2)),
        ("truc", 0, "concede", (0, 1)),
        ("truc retruc", 1, "concede", (2, 0)),
        ("truc retruc accept", 1, "concede", (3, 0)),
    ],
)
def test_giving_up_pays_the_last_accepted_stake(moves, seat, move, score):
    assert played(moves).apply(move, seat).score == score


def test_an_unfinished_game_has_no_winner():
    assert played("3o", score=(0, 11)).winner is None


@pytest.mark.parametrize(
    ("seed", "ma", "first", "second"),
    [
        (0, 1, "11b 7e 10c 10o 6e 2c", "4c 3b 2o 2b 10c 6c"),
        (7, 0, "12e 1o 5c 3e 5o 2b", "1o 7b 11c 7e 2b 6e"),
        (-1, 1, "10c 11b 6c 10o 5c 2o", "10o 10c 11o 2e 5b 7b"),
        (10**30, 0, "5o 2o 10o 10b 3e 4c", "11b 10b 10o 3c 7b 1o"),
    ],
)
def test_a_seed_always_deals_the_same_cards(seed, ma, first, second):
    """Links and saved games depend on these deals: never update them."""

    def cards(game):
        return " ".join(str(card) for seat in (0, 1) for card in game.view(seat).cards)

    game = truc.Game(seed=seed)
    assert (game.ma, cards(game)) == (ma, first)
    assert cards(game.apply("concede")) == cards(game.apply("truc").apply("fold")) == second


def test_a_game_without_a_seed_records_the_one_it_drew():
    game = truc.Game()
    assert game == truc.Game(seed=game.seed)


def test_a_game_cannot_be_changed():
    game = played()
    game.apply("3o")
    assert game == played()
    with pytest.raises(AttributeError):
        game.score = (11, 0)


def test_any_kind_of_string_is_a_move():
    class Label(str):
        """As numpy returns from `choice`."""

    assert played().apply(Label("3o")) == played("3o")


@pytest.mark.parametrize(
    ("options", "kind", "cause"),
    [
        ({"deals": [("8o 7c 4b", DEAL[1])]}, truc.InvalidCard, "unknown_card"),
        ({"deals": [("2e 7c 4b", DEAL[1])]}, truc.InvalidSetup, "repeated_card"),
        ({"deals": [("3o 7c", DEAL[1])]}, truc.InvalidSetup, "card_count"),
        ({"deals": DEAL}, truc.InvalidSetup, "deal_shape"),
        ({"deals": [DEAL] * 101}, truc.InvalidSetup, "too_many_deals"),
        ({"score": (12, 0)}, truc.InvalidSetup, "impossible_score"),
        ({"score": (-1, 0)}, truc.InvalidSetup, "impossible_score"),
        ({"score": (1.5, 0)}, truc.InvalidSetup, "impossible_score"),
        ({"ma": 2}, truc.InvalidSetup, "unknown_seat"),
        ({"ma": True}, truc.InvalidSetup, "unknown_seat"),
        ({"seed": "seven"}, truc.InvalidSetup, "bad_seed"),
        ({"seed": 10**5000}, truc.InvalidSetup, "bad_seed"),
        ({"rules": "valencian"}, truc.InvalidSetup, "unknown_rules"),
    ],
)
def test_an_impossible_opening_is_refused(options, kind, cause):
    with pytest.raises(kind) as refusal:
        truc.Game(**options)
    assert refusal.value.cause == cause
    assert str(refusal.value).endswith(".")


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_copied_word_is_the_same_word(protocol):
    word = truc.Game(seed=1).legal_actions()[-1]
    assert pickle.loads(pickle.dumps(word, protocol)) is word
