"""The review of a game: its analysis, and its screen without a page."""

import json
from pathlib import Path
from statistics import fmean, stdev

import pytest

import truc_widget as truc
from tests.games import controls
from tests.visitor import Tab
from truc_widget.players import take_turn
from truc_widget.screens.dashboard.challenge import Comparison
from truc_widget.screens.links.route import Attempt
from truc_widget.screens.review.screen import ReviewScreen
from truc_widget.screens.session import Session
from truc_widget.teaching.review.analysis import analyse
from truc_widget.words.catalog import catalog

TYPED = (Path(__file__).parent / "samples" / "game-v1-typed.txt").read_text("utf-8")
# B bluffs with the worst cards there are, and A folds the best.
FOLDED = "deal 3o 3c 3e / 4o 4c 5o\nmoves A 3o, B truc, A fold\n"


def typed(hands, score="8-8"):
    return truc.Game.from_text(f"truc 1\nseed 1\nscore {score}\n{hands}")


def accuracy(game, seat):
    return analyse(game, seat).accuracy


def played(seed, *bots, score=(8, 8)):
    game = truc.Game(seed=seed, score=score)
    while game.winner is None:
        bot = bots[game.turn]
        game = take_turn(game, bot if callable(bot) else truc.player(bot))
    return game


def send(session, do, value=""):
    scene = session.receive({"revision": session.scene["revision"], "do": do, "value": value})
    assert scene["problem"] is None
    return scene["screen"]


def every_moment(game, seat=0):
    session = Session(ReviewScreen(game, seat=seat))
    points = session.scene["screen"]["chart"]["points"]
    return [send(session, "moment", point["value"])["moment"] for point in points]


@pytest.mark.parametrize("seed", range(4))
def test_luck_and_mistakes_add_up_to_the_result_for_both_sides(seed):
    game = played(seed, "random", "joana")
    mine, theirs = analyse(game, 0).ledger, analyse(game, 1).ledger
    assert sum(mine[:-1]) == pytest.approx(mine.end)
    assert (mine.end, mine.unknown) == (game.winner == 0, 0)
    assert mine.own_mistakes == pytest.approx(-theirs.their_mistakes)
    assert mine.luck == pytest.approx(-theirs.luck)
    rows = Session(ReviewScreen(game)).scene["screen"]["overview"]["findings"]["luck"]["rows"]
    shares = [int(row["figure"].rstrip("%")) for row in rows]
    assert sum(shares) == 100 and min(shares) >= 0
    swings = mine.own_mistakes, mine.their_mistakes, mine.luck
    whole = sum(map(abs, swings))
    assert [row["bar"] for row in rows] == pytest.approx([s / whole for s in swings], abs=0.011)


def test_bad_play_is_not_put_down_to_luck():
    def quitter(view):
        return "concede" if len(view.cards) < 3 or view.open_call else view.cards[0]

    games = [played(seed, quitter, "master", score=(11, 11)) for seed in range(80)]
    ledgers = [analyse(game, 0).ledger for game in games]
    luck = [ledger.luck for ledger in ledgers]
    margin = 3 * stdev(luck) / len(luck) ** 0.5
    assert abs(fmean(luck)) < margin < -fmean(ledger.own_mistakes for ledger in ledgers)


def test_grades_are_the_coachs_and_accuracy_follows_them():
    game = played(3, "random", "master")
    review = analyse(game, 0)
    for move in review.decisions:
        assert move.grade == next(
            a.grade for a in truc.advise(move.view) if a.action == move.action
        )
    assert 0 < accuracy(game, 0) == review.accuracy < accuracy(game, 1) <= 1


def test_a_grade_does_not_depend_on_the_hidden_cards():
    one, another = typed(FOLDED), typed(FOLDED.replace("4o 4c 5o", "2o 2c 3b"))
    assert accuracy(one, 0) == accuracy(another, 0) < 1


def test_a_bluff_is_marked_and_its_cards_are_turned_up():
    lead, fold, end = every_moment(typed(FOLDED))
    assert [card["card"] for card in fold["frame"]["seats"][1]["cards"]] == ["4o", "4c", "5o"]
    assert [moment["bluffed"] for moment in (lead, fold, end)] == [False, True, True]
    assert [note["grade"] for note in fold["notes"]] == ["blunder", "best"]
    strong = typed("deal 4o 4c 5o / 3o 3c 3e\nmoves A 4o, B truc, A fold")
    assert not any(moment["bluffed"] for moment in every_moment(strong))


def test_a_hand_in_play_keeps_its_secrets_and_is_no_loss():
    games = [typed(f"deal 3o 7c 6b / {cards}\nmoves 7c truc") for cards in ("4o 4c 5o", "3c 3e 2o")]
    one, another = ([Session(ReviewScreen(game)).scene, every_moment(game)] for game in games)
    assert one == another
    assert "unfinished" in one[0]["screen"]["overview"]["result"]
    assert 0 < analyse(games[0], 0).ledger.end < 1


def test_a_game_with_no_moves_says_so():
    session = Session(ReviewScreen(truc.Game(seed=1)))
    for intent in [("step", "on"), ("step", "mistake"), ("moment", "0"), ("retry",), ("leave",)]:
        assert "No move" in send(session, *intent)["overview"]["empty"]
    assert accuracy(truc.Game(seed=1), 0) is None


def test_unshown_cards_are_skipped_and_not_called_luck():
    game = truc.Game.from_text(TYPED)
    known, unknown = analyse(game, 0), analyse(game, 1)
    assert known.decisions and known.their_accuracy is None and not unknown.decisions
    assert known.ledger.luck == 0 != known.ledger.unknown
    assert sum(known.ledger[:-1]) == pytest.approx(known.ledger.end)
    assert "leaves out some cards" in json.dumps(every_moment(game, 0))
    assert "leaves out some of your cards" in json.dumps(every_moment(game, 1))


def test_a_concession_is_graded_only_in_turn():
    deal = "ma A\ndeal 3o 3c 3e / 4o 4c 5o\nmoves "
    assert analyse(typed(deal + "A concede"), 0).decisions[0].grade == "blunder"
    (ending,) = every_moment(typed(deal + "B concede"), 1)
    assert "out of turn" in ending["asides"][0]


def test_retrying_grades_a_new_move_and_leaves_the_game_alone():
    game = typed(FOLDED)
    session = Session(ReviewScreen(game))
    shown = send(session, "retry")["moment"]
    while not shown["frame"]["tricks"][0]["plays"]:
        shown = send(session, "next_mistake")["moment"]
    assert {card["card"] for card in shown["frame"]["seats"][1]["cards"]} == {"back"}
    refused = session.receive({"revision": session.scene["revision"], "do": "act", "value": "3c"})
    assert refused["problem"]
    assert send(session, "act", "fold")["moment"]["notes"][0]["grade"] == "blunder"
    send(session, "try_again")
    best = truc.advise(game.replayed(game.moves[:2]).view(0))[0].action
    assert send(session, "act", str(best))["moment"]["notes"][0]["grade"] == "best"
    assert "You put 0 of" in send(session, "next_mistake")["moment"]["notes"][0]["lines"][0]
    assert session.screen.game is game


def test_touching_a_card_or_a_call_of_a_past_move_does_nothing():
    session = Session(ReviewScreen(typed(FOLDED)))
    shown = send(session, "step", "on")
    moves = [control["value"] for control in controls(shown) if control["do"] == "act"]
    assert moves and all(send(session, "act", move) == shown for move in moves)


def test_folding_good_cards_again_and_again_is_a_habit():
    as_dealer = "deal 3o 3c 3e / 4o 4c 5o\nmoves B truc, A fold\n"
    game = typed(FOLDED + as_dealer + FOLDED)
    habits = findings(game)["habits"]
    assert habits["found"] == ["You gave up 3 hands that were worth playing on."]
    assert habits["figures"]["rows"][2] == ["Refuse a raise", "3", "3", "0"]


def test_the_screen_checks_its_arguments_and_leads_back():
    game = played(0, "joana", "joana")
    for arguments in [{"game": game.to_text()}, {"game": game, "seat": 2}]:
        with pytest.raises(truc.TrucError):
            ReviewScreen(**arguments)
    before = ReviewScreen(typed(FOLDED))
    session = Session(ReviewScreen(game, back=before))
    send(session, "other_side")
    assert session.screen.seat == 1
    send(session, "leave")
    assert session.screen is before
    send(session, "other_side")  # It would show the cards of the hand in play.
    assert session.screen is before


def findings(game):
    return Session(ReviewScreen(game)).scene["screen"]["overview"]["findings"]


@pytest.mark.parametrize("cards", ["4o 4c 5o", "4o 7c 6o"])
def test_three_reckless_retrucs_are_a_habit(cards):
    deal, raised = f"deal {cards} / 3o 3c 3e\nmoves ", "B truc, A retruc, B accept, B 3c, A "
    last = cards.split()[1]
    hands = [f"{deal}{first}, {raised}{last}\n" for first in ("A 4o, B 3o", "B 3o, A 4o")]
    found = findings(typed("".join([*hands, hands[0]]), score="0-0"))["habits"]["found"]
    assert "You called retruc 3 times when the risk was not worth it." in found


def test_an_accuracy_that_rests_on_a_few_moves_says_so():
    short, whole = typed(FOLDED), played(3, "joana", "joana", score=(0, 0))
    assert "only 2 decisions" in findings(short)["accuracy"]["caution"]
    assert "only 1 decision" in findings(short)["accuracy"]["text"]
    assert "only" not in findings(whole)["accuracy"]["caution"]
    goes = [Attempt(game, 0, "joana", 0, 0) for game in (short, whole)]
    _, few, many = Comparison(*goes).panel(catalog())["sections"][0]["figures"]["rows"][1]
    assert "only 2 decisions" in few and many.endswith("%")


@pytest.mark.parametrize("seat", [0, 1])
def test_every_decision_opens_in_the_explorer_and_leads_back(seat):
    review = ReviewScreen(played(1, "random", "joana"), seat=seat)
    session, opened = Session(review), []
    for point in session.scene["screen"]["chart"]["points"]:
        shown = send(session, "moment", point["value"])
        if back := send(session, "explore").get("back"):
            opened.append(session.screen.view)
            send(session, "undo")
            assert send(session, back["do"]) == shown
    assert opened == [decision.view for decision in analyse(review.game, seat).decisions]


def test_the_dashboard_keeps_a_tables_review_behind_the_explorer():
    tab = Tab("mode=play&seed=3&opponent=pau").play_out().send("review").send("step", "on")
    query, storage = tab.query, dict(tab.storage)
    advice = tab.press("Explore").screen["advice"]
    assert tab.reloaded().screen["advice"] == advice
    assert tab.press("Back to the review").query == query and tab.storage == storage


def test_an_analysis_is_plain_data():
    game = typed(FOLDED)
    analysis = analyse(game)
    records = analysis.records()
    assert {type(value) for record in records for value in record.values()} == {int, float, str}
    assert [str(game.moves[r["move"]][1]) for r in records] == [r["action"] for r in records]
    assert (records[-1]["grade"], records[-1]["fault"]) == ("blunder", "gives_up")
    assert fmean(record["accuracy"] for record in records) == analysis.accuracy
    assert repr(analysis).startswith("<Review seat=0 accuracy=0.")
    assert analyse(truc.Game(seed=1)).records() == []
    unsolved = truc.Game(rules=truc.CATALAN.changed(target=6))
    for arguments in [(FOLDED,), (None,), (game, 2), (game, "0"), (unsolved,)]:
        with pytest.raises(truc.TrucError):
            analyse(*arguments)
