"""Bots and hints go by the counts that were sung, and a hint teaches what follows from them."""

import random

import pytest

import truc_widget as truc
from tests.partners.audit import LONGEST, audit, unfit, worded
from tests.partners.deduced import deduction_holds
from truc_widget.engine import Card, Say
from truc_widget.engine.public import possible_holdings
from truc_widget.players.sampling.deals import known_in, sampled_deals
from truc_widget.teaching.adviser.deductions import deduced
from truc_widget.teaching.adviser.sampled import hints, numbers
from truc_widget.teaching.review.best_case import hand_could_be_won

SUNG = "envido accept"


def position(deal, moves, game="truco", ma=1):
    hands = deal.split(" / ")
    game = truc.Game(rules=truc.rules(f"{game}-{len(hands)}"), deals=[hands], ma=ma, seed=1)
    for move in moves.split():
        game = game.apply(move)
    assert game.turn == 0
    return game


def sung_hands(count, rules, seed=0):
    """Every decision that follows an accepted envido, among players who do anything."""
    luck, found = random.Random(seed), []
    while len(found) < count:
        game = truc.Game(rules=truc.rules(rules), seed=luck.randrange(10**9))
        game = game.apply("envido").apply("accept")
        while game.hand_number == 0:
            found.append(game)
            moves = [move for move in game.legal_actions() if move not in ("concede", "fold")]
            weights = [1 if isinstance(move, Card) else 0.3 for move in moves]
            game = game.apply(luck.choices(moves, weights)[0])
    return found[:count]


def test_28_with_the_3_of_clubs_and_the_4_of_cups_leaves_the_5_of_clubs():
    view = position("3o 12e 6c / 3b 4c 5b", f"{SUNG} 3b 6c 4c 12e").view(0)
    move = hints.suggested_move(view)
    assert move is Say("truco")
    assert worded(view, hints.remarks_on(view, move)).replace("\xa0", " ") == (
        "Your opponent sang 28 and played the 3 of clubs, so they must hold the 5 of clubs: "
        "20 + 5 + 3. Whatever they hold, you can take this hand."
    )
    assert numbers.estimates(view, move)[0].chance == 1


def test_at_a_table_for_four_a_card_is_explained_before_the_one_that_is_deduced():
    deal, moves = "3o 12e 6c / 5o 7c 4e / 4o 5e 10o / 3b 4c 5b", "3b 6c 7c 4o 4c"
    view = position(deal, f"{SUNG} {moves}", ma=3).view(0)
    reason, deduction = hints.remarks_on(view, view.cards[0])
    assert (reason.topic, deduction.facts["hidden"]) == ("estimate", Card(5, "b"))


@pytest.mark.parametrize("name", ["joana", "biel"])
def test_a_bot_refuses_what_a_count_has_shown_to_be_lost(name):
    view = position("3o 12e 6c / 2e 10c 7e", f"{SUNG} 2e 6c 10c 12e 3o truco").view
    assert not hand_could_be_won(view(0))
    assert set(truc.player(name)(view(0))) == {Say.FOLD}


CASES = {
    "pair": ("3o 12e 6c / 3b 4c 5b", f"{SUNG} 3b 6c 4c 12e", "truco"),
    "card": ("7b 12e 4o / 5o 4c 7e", f"{SUNG} 5o 4o 4c 12e", "truco"),
    "suit": ("3o 12e 4o / 5b 6c 11b", f"{SUNG} 5b 4o 6c 12e", "truco"),
    "no_stronger": ("2c 1e 3b / 7c 7o 12c", f"{SUNG} 7o 3b 7c", "truco"),
    "stronger": ("12e 6b 4c / 11e 11b 3e", f"{SUNG} 11e", "truco"),
    "forced": ("3o 2c 6o / 7b 2b 4c", "2b 2c 7b", "menorcan"),
}


@pytest.mark.parametrize("key", CASES)
def test_each_deduction_is_true_and_its_hint_fits_a_phone(key):
    view = position(*CASES[key]).view(0)
    [remark] = deduced(view)
    assert remark.key == key and deduction_holds(view, remark)
    assert unfit(view, hints.remarks_on(view, hints.suggested_move(view)), LONGEST, 3) == []


def test_a_card_that_takes_ones_own_to_work_out_is_not_put_down_to_theirs_alone():
    """The 2 of cups would make 28 with the 6 too, but the reader holds it."""
    view = position("2c 12e 4o / 3b 6c 5b", f"{SUNG} 3b 4o 6c 12e").view(0)
    [remark] = deduced(view)
    assert (remark.key, remark.facts["hidden"]) == ("card", Card(5, "b"))


def test_the_check_catches_a_card_that_is_only_possible():
    view = position(*CASES["suit"]).view(0)
    [remark] = deduced(view)
    guess = remark._replace(key="card", facts=remark.facts | {"hidden": Card(11, "b")})
    assert not deduction_holds(view, guess)


def test_nothing_is_deduced_from_an_envido_that_was_refused():
    assert deduced(position("3o 12e 6c / 3b 4c 5b", "envido fold 3b 6c 4c 12e").view(0)) == []


@pytest.mark.parametrize("rules", ["truco-2", "truco-4"])
def test_every_sampled_hand_fits_what_was_sung(rules):
    for game in sung_hands(16, rules, seed=2):
        view = game.view(game.turn)
        possible = [set(possible_holdings(view, seat)) for seat in range(view.rules.seats)]
        for deal in sampled_deals(known_in(view), 20):
            hands = [tuple(view.rules.deck[place] for place in sorted(held)) for held in deal]
            assert all(
                hands[seat] in ways for seat, ways in enumerate(possible) if seat != view.seat
            )


def test_every_hint_after_the_singing_is_true():
    said, false = audit(sung_hands(18, "truco-2") + sung_hands(12, "truco-4")[8:], weigh_one_in=19)
    assert false == []
    assert said["no_stronger"] + said["stronger"] + said["pair"] > 0
