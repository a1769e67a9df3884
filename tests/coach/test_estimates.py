"""El Mestre's hints and grades in the games that are not solved. They say they are estimates."""

import re

import pytest

import truc_widget as truc
from tests.coach.estimated_audit import audit, decisions
from tests.games import act, controls, played, send, strings
from tests.visitor import Tab
from truc_widget.engine import Say
from truc_widget.screens.links.offers import position_of
from truc_widget.screens.links.route import Route
from truc_widget.strategy.master.games import SCHOOLINGS
from truc_widget.teaching.review import analysis
from truc_widget.widgets.reprs.drawings import write

HIS_GAMES = pytest.mark.parametrize("rules", SCHOOLINGS, ids=lambda rules: rules.id)
SURE_COUNT = played("envido", ("4b 5e 3o", "7c 6c 4o"), rules="truco-2")
BOASTS = re.compile("perfect|solved|best play,|as well as anyone|proved", re.IGNORECASE)


def said(scene):
    return " ".join(strings(scene))


def graded(tab):
    while tab.screen.get("grading"):
        tab.send("grade_more")
    return tab


def hint(view, opponent=None):
    return truc.advise(view, opponent=opponent)[0]


@HIS_GAMES
def test_no_sentence_is_false(rules):
    kinds, false = audit(decisions(9, rules, seed=2)[2::3])
    assert not false and len(kinds) > 4


def test_following_every_hint_is_never_faulted_and_every_figure_is_called_an_estimate():
    game = truc.Game(rules="truco-2", seed=5, score=(27, 26))
    table = truc.play(game, opponent="joana", coach=True)
    while table.game.winner is None:
        send(table, "hint")
        frame = table.scene["screen"]["frames"][-1]
        if hinted := [control["value"] for control in controls(frame) if control.get("hinted")]:
            send(table, "hint")
            assert "El Mestre’s estimates" in said(table.scene["screen"]["advice"])
            before = len(table.game.moves)
            act(table, hinted[0])
            assert len(table.game.moves) > before
        else:
            send(table, "continue")
    analysis = truc.analyse(table.game)
    assert analysis.estimated and {row["grade"] for row in analysis.records()} == {"best"}
    review = truc.review(table.game)
    screen = review.scene["screen"]
    findings = screen["overview"]["findings"]
    titles = screen["chart"]["title"], findings["accuracy"]["title"], findings["luck"]["title"]
    labels = (point["label"] for point in screen["chart"]["points"])
    assert all("estimate" in text.lower() for text in (*titles, *labels))
    send(review, "step", "on")
    moment = review.scene["screen"]["moment"]
    assert moment["notes"][0]["heading"] == "Best move (estimate)"
    assert "explore" not in [tool["do"] for tool in moment["tools"]]
    assert not BOASTS.search(said([screen, moment]))


def test_the_tutor_stops_the_refusal_of_a_count_that_cannot_lose():
    game = played("7c envido", ("7c 6c 4o", "4b 5e 3o"), rules="truco-2")
    table = truc.play(game, opponent="joana", coach=True)
    act(table, "fold")
    advice = table.scene["screen"]["advice"]
    assert table.game.moves == game.moves and "By El Mestre’s estimate" in advice["title"]
    assert "your count of 33 wins. Refusing gives away 1 point" in advice["lines"][0]
    act(table, "fold")
    [row] = (row for row in truc.analyse(table.game).records() if row["action"] == "fold")
    assert row["fault"] == "refuses_envit" and row["grade"] in ("mistake", "blunder")


def test_a_hint_works_out_the_card_that_a_count_gives_away():
    game = played("envido accept 3b 6c 4c 12e", ("3b 4c 5b", "3o 12e 6c"), rules="truco-2")
    deduction, reason, _ = hint(game.view(1)).reasons
    assert "must hold the 5 of clubs" in deduction and "whatever your opponent holds" in reason


def test_a_hint_says_when_only_the_count_makes_the_hand_certain():
    game = played("envido accept 2c 5c", ("12e 2c 7e", "5c 4c 6o"), rules="truco-2")
    advice = truc.advise(game.view(0))
    assert all("rule out the cards you had to fear" in each.reasons[0] for each in advice)
    assert write(advice).count("rule out") == 1


def test_a_hint_wins_a_trick_cheaply_unless_that_is_a_slip():
    advice = truc.advise(played("4o", ("4o 5c 6e", "10o 6o 1b"), rules="menorcan-2").view(1))
    [cheapest] = (each for each in advice if str(each.action) == "6o")
    assert str(advice[0].action) not in ("10o", "1b") or not cheapest.grade.fine


def as_ma(rules, hands, score=(0, 0)):
    return (played("", (ours, "1e 1b 7e"), rules=rules, score=score).view(0) for ours in hands)


def test_a_move_that_he_nearly_always_makes_is_not_overruled():
    deal = "7o 1c 1b", "6b 2b 4e"
    view = played("7o 6b 1c 2b truc", deal, rules="menorcan-2", score=(12, 1)).view(0)
    assert truc.player("master")(view)[Say.ACCEPT] > 0.8
    assert hint(view).action is Say.ACCEPT


def test_a_move_that_only_his_look_ahead_prefers_is_neither_best_nor_argued_for():
    deal = "4c 4b 7c", "3o 2c 2o"
    view = played("7c 2o truc accept 2c retruc", deal, rules="menorcan-2", score=(0, 4)).view(1)
    accept, *others = truc.advise(view)
    refuse = next(each for each in others if each.action is Say.FOLD)
    assert (accept.action, accept.frequency, refuse.grade) == (Say.ACCEPT, 1, "good")
    assert refuse.reasons[0].startswith("El Mestre nearly always chooses")
    assert not audit([view])[1]


def test_he_is_not_unsure_of_a_bluff_against_someone_who_never_refuses():
    game = played("3c 7e 4b", ("4e 2b 3c", "2c 7e 4b"), rules="menorcan-2", score=(20, 10))
    advice = truc.advise(game.view(0), opponent="pau")
    bluff = " ".join(next(each for each in advice if each.action == "truc").reasons)
    assert "Pau never refuses" in bluff and "unsure" not in bluff


def test_a_hint_to_give_up_before_any_card_says_what_that_avoids():
    views = as_ma("menorcan-2", ("4o 5c 6b", "2c 5o 4c", "5e 4o 6c", "6c 5b 3c"))
    advices = [*map(truc.advise, views)]
    dodges = [a for advice in advices for a in advice if "can also call the envit" in a.reasons[0]]
    assert dodges and all(best in dodges for best, *_ in advices if best.action == "concede")


def test_an_envit_for_the_whole_game_says_that_it_is():
    views = as_ma("truco-2", ("6c 4e 1o", "3b 3o 2e", "1o 1c 11e", "4o 5c 6b"), (7, 11))
    faltas = [a for view in views for a in truc.advise(view) if a.action == "faltaenvido"]
    assert all("whole game" in " ".join(falta.reasons) for falta in faltas)


def test_a_mix_is_told_as_advice_since_it_leaves_out_his_worse_moves():
    view = next(view for view in poor_hands("envit") if "mix" in hint(view).reasons[-1])
    assert re.search(r"It pays to mix .* \d in 10 times\.$", hint(view).reasons[-1])
    assert truc.advise(view, lang="fr")[0].reasons[-1].endswith(" fois sur 10.")


def poor_hands(bet):
    """The dealer has nothing, and mà has just shown a poor card without a call."""
    for ours in ("5o 5c 12b", "4o 5c 6b", "4o 10c 11b", "5o 12c 10b", "4c 6o 10e", "6c 11o 12e"):
        for lead in ("4b", "4e", "5e", "6e", "7b", "10o", "11c"):
            game = played(lead, (f"{lead} 3c 2b", ours), rules="truco-2")
            yield from [game.view(1)] if bet == "envit" else later_turns(game)


def later_turns(game):
    while game.hand_number == 0:
        view = game.view(game.turn)
        if view.seat == 1 and view.hand.winners:
            yield view
        game = game.apply(max(view.cards, key=view.rules.strength) if view.seat else view.cards[0])


@pytest.mark.parametrize("bet", ["envit", "truc"])
def test_a_hint_bluffs_when_it_pays_but_not_against_someone_who_never_refuses(bet):
    opening = "Your count" if bet == "envit" else "Your cards"
    views = poor_hands(bet)
    view = next(v for v in views if re.match(f"{opening}.*but a bluff", hint(v).reasons[0]))
    bluff = hint(view)
    assert bluff.action in (view.rules.envit_calls if bet == "envit" else view.rules.calls)
    assert "refuses often enough" in bluff.reasons[0]
    advice = truc.advise(view, opponent="pau")
    assert "bluff" not in advice[0].reasons[0]
    assert "Pau never refuses" in next(a for a in advice if a.action == bluff.action).reasons[1]


def test_a_long_review_opens_at_once_and_ends_as_the_whole_analysis():
    game = truc.Game(rules="valencian-2", seed=1)
    while game.hand_number < 8:
        game = game.apply("truc" if game.view(game.turn).open_call is None else "fold")
    review, whole = truc.review(game), truc.analyse(game)
    assert re.search(r"hand \d of 8", review.scene["screen"]["grading"])
    while review.scene["screen"]["grading"]:
        send(review, "grade_more")
    points = review.scene["screen"]["chart"]["points"]
    assert [point["grade"] for point in points if point["grade"]] == [
        row["grade"] for row in whole.records()
    ]
    linked = Tab(query := Route("review", game=game, at=str(len(points) - 1)).query)
    assert linked.screen["grading"] and query in linked.query
    assert graded(linked).screen["moment"]["title"] == "Hand 8"


def test_a_shared_position_is_a_puzzle_that_makes_up_no_count():
    tab = Tab(Route("learn", puzzle=position_of(SURE_COUNT.view(1))).query)
    assert "realenvido" in [control["value"] for control in controls(tab.frame)]
    score = tab.frame["scores"]
    tab.press("Quiero")
    assert "El Mestre’s estimate" in said(tab.screen) and tab.frame["scores"] == score


def test_a_lesson_can_ask_for_a_move_in_one_of_his_games():
    lesson = 'title = "Envido"\nrules = "truco-2"\n[[level]]\ntask = "move"\ntext = "Well?"\n'
    level = truc.learn(lesson + 'ma = "you"\nyou = "7c 6c 4o"\nmoves = "7c envido"')
    send(level, "answer", "fold")
    assert "your count of 33 wins" in said(level.scene)


@HIS_GAMES
def test_he_is_offered_as_strong_and_not_as_perfect(rules):
    tab = Tab(f"mode=play&rules={rules.id}&opponent=master&seed=1")
    options = tab.send("panel", "options").screen["panel"]
    assert tab.screen["portrait"] == "master" and "strongest in the café" in said(options)
    assert not BOASTS.search(said(options))


def test_the_next_mistake_is_looked_for_in_parts_and_another_press_calls_that_off(monkeypatch):
    monkeypatch.setattr(analysis, "_ESTIMATES_AT_A_TIME", 1)
    deals = [("1e 1b 7e", "4b 5e 6o")] * 4
    game = truc.Game(rules="truco-2", deals=deals, ma=1)
    for mover in (1, 0, 1):
        game = (game if mover else game.apply("7e")).apply("concede", 1)
    tab = Tab(Route("review", game=game.apply("concede", 0), at="0").query)
    assert "hand 2 of" in tab.send("next_mistake").screen["grading"]
    assert not tab.send("step", "back").screen["grading"]
    assert tab.send("next_mistake").screen["grading"]
    assert graded(tab).screen["moment"]["notes"][0]["grade"] not in ("best", "good")
