"""The questions of chance: each figure against the engine's own play, and the benches."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

import truc_widget as truc
from tests.games import level_after, strings
from tests.test_course import LEVELS
from tests.visitor import Tab
from truc_widget.screens.scenes.intents import Do, Intent
from truc_widget.teaching.course.lesson_file import parse_lesson
from truc_widget.teaching.course.practice import puzzle
from truc_widget.teaching.course.predictions import READING_QUESTIONS, Predict
from truc_widget.words.catalog import catalog, languages

ODDS = [name for name in LEVELS if name.startswith("odds-")]


def opened(name):
    return Tab(f"mode=learn&lesson={name}")


def worked_out(written):
    """A sum as the screen writes it."""
    plain = written.translate(str.maketrans("−×÷\u00a0", "-*/ ")).replace("%", "/100")
    return eval(re.sub(r"[\d.]+", r"Fraction('\g<0>')", plain), {"Fraction": Fraction})


def beating(task):
    """By playing each unseen card to a trick, against the best of the learner's."""
    found = set()
    for card in set(truc.CATALAN.deck) - set(task.cards):
        spare = [other for other in task.unseen if other != card][:2]
        game = truc.Game(deals=[(task.cards, (card, *spare))], ma=0, seed=0)
        if all(game.apply(own).apply(card).view(0).tricks[0].winner == 1 for own in task.cards):
            found.add(card)
    return found


def right_sum(name):
    level = LEVELS[f"odds-count/{name}"]
    choices = level_after(level, ()).scene(catalog())["bench"]["choices"]
    [right] = (choice for choice in choices if level.task.judge((choice["value"],)))
    return worked_out(right["label"])


@pytest.mark.parametrize(("counted", "dealt"), [("any", "two"), ("rei", "rei")])
def test_the_right_sum_is_the_share_of_all_possible_hands(counted, dealt):
    task = LEVELS[f"odds-count/{counted}"].task
    stronger, hands = beating(task), [*combinations(set(truc.CATALAN.deck) - set(task.cards), 3)]
    share = Fraction(sum(bool(stronger & {*hand}) for hand in hands), len(hands))
    assert right_sum(counted) == share
    [settled] = LEVELS[f"odds-deal/{dealt}"].task.tries(right=True)
    assert abs(int(settled) / 100 - share) < 0.01


def test_one_card_and_then_the_next_are_counted_from_what_is_left():
    first, second = (LEVELS[f"odds-count/{name}"].task for name in ("first", "second"))
    stronger = beating(first)
    assert right_sum("first") == Fraction(len(stronger), 37)
    left = set(first.unseen) - set(second.turned)
    assert right_sum("second") == Fraction(len(left - stronger), len(left))


def joanas_points(task, card, answer):
    """The hand played out, with this as the learner's last card."""
    (*played, _), theirs = task.game.deals[0]
    game = task.game.replayed(task.game.moves, [((*played, card), theirs)])
    game = game.apply(task.call).apply(answer)
    mine, hers = (game.apply(card) if answer == "accept" else game).score
    return hers - mine


@pytest.mark.parametrize(("name", "balanced"), [("balance", 3), ("raise", 2)])
def test_both_averages_are_what_the_engine_pays_at_every_place_of_the_slider(name, balanced):
    task, tab = LEVELS[f"odds-bluff/{name}"].task, opened(f"odds-bluff/{name}")
    unseen = task.game.view(1).unseen
    points = [[joanas_points(task, card, say) for say in ("accept", "fold")] for card in unseen]
    good, bad = ([each for each in points if (each[0] < 0) == wins] for wins in (True, False))
    assert tab.screen["bench"]["slider"]["most"] == len(bad)
    for bluffs in range(len(bad) + 1):
        calls = good + bad[:bluffs]
        averages = [Fraction(sum(paid), len(calls)) for paid in zip(*calls, strict=True)]
        rows = tab.send("slide", str(bluffs)).screen["bench"]["reckonings"]
        for row, average in zip(rows, averages, strict=True):
            written, result = re.split(r" [=≈]\s", row["working"])
            assert worked_out(written) == average
            assert abs(worked_out(result) - average) <= 0.005
            assert (row["tone"] == "better") == (average == max(averages))
        assert task.judge((str(bluffs),)) == (averages[0] == averages[1]) == (bluffs == balanced)


def test_a_guess_comes_first_and_the_question_after_a_thousand_deals():
    tab = opened("odds-deal/two")
    assert "buttons" not in tab.screen["bench"]
    tab.send("slide", "80").press("That’s my guess").send("slide", "30")
    assert tab.screen["bench"]["settling"]["guess_label"] == "Your guess: 80%"
    assert "choices" not in tab.press("Deal 1").press("Deal 10").screen["bench"]
    [tally] = tab.press("Deal 1000").screen["bench"]["lines"]
    hits = int(re.search(r"(\d+)\s÷\s1011", tally)[1])
    assert abs(hits / 1011 - 0.298) < 0.09  # Six standard deviations.
    assert tab.screen["bench"]["settling"]["run"][-1] == [1, round(hits / 1011, 4)]
    assert tab.press("30%").screen["head"]["stars"]["count"] == 3
    assert tab.send("lesson").screen["stars"] == "3 stars"


def test_the_hand_on_show_is_the_one_that_was_counted():
    tab, hits = opened("odds-deal/two").send("guess"), 0
    for dealt in range(1, 21):
        yours, theirs = tab.send("deal", "1").screen["bench"]["holders"]
        assert len({face["card"] for face in (*yours["cards"], *theirs["cards"])}) == 6
        hits += any(face["card"].startswith("3") for face in theirs["cards"])
        assert f"{hits}\u00a0÷\u00a0{dealt} " in tab.screen["bench"]["lines"][0]


def test_dealing_has_an_end_and_starting_over_keeps_the_old_line():
    tab = opened("odds-deal/two").send("guess").send("deal", "1")
    for _ in range(11):
        tab.send("deal", "1000")
    bench = tab.screen["bench"]
    assert "of 10000." in bench["lines"][0] and bench["buttons"][0]["off"]
    assert len(bench["settling"]["run"]) < 200
    again = tab.press("Start over").screen["bench"]["settling"]
    assert (again["run"], again["earlier"]) == ([], [bench["settling"]["run"]])


def test_marking_counts_the_cards_and_a_wrong_answer_leaves_the_slider_where_it_was():
    tab = opened("odds-count/rei").send("mark_rank", "3").send("mark_rank", "12")
    assert tab.screen["bench"]["lines"] == ["Marked: 7. The others: 30."]
    tab = opened("odds-bluff/balance").send("slide", "5").press("With this many")
    assert "fewer" in tab.screen["advice"]["lines"][1]
    assert tab.send("try_again").screen["bench"]["slider"]["value"] == 5
    assert tab.send("slide", "3").press("With this many").screen["head"]["stars"]["count"] == 2


def test_no_verdict_contradicts_a_slider_that_has_moved_on():
    tab = opened("odds-bluff/balance").send("slide", "5").press("With this many")
    assert not tab.send("slide", "3").screen.get("advice")
    tab.press("With this many").send("slide", "16")
    assert "Bluff with 3 of" in tab.screen["advice"]["lines"][0]
    assert tab.screen["head"]["stars"]["count"] == 2


def test_the_menorcan_quarter_of_a_game_is_what_the_engine_pays():
    level = LEVELS["menorcan-stakes/threes"]
    points, target = int(level.task.answer()), level.task.rules.target
    assert f"{points} points of the {target}: a quarter" in level.after.said(catalog())
    assert 4 * points == target


@pytest.mark.parametrize(
    ("name", "do", "value"),
    [
        ("deal/two", "deal", "99999999"),
        ("bluff/raise", "slide", "-1"),
        ("count/any", "mark_rank", "8"),
    ],
)
def test_a_value_that_no_control_sends_changes_nothing(name, do, value):
    tab = opened(f"odds-{name}")
    before = tab.screen["bench"]
    assert tab.send(do, value).scene["problem"] and tab.screen["bench"] == before


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('ask = "any"\ncards = "3o 2c 4e"', "some card must beat"),
        ('ask = "deal"\ncards = "4o 4c 4e"', "some card must beat"),
        ('ask = "bluffs"\nyou = "3o 2c 4e"', "last card must be on the table"),
        ('ask = "bluffs"\nyou = "3c 5e 4o"\nmoves = "3c 7o 5e 10b 1c"', "whole number of bluffs"),
    ],
)
def test_a_teachers_level_that_poses_no_question_says_why(fields, cause):
    with pytest.raises(truc.TrucError, match=cause):
        parse_lesson(f'title = "Odds"\n[[level]]\ntask = "odds"\n{fields}'.encode(), "odds")


def reading_levels():
    ours = [level for level in LEVELS.values() if level.theme == "reading"]
    ahead = [replace(each, source=Predict(each.task.game, "ahead")) for each in ours]
    return ours + ahead + [puzzle("reading", Random(seed)) for seed in range(4)]


def test_the_working_of_a_reading_comes_to_its_figure():
    levels = [
        each for each in reading_levels() if getattr(each.task, "ask", "") in READING_QUESTIONS
    ]
    assert {level.task.ask for level in levels} == {*READING_QUESTIONS}
    for level in levels:
        task = level.task
        screen = level_after(level, ["likely"])
        screen.handle(Intent(Do.SHOW_PANEL, "working"))
        counted, *weighed = (step["text"] for step in screen.scene(catalog())["panel"]["sections"])
        written = re.search(r"(?:is|:) ([-−\d/×\s]+) [=≈]", counted)[1]
        if task.ask == "holds":
            strength, view = task.rules.strength, task.view
            hands = [*combinations(map(strength, view.unseen), view.hand.cards_left(1))]
            held = sum(max(hand) >= strength(task.about) for hand in hands)
            assert worked_out(written) == Fraction(held, len(hands))
        ratio = re.search(r"(\d+\s÷\s\(.*\))\s≈", "".join(weighed))
        assert abs(worked_out(ratio[1] if ratio else written) - task.chance()) < 0.02


def test_the_working_is_offered_only_after_an_answer():
    tab = opened("reading/call")
    assert tab.send("panel", "working").screen.get("panel") is None
    assert tab.send("panel").send("answer", "likely").press("The working").screen["panel"]


@pytest.mark.parametrize("lang", languages()[1:])
def test_each_language_writes_its_own_decimals(lang):
    for name in ODDS:
        level = LEVELS[name]
        scene = level_after(level, level.task.tries(right=True)).scene(catalog(lang))
        assert not re.search(r"\d\.\d", " ".join(strings(scene))), name
