"""Bots that signal, what they may know, and how well they play."""

import random
from hashlib import sha256

import pytest

import truc_widget as truc
from tests.partners.audit import positions
from truc_widget.engine import FAMILY, Card, Sign
from truc_widget.engine.luck import sees
from truc_widget.engine.signals import ALOUD
from truc_widget.players import PLAYERS, take_turn, with_signals
from truc_widget.players.sampling import chances

CAFE = truc.rules("cafe-4")


def signals_in(game):
    return [(seat, sign) for seat, sign in game.history if isinstance(sign, Sign)]


def winking(signals):
    def bot(view):
        return "accept" if view.open_call else view.cards[0]

    bot.signals = signals
    return bot


def test_asking_again_adds_nothing_and_a_person_is_left_alone():
    bots = [None, *map(truc.player, ("quim", "biel", "random"))]
    game = truc.Game(rules=truc.rules("truco-4"), seed=3)
    while game.turn is not None and game.hand_number < 4:
        game = with_signals(game, bots)
        assert with_signals(game, bots) is game
        game = take_turn(game, bots[game.turn] or truc.player("random"))
    assert {seat for seat, _ in signals_in(game)} == {1, 2, 3}


@pytest.mark.parametrize(
    ("wanted", "made"),
    [
        ("wink", ["wink"]),
        (None, []),
        (["pout", "playlow", "pout"],) * 2,
        (["wink"] * 9, ["wink"] * 6),
    ],
)
def test_your_own_bot_may_signal(wanted, made):
    bots = [winking(lambda view: wanted), None, lambda view: "fold", None]
    game = with_signals(with_signals(truc.Game(rules=CAFE, seed=1), bots), bots)
    assert signals_in(game) == [(0, sign) for sign in made]


@pytest.mark.parametrize(
    ("signals", "words"),
    [
        (lambda view: ["eyesshut"], "not a sign of this game. The signs are: wink, pout"),
        (lambda view: [3], "“3”"),
        (lambda view: 1 / 0, "ZeroDivisionError"),
        (lambda view: 7, "TypeError"),
    ],
)
def test_a_hook_that_fails_is_a_bots_error(signals, words):
    with pytest.raises(truc.BotError, match=words):
        truc.compete(winking(signals), "random", games=2, rules=CAFE)
    assert truc.compete(winking(signals), "random", games=2).games == 2


def test_a_player_takes_both_seats_of_a_side_and_a_silent_one_makes_no_sign():
    silent = truc.player("biel", silent=True)
    result = truc.compete("biel", silent, games=2, rules=CAFE.changed(target=5), keep=True)
    for side, (game, record) in enumerate(zip(result.played, result.records(), strict=True)):
        assert game.names[side::2] == ("biel",) * 2 and game.names[1 - side] == "silent biel"
        assert {seat for seat, _ in signals_in(game)} == {side, side + 2}
        assert (record["won"], record["first_ma"]) == (
            game.winner == side,
            game.opening.ma % 2 == side,
        )
    assert repr(silent) == "truc.player('biel', silent=True)"


def test_hidden_cards_and_unseen_signals_change_no_move_and_no_sign():
    luck, changed = random.Random(0), 0
    for game in positions(400, seed=2, rule_sets=FAMILY)[::8]:
        view = game.view(game.turn)
        if view.hand.envit.paid:
            continue
        spare = luck.sample(view.unseen, len(view.unseen))
        deal = [
            [
                card if seat == view.seat or card in view.hand.played(seat) else spare.pop()
                for card in held
            ]
            for seat, held in enumerate(game.deals[0])
        ]
        twin = game.replayed(game.history, [deal])
        for sign in set(view.rules.signs) - set(ALOUD):
            rival = view.rules.next_seat(view.seat)
            if not twin.view(rival).signal_refusal(sign):
                more = twin.signal(sign, rival)
                if not sees(game.seed, 0, view.seat, more.events[-1]):
                    twin, changed = more, changed + 1
        bot = PLAYERS[luck.choice(["pau", "quim", "joana"])]
        before = bot(view), bot.signals(view)
        chances.forget()
        assert (bot(twin.view(view.seat)), bot.signals(twin.view(view.seat))) == before
    assert changed


def fingerprint(games):
    steps = [f"{seat} {step}" for game in games for seat, step in game.history]
    return sha256(" ".join(steps).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        (truc.CATALAN, "efecdbfaf251"),
        (truc.CATALAN.changed(target=24, ladder=(1, 3, 6, 9)), "2fb420c2c4e2"),
    ],
    ids=["duel", "house"],
)
def test_the_characters_moves_in_the_duel_do_not_change(rules, moves):
    pairs = ("pau", "montse"), ("quim", "joana"), ("joana", "random")
    results = [truc.compete(*pair, games=4, rules=rules, keep=True) for pair in pairs]
    assert fingerprint(game for result in results for game in result.played) == moves


def test_joana_beats_random_play_in_the_family():
    results = [truc.compete("joana", "random", games=4, rules=rules) for rules in FAMILY]
    assert sum(result.wins for result in results) >= 0.8 * sum(result.games for result in results)


def test_a_partners_signs_make_the_estimates_truer():
    """A whole match needs hundreds of games to show it, which benchmarks/partners.py plays."""
    biel, errors = truc.player("biel"), [0, 0]
    for seed in range(60):
        silent = game = truc.Game(rules=CAFE, seed=seed, ma=0, score=(11, 11))
        told = with_signals(game, [biel] * 4)
        while game.turn is not None:
            game = take_turn(with_signals(game, [biel] * 4), biel)
        assert all(isinstance(move, Card) for _, move in game.moves)
        for place, start in enumerate((silent, told)):
            errors[place] += (chances.hand_chance(start.view(0)) - (game.winner == 0)) ** 2
    assert errors[1] < 0.9 * errors[0]
