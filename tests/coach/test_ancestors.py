"""What the solved coach has to say of void hands, a call for the whole game, and petits."""

import re

import pytest

import truc_widget as truc
from tests.coach.audit import ANYONE, decisions
from tests.games import act, played, send, strings
from truc_widget.words.catalog import languages

OTHER_GAMES = re.compile(r"\b(truc|retruc|vull|vaig|pocket)\b|[{}]|None", re.IGNORECASE)


def advice(moves, deal, rules, **options):
    game = played(moves, deal, rules=rules, **options)
    return {str(item.action): item for item in truc.advise(game.view(game.turn))}


def test_trick_and_tie_is_played_for_when_the_hand_cannot_be_won():
    moves = advice("5s 9h 13h", ("5s 13s 12s", "9h 13h 4h"), "put")
    assert "a trick each and a tie" in moves["13s"].reasons[0]
    assert moves["12s"].grade.serious and moves["concede"].grade.serious
    assert "could still end void" in moves["concede"].reasons[0]


def test_a_put_is_seen_with_a_trick_and_a_tie_in_hand():
    moves = advice("13s 5h 9s 9h 4s put", ("13s 9s 4s", "5h 9h 3h"), "put")
    assert moves["fold"].grade.serious and "risks nothing" in moves["accept"].reasons[0]


def test_a_put_is_priced_as_the_whole_game():
    moves = advice("", ("5s 7h 9d", "3h 3s 2h"), "put")
    assert "the whole game" in moves["put"].reasons[0] and "5 points" not in str(moves["put"])


def test_at_fortial_nobody_is_said_to_have_raised():
    weak, strong = (
        advice("", (cards, "13h 13d 12d"), "trut-2", score=(20, 14))
        for cards in ("9s 9h 10s", "7s 8h 1s")
    )
    assert (next(iter(weak)), next(iter(strong))) == ("fold", "accept")
    assert "raise" not in " ".join(weak["fold"].reasons)
    assert strong["accept"].grade.fine and "1 long" in strong["accept"].reasons[0]


def test_a_refusal_that_would_wipe_your_petits_is_pointed_out():
    moves = advice("8s trut", ("8s 7s 11s", "13h 13d 12d"), "trut-2", score=(2, 5))
    assert "wipes 2 petits off your score" in moves["fold"].reasons[1]


def test_advice_to_refuse_does_not_hide_that_it_wipes_your_petits():
    moves = advice("", ("9s 10h 11d", "7s 8s 1s"), "trut-2", score=(20, 5))
    assert next(iter(moves)) == "fold"
    assert "wipes 2 petits off your score" in moves["fold"].reasons[1]


def test_the_tutor_stops_a_put_that_throws_away_a_lead_in_the_games_own_words():
    game = played("", ("5s 7h 9d", "3h 3s 2h"), rules="put", score=(4, 0))
    table = truc.play(game, opponent="master", coach=True)
    act(table, "put")
    assert table.game == game and "at risk" in table.scene["screen"]["advice"]["lines"][0]
    table = truc.play(game.apply("5s").apply("put"), opponent="master")
    send(table, "hint")
    assert table.scene["screen"]["advice"]["title"] == "To stock (refuse)"


@pytest.mark.parametrize("rules", ["put", "trut-2"])
def test_a_player_whose_habits_are_not_known_there_is_taken_to_play_well(rules):
    view = decisions(1, [ANYONE, ANYONE], rules=rules)[0]
    unknown = truc.advise(view, opponent="pocket")
    assert unknown == truc.advise(view) and "a good player" in unknown[0].reasons[-1]


@pytest.mark.parametrize(("rules", "score"), [("put", (4, 3)), ("trut-2", (19, 20))])
def test_a_review_adds_up_and_speaks_only_of_its_own_game(rules, score):
    game = truc.Game(rules=rules, seed=2, score=score)
    while game.winner is None:
        game = truc.players.take_turn(game, truc.player("random" if game.turn == 0 else "quim"))
    start, *swings, end = truc.analyse(game, opponent="quim").ledger
    assert start + sum(swings) == pytest.approx(end) and end == (game.winner == 0)
    review = truc.review(game)
    assert ("long" in review.scene["screen"]["overview"]["result"]) == (rules == "trut-2")
    for stop, lang in zip(review.scene["screen"]["chart"]["points"], languages() * 9, strict=False):
        review.lang = lang
        send(review, stop["do"], stop["value"])
        assert not OTHER_GAMES.search(" ".join(strings(review.scene["screen"]["moment"]["notes"])))


def test_a_void_hand_that_leaves_the_chance_as_it_was_says_so():
    game = played("1s 1h 9h 9s 13s 13h", ("1s 9s 13s", "1h 9h 13h"), rules="trut-2", score=(9, 0))
    review = truc.review(game)
    last = review.scene["screen"]["chart"]["points"][-1]
    send(review, last["do"], last["value"])
    assert re.search(r"win the game was still \d+%", " ".join(strings(review.scene["screen"])))
