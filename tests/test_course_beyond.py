"""The course beyond the duel: the café, the story and the relatives."""

import re
from pathlib import Path
from random import Random

import pytest

import truc_widget as truc
from tests.games import level_after, strings
from tests.test_course import LEVELS, STAGES, answer, every_try, scene_after
from tests.visitor import Tab, controls
from truc_widget.engine import FAMILY
from truc_widget.engine.signals import ALOUD
from truc_widget.screens.browser import Browser
from truc_widget.screens.course.course import Course
from truc_widget.teaching.course.drills import DRILLS
from truc_widget.teaching.course.lesson_file import parse_lesson, read_lesson
from truc_widget.teaching.course.levels import MAIN_PARTS
from truc_widget.teaching.course.playing import PlayOut, WholeGame
from truc_widget.teaching.course.practice import puzzle
from truc_widget.teaching.course.progress import Learner, Progress
from truc_widget.teaching.course.quizzes import ReadSign
from truc_widget.teaching.course.tasks import TableTask
from truc_widget.words.catalog import catalog, languages

BEYOND = [level for stage in STAGES if stage.part not in MAIN_PARTS for level in stage.levels]
PUZZLES = [level for level in BEYOND if not isinstance(level.task, WholeGame)]
PATH = Path(__file__).parent / "samples" / "lesson-rules-1.toml"
SAMPLE = PATH.read_text("utf-8")


def levels_of(part):
    return [level for stage in STAGES if stage.part == part for level in stage.levels]


def with_stars(levels, query="mode=learn"):
    learner = Learner(stars={level.id: 3 for level in levels})
    return Tab(query, {"truc.progress": Progress({"a": learner}, "a").to_text()})


@pytest.mark.parametrize("game", {rules.customs.name: 0 for rules in FAMILY})
def test_each_games_part_ends_at_its_own_table(game):
    table = Course(Browser()).open(levels_of(game)[-1].id)
    rules = table.seat.game.rules
    assert (rules.customs.name, rules.partners) == (game, bool(rules.signals))
    assert table.seat.state.help.meanings == (game != "cafe")


def test_the_cafe_ends_in_a_game_that_pays_and_leads_on_to_the_story():
    tab = with_stars(levels_of("cafe")[:-1], "mode=learn&lesson=cafe-strangers")
    assert tab.screen["kind"] == "table"
    tab.play_out().send("continue")
    assert tab.screen["laurels"]["title"] == "You are ready for the café!"
    assert tab.screen["onward"]["value"] == levels_of("story")[0].id


@pytest.mark.parametrize("level", [level.id for level in BEYOND if level not in PUZZLES])
def test_a_whole_game_can_be_played_to_its_end_and_pays(level):
    tab = Tab(f"mode=learn&lesson={level}").play_out()
    assert LEVELS[level].after.said(catalog()) in strings(tab.screen)
    assert Progress.from_text(tab.storage["truc.progress"]).learners.popitem()[1].stars[level]


@pytest.mark.parametrize("lang", languages())
def test_the_first_game_for_four_names_the_button_that_ends_biels_wait(lang):
    words = catalog(lang)
    assert words.say("table.go_on", name="Biel") in LEVELS["cafe-eleven/game"].text.said(words)


def test_a_hand_played_badly_is_told_why_in_the_levels_own_words():
    for level in PUZZLES:
        if isinstance(level.task, PlayOut) and level.task.goal in ("best", "score"):
            assert level.miss.said(catalog()), level.id


def test_no_face_to_be_read_is_pictured_on_its_answer():
    reading = [level for level in PUZZLES if isinstance(level.task, ReadSign)]
    assert reading and not any("meanings" in level.shows for level in reading)


@pytest.mark.parametrize("name", ["valencian-envit/call", "truco-envido/first"])
def test_betting_the_whole_game_scares_joana_off_and_is_a_miss(name):
    task = LEVELS[name].task
    top = task.rules.envit_calls[-1]
    assert {task.judge(given) for given in every_try(task, (str(top),))} == {False}
    assert all(task.steps(given)[-1].winner is None for given in every_try(task))


def test_a_games_own_word_for_cards_is_used_only_in_the_level_that_explains_it():
    for word, home in {"manill": "valencian-cards/top", "peces": "menorcan-cards/amo"}.items():
        said = {each.id: each.text.said(catalog()) + each.after.said(catalog()) for each in BEYOND}
        assert [name for name, text in said.items() if word in text] == [home]


def test_a_resumed_cafe_game_still_keeps_the_meanings_back():
    tab = Tab("mode=learn&lesson=cafe-strangers/game").move().reloaded()
    gestures = tab.frame["signing"]["gestures"]
    assert gestures and not any(gesture["claim"] for gesture in gestures)


def test_every_level_is_asked_and_explained_in_every_language():
    for level in PUZZLES:
        missed = level_after(level, level.task.tries(False) or level.task.tries(True))
        scenes = [missed.scene(catalog(lang)) for lang in languages()]
        assert len({scene["text"] for scene in scenes}) == len(scenes), level.id
        assert all(scene["question"] and scene["advice"]["lines"] for scene in scenes), level.id


def test_the_learner_sees_every_sign_of_a_level_and_only_the_liar_lies():
    lies = []
    for level in (level for level in PUZZLES if isinstance(level.task, TableTask)):
        game = level.task.game
        signs = [(seat, move) for seat, move in game.history if move in game.rules.signs]
        assert [(s.seat, s.sign) for s in level.task.steps(())[-1].signals] == signs
        for seat, sign in signs:
            if sign not in (*game.rules.true_signs(game.deals[0][seat]), *ALOUD):
                lies.append(level.id)
    assert lies == ["cafe-faces/liar"]


def test_a_meaning_is_told_then_kept_back_and_returns_after_a_miss():
    assert scene_after("cafe-signs/wink", ())["choices"][0]["note"] == "a 3"
    assert "a 3" not in " ".join(strings(scene_after("cafe-faces/caught", ())["story"]))
    tab = Tab("mode=learn&lesson=cafe-faces/pout")
    assert tab.screen["signer"] == {"portrait": "biel-pout", "label": "Biel: Pout"}
    assert not any(choice.get("portrait") for choice in tab.screen["choices"])
    answer(tab, "cafe-faces/pout", right=False).send("continue")
    assert [(c["label"], c["note"]) for c in tab.screen["choices"]][1] == ("A 2", "Pout")


@pytest.mark.parametrize(
    ("name", "answers", "reason"),
    [
        ("cafe-partners/spare", ["3o", "4e", "6b"], "Biel was already winning"),
        ("cafe-answers/both", ["them"], "One partner’s no settles nothing"),
        ("cafe-aloud/low", ["playhigh", "5b"], "Biel did as you said"),
        ("valencian-envit/three", ["37"], "never all three"),
        ("valencian-stakes/falta", ["11"], "18 − 12"),
        ("menorcan-envit/madona", ["33"], "20 + 7 + 7 = 34"),
        ("truco-cards/false", ["1o"], "(ace of coins) is not one of the top cards"),
    ],
)
def test_a_wrong_answer_names_the_confusion(name, answers, reason):
    assert reason in " ".join(scene_after(name, answers)["advice"]["lines"]).replace("\xa0", " ")


def test_a_question_about_points_does_not_show_them():
    scene = scene_after("truco-envido/sum", ())
    frame = scene["frames"][-1]
    assert frame["scores"][0]["points"] == frame["scores"][1]["points"] == 0
    assert not re.search(r"\d", " ".join([*scene["story"], frame["envit"]["state"]]))


@pytest.mark.parametrize("theme", DRILLS)
def test_practice_varies_and_every_miss_is_explained(theme):
    levels = [puzzle(theme, Random(seed)) for seed in range(12)]
    assert len({level.task.tries(right=True) for level in levels}) > 3
    for level in levels:
        assert theme.startswith(level.task.rules.customs.name)
        assert level_after(level, level.task.tries(True)).verdict
        assert level_after(level, level.task.tries(False)).scene(catalog())["advice"]["lines"]


def test_mixed_practice_never_leaves_the_duel():
    tab = answer(Tab("mode=learn&lesson=truco-envido/courts"), "truco-envido/courts")
    titles = {tab.send("lesson", "practice").screen["head"]["title"] for _ in range(5)}
    assert titles == {"Practice: Card order"}


def test_a_newcomers_map_folds_the_other_games_away():
    tab = Tab("mode=learn")
    assert [part["title"] for part in tab.screen["parts"]] == ["The rules", "Playing well"]
    assert tab.screen["beyond"]["unfolded"] is None
    offered = [c["value"] for c in controls(tab.send("unfold", "truco").screen["beyond"])]
    assert {"truco-cards", "practice/truco-ranking", "practice/truco-envit"} <= set(offered)
    assert tab.send("unfold", "truco").screen["beyond"]["unfolded"] is None


def test_continue_follows_whoever_has_gone_beyond_the_duel():
    cafe = levels_of("cafe")
    assert with_stars(cafe[:2]).screen["onward"]["value"] == cafe[2].id
    assert with_stars(cafe[:2]).screen["beyond"]["unfolded"]["title"] == "At the café"
    assert (
        with_stars([*cafe[:2], LEVELS["ranking/top"]]).screen["onward"]["value"] == "ranking/rest"
    )
    duel = with_stars(levels_of("rules") + levels_of("strategy")).screen
    assert duel["onward"]["value"] == cafe[0].id
    assert with_stars(LEVELS.values()).screen["onward"]["value"] == "practice"


def test_every_star_of_the_course_fits_in_a_link_with_its_code():
    tab = with_stars(LEVELS.values())
    assert tab.screen["stars"] == f"{3 * len(LEVELS)} stars"
    assert "'code'" in repr(tab.send("share", "stars").scene)


def test_a_teachers_lesson_carries_its_rule_sets():
    *levels, game = read_lesson(PATH).levels
    assert [level.task.tries(right=True) for level in levels] == [
        ("wink", "pout"),
        ("fold",),
        ("34",),
        ("5",),
        ("1987", "2001"),
    ]
    assert game.task == WholeGame("quim", True, truc.rules("cafe-4"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"cafe-4"', '"cafe"', "“rules” cannot be “cafe”. Choose from: catalan, cafe-2, cafe-4"),
        ('"cafe-4"', '"cafe-2"', "Level 1: “signal” needs a game for four"),
        ('"3 2 sota"', '"3 2"', "Level 1: .*three"),
        ("joana =", "them =", "Level 2: .*In place of “them”, use: joana, biel, remei"),
        ("Joana wink", "Joana puffedcheeks", "Level 2: .*Joana cannot signal “puffedcheeks”"),
        ("5c 2o 7b", "5c Biel 7b", "Level 2: It is Joana’s turn.*Biel"),
        ("truc fold", "envit fold", "Level 2: .*envit"),
        ('"play"\ngoal = "best"', '"move"', "Level 2: “move” is judged by best play"),
        ('"menorcan-2"', '"catalan"', "Level 3: “count” needs a game with an envit"),
        ("11b 6c", "11c 6c", "Level 3: .*11c"),
        ("[20, 25]", "[20, 30]", "Level 4: .*29"),
        ('you = "7o', 'biel = "7o', "Level 4: “biel” is a seat at a table for four"),
        (" quiero", "", "Level 4: The question “envit_pays” has no answer"),
        ("events.1987", "events.first", "Level 5: Give “events” two to four different years"),
        ('"quim"', '"master"', "Level 6: “opponent” cannot be “master”"),
    ],
)
def test_a_mistake_about_the_rule_set_is_named(old, new, message):
    assert old in SAMPLE
    with pytest.raises(truc.TrucError, match=message):
        parse_lesson(SAMPLE.replace(old, new).encode(), "club")


@pytest.mark.parametrize(
    ("name", "right", "wrong", "cost"),
    [
        ("truco-envido/last", "accept", "fold", "1 point"),
        ("truco-envido/loser", "fold", "accept", "2 points"),
        ("put-cotton/stacked", "fold", "accept", "5 points"),
        ("trut-longs/wipe", "accept", "fold", "1 petit"),
    ],
)
def test_a_goal_does_not_tell_how_to_answer_a_call(name, right, wrong, cost):
    assert "as you can" in " ".join(strings(scene_after(name, ())))
    task = LEVELS[name].task
    assert task.tries(True, (right,)) and not task.tries(True, (wrong,))
    missed = task.tries(False, (wrong,))
    assert f"gave away {cost}" in " ".join(strings(scene_after(name, missed)))
