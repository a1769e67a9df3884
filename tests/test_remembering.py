"""A learner's games pooled: accuracy over time, habits, and mistakes that come back."""

import json
import time
from dataclasses import replace
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import controls
from tests.games import played as played_moves
from tests.test_review import played, typed
from tests.visitor import Tab
from truc_widget.screens.course.who import APART
from truc_widget.screens.dashboard.challenge import Comparison
from truc_widget.screens.links.route import Attempt
from truc_widget.screens.review.progress import habits_found
from truc_widget.screens.saved import gradebook
from truc_widget.screens.saved.game import SavedGame
from truc_widget.teaching.review import analysis
from truc_widget.teaching.review.memory import FAULTS, Fault, read_graded
from truc_widget.words.catalog import catalog

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = (SAMPLES / "graded-game-1.json").read_text("utf-8")
PROGRESS, PUZZLES = "mode=review&tab=progress", "mode=review&tab=puzzles"
GRADED, DAY = "truc.graded.a", 24 * 3600
NOON = 1_800_014_400
# A raises with cards that cannot win, and loses the game by it.
RECKLESS = typed(
    "ma B\ndeal 4o 4c 5o / 3o 3c 3e\nmoves B 3o, A 4o, B truc, A retruc, B accept, B 3c, A 4c",
    score="0-9",
)


@pytest.fixture(autouse=True)
def days(monkeypatch):
    """Set `days[0]` to move the calendar on."""
    passed = [0]
    monkeypatch.setattr(time, "time", lambda: float(NOON + passed[0] * DAY))
    return passed


def stored(names="a", game=RECKLESS, **fields):
    saved = vars(SavedGame.written(game.to_text(), game))
    saved |= {"opponent": "joana", "typed": False, "time": NOON} | fields
    return {f"truc.game.{name}": SavedGame(**saved).to_text() for name in names}


def solve(storage, move="fold"):
    tab = Tab(PUZZLES, storage)
    assert tab.send("act", move).scene["problem"] is None
    return tab


def is_due(storage):
    return Tab(PUZZLES, storage).screen["kind"] == "review"


def test_a_newcomer_is_shown_nothing_of_it():
    assert Tab("mode=review", Tab("mode=play&seed=1").move().storage).screen["progress"] is None
    assert "Finish a game" in Tab(PUZZLES).screen["trend"]["text"]


def test_a_game_is_graded_once_and_only_when_asked_for(monkeypatch):
    tab = Tab("mode=play&seed=3&opponent=pau").play_out().send("go_to", "mode=review")
    assert not any("graded" in key for key in tab.storage)
    game = truc.Game.from_text(json.loads(next(iter(tab.storage.values())))["text"])
    [bar] = tab.press("Your progress").screen["trend"]["bars"]
    assert bar["share"] == pytest.approx(truc.analyse(game, opponent="pau").accuracy, abs=1e-4)
    monkeypatch.delattr(analysis, "graded_game")
    assert tab.reloaded().screen["trend"]["bars"] == [bar]
    assert sum(len(text) for key, text in tab.storage.items() if "graded" in key) < 600


def test_a_slow_computer_grades_a_game_at_a_time_and_only_the_latest(monkeypatch):
    monkeypatch.setattr(gradebook, "_PATIENCE", -1)
    tab = Tab(PROGRESS, stored(range(200)))
    assert "29 games" in tab.screen["grading"]
    assert len(tab.send("grade_more").screen["trend"]["bars"]) == 2


def short_truco():
    """Five hands, which is more than are estimated at a time."""
    game = truc.Game(rules="truco-2", seed=1, score=(27, 27))
    for _ in range(4):
        game = game.apply("truco").apply("fold")
    return game.apply("concede")


def test_estimates_come_in_parts_and_an_open_panel_stays_open_meanwhile(monkeypatch):
    monkeypatch.setattr(gradebook, "_PATIENCE", -1)
    game = short_truco()
    tab = Tab(PROGRESS, stored("a", game))
    assert tab.screen["trend"]["text"] == "1 game is not graded yet."
    assert tab.screen["puzzles"] is None and GRADED not in tab.storage
    tab.send("languages")
    while tab.screen["grading"]:
        assert tab.send("grade_more").screen["panel"]
    [bar] = tab.screen["trend"]["bars"]
    assert bar["share"] == pytest.approx(truc.analyse(game).accuracy, abs=1e-4)


def test_a_challenge_is_compared_in_parts_too():
    go = Attempt(short_truco(), 0, "joana", 0, 0)
    comparison = Comparison(go, go)
    assert "hand 1 of 5" in str(shown := comparison.panel(catalog())) and shown["grading"]
    for _ in range(4):
        comparison.grade_more()
    assert "%" in str(shown := comparison.panel(catalog())) and not shown["grading"]


def test_each_game_has_its_own_habits_and_puzzles(days):
    deal = ("9s 9h 10s", "7h 7s 8h")
    trut = played_moves("trut accept 9s 8h 7h 9h", deal, rules="trut-2", score=(0, 18))
    storage = stored("ab") | stored("cde", trut, time=NOON + 1)
    tab = Tab(PROGRESS, storage)
    assert "You called trut 3 times" in tab.screen["habits"]["found"][0]
    duel = tab.press("Catalan Truc").reloaded().screen
    assert len(duel["trend"]["bars"]) == 2 and not duel["habits"]["found"]
    days[0] = 1
    assert "retruc" in str(tab.reloaded().press("Solve puzzles").screen["moment"]["notes"])
    assert "trut" in str(Tab(f"{PUZZLES}&rules=trut-2", tab.storage).screen["moment"]["notes"])


def test_a_habit_is_pooled_over_games_and_a_short_game_says_so():
    assert not Tab(PROGRESS, stored("ab")).screen["habits"]["found"]
    screen = Tab(PROGRESS, stored("abc")).screen
    assert screen["habits"]["found"] == [
        "You called retruc 3 times when the risk was not worth it."
    ]
    assert "only 9 decisions" in screen["trend"]["text"] and screen["trend"]["bars"][0]["few"]


def test_games_in_which_the_learners_side_is_unknown_or_rules_unsolved_are_left_out():
    storage = stored("a", opponent="human") | stored("b", rules="other") | stored("c", over=False)
    assert Tab("mode=review", storage).screen["progress"] is None


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learnt(days):
    storage = stored()
    assert "tomorrow" in Tab(PROGRESS, storage).screen["puzzles"]["text"]
    for interval in (1, 3, 7, 21, 60):
        days[0] += interval - 1
        assert not is_due(storage)
        days[0] += 1
        assert "1 mistake" in Tab("mode=review", storage).screen["progress"]["note"]
        shown = solve(storage).screen["moment"]
        assert {card["card"] for card in shown["frame"]["seats"][1]["cards"]} == {"back"}
    assert not read_graded(storage[GRADED]).puzzles


@pytest.mark.parametrize("miss", [("act", "retruc"), ("hint",)])
def test_a_miss_starts_again_and_a_skip_or_a_second_tab_changes_nothing(days, miss):
    storage, days[0] = stored(), 1
    Tab(PROGRESS, storage).press("Solve puzzles").press("Skip").send("hint").press("Back")
    second = Tab(PUZZLES, storage)
    solve(storage)
    second.send("act", "fold")
    assert "in 3 days" in Tab(PROGRESS, storage).screen["puzzles"]["text"]
    days[0] = 4
    tab = Tab(PUZZLES, storage).send(*miss).send("try_again").send("act", "fold")
    assert "tomorrow" in tab.press("Back").screen["puzzles"]["text"]


def test_it_follows_its_learner_through_a_merge_and_a_removal():
    def bars():
        return len(Tab(PROGRESS, tab.storage).screen["trend"]["bars"])

    tab, ids = Tab("mode=learn"), []
    for name, games in (("Anna", "ab"), ("Biel", "c")):
        tab.send("new_learner", name)
        ids.append(json.loads(tab.storage["truc.progress"])["current"])
        tab.storage |= stored(games, learner=ids[-1])
        assert bars() == len(games)
    tab.send("join_learners", APART.join(ids))
    assert bars() == 3
    tab.send("remove_learner", ids[1]).send("new_learner", "Carla")
    assert bars() == 0


def test_deleting_a_game_deletes_its_grades():
    tab = Tab(PROGRESS, stored()).press("Back")
    forget = next(c for c in controls(tab.screen) if c["do"] == "forget")
    assert not tab.send("forget", forget["value"]).send("forget", forget["value"]).storage


def test_the_first_format_opens():
    graded = read_graded(SAMPLE)
    assert graded.faults[0].kind == "reckless_retruc" and graded.puzzles[0].move == 3


def test_the_second_format_opens():
    graded = read_graded((SAMPLES / "graded-game-2.json").read_text("utf-8"))
    assert graded.format == 2 and graded.puzzles[0].move == 3


def by_the_old_rule(storage, **fields):
    """The grades in a storage, as the first format kept them."""
    return json.dumps(json.loads(storage[GRADED]) | {"format": 1} | fields)


def test_old_grades_are_worked_out_again_and_a_puzzle_keeps_its_place(days):
    sound = Tab(PROGRESS, stored()).storage
    due = read_graded(sound[GRADED]).puzzles[0].due + 20
    faults = [["reckless_retruc", 1, 0.7], ["replies_low", 1, 0.9]]
    old = by_the_old_rule(sound, accuracy=0.1, faults=faults, puzzles=[[1, 0, 1], [3, 3, due]])
    graded = read_graded(Tab(PROGRESS, sound | {GRADED: old}).storage[GRADED])
    assert graded == replace(read_graded(sound[GRADED]), puzzles=((3, 3, due),))
    learnt = by_the_old_rule(sound, puzzles=[])
    assert not read_graded(Tab(PROGRESS, sound | {GRADED: learnt}).storage[GRADED]).puzzles


def test_an_old_games_puzzle_outlives_the_new_rule(days, monkeypatch):
    monkeypatch.setattr(gradebook, "LATEST", 1)
    storage = Tab(PROGRESS, stored()).storage
    storage |= {GRADED: by_the_old_rule(storage)} | stored("b", time=NOON + 9 * DAY)
    days[0] = 1
    assert is_due(storage)


def test_a_puzzle_keeps_its_opponent(days):
    days[0] = 1
    screen = Tab(PUZZLES, stored()).screen
    assert screen["portrait"] == "joana"
    assert "against Joana" in screen["moment"]["notes"][0]["lines"][0]


@pytest.mark.parametrize(
    "damage",
    [
        *({"check": 1}, {"accuracy": float("nan")}, {"faults": [["new", 1, 1.0]]}, {"kind": 0}),
        *({"puzzles": [puzzle]} for puzzle in ([99, 0, 1], [-1, 0, 1], [0, 0, 1], [3, 9, 1], 7)),
    ],
)
def test_grades_that_are_damaged_or_outdated_are_worked_out_again(damage):
    sound = Tab(PROGRESS, stored()).storage
    tab = Tab(PUZZLES, sound | {GRADED: json.dumps(json.loads(sound[GRADED]) | damage)})
    assert tab.scene["problem"] is None and tab.storage == sound


def test_a_newer_versions_grades_are_left_alone():
    storage = stored() | {GRADED: json.dumps(json.loads(SAMPLE) | {"format": 3})}
    assert Tab(PROGRESS, dict(storage)).storage == storage


def test_each_kind_of_mistake_is_true_of_its_move():
    seen = set()
    for seed in range(6):
        for move in truc.analyse(played(seed, "random", "random", score=(4, 4))).mistakes:
            view, action, kind = move.view, move.action, move.fault
            costs = {a: option.cost for a, option in move.appraisal.options.items()}
            thrown = move.appraisal.throws_away(action)
            better = {str(a) for a in costs if costs[a] < costs[action] or (thrown and a != action)}
            seen.add(kind)
            assert habits_found([Fault(kind, 3, 1.0)], catalog())
            if isinstance(action, truc.Card) and "missed" not in kind:
                assert kind.startswith("leads") == (view.hand.lead is None)
                strength, high = view.rules.strength, kind.endswith("high")
                cards = [card for card in view.cards if str(card) in better]
                assert any((strength(action) > strength(card)) == high for card in cards)
            elif "missed" in kind:
                assert better & {"truc", "retruc"}
            elif kind == "accepts":
                assert str(action) == "accept" and "fold" in better
            else:
                said = {"gives_up": "fold concede", "ill_timed_call": "truc retruc"}
                assert str(action) in said.get(kind, kind.removeprefix("reckless_")).split()
    assert len(seen) > 7 and seen <= set(FAULTS)


def test_a_puzzles_hint_and_answer_say_what_was_wrong_with_the_move_that_made_it(monkeypatch, days):
    days[0] = 1
    monkeypatch.setattr(gradebook, "_PATIENCE", float("inf"))
    deal = "1e 1b 4o", "7c 6c 4b"
    game = played_moves("truco faltaenvido accept", deal, rules="truco-2", ma=1, score=(14, 0))
    advice = truc.advise(game.replayed(game.moves[:1]).view(0), opponent="joana")
    reason = next(each for each in advice if each.action == "faltaenvido").reasons[0]
    for press in (("hint",), ("act", advice[0].action)):
        notes = Tab(PUZZLES, stored(game=game)).send(*press).screen["moment"]["notes"]
        assert any(reason in note["lines"] for note in notes)
