"""The stages of Put and Trut say only what is true, and a teacher's lesson can use both games."""

import pytest

import truc_widget as truc
from tests.games import level_after, strings
from tests.test_course import LEVELS, every_try, said_after, scene_after
from tests.visitor import Tab
from truc_widget.teaching.course.lesson_file import parse_lesson
from truc_widget.teaching.course.practice import CLEAR_MARGIN
from truc_widget.words.catalog import catalog


def level(rules, fields):
    return parse_lesson(f'title = "x"\nrules = "{rules}"\n[[level]]\n{fields}').levels[0]


def endings(name):
    task = LEVELS[name].task
    return {given: task.steps(given)[-1] for given in every_try(task)}


def test_the_high_game_costs_the_game_however_it_is_played_unless_one_goes_to_stock():
    for given, view in endings("put-cotton/high").items():
        assert view.score == ((0, 1) if "fold" in given else (0, 5))


@pytest.mark.parametrize(
    ("moves", "title"), [("put 2s 3d 2h", "Fleeced!"), ("2s fold", "You got away!")]
)
def test_the_high_game_shows_her_cards_only_afterwards_and_costs_no_star(moves, title):
    tab = Tab("mode=learn&lesson=put-cotton")
    for move in moves.split():
        assert not tab.screen["spread"] and "stacked" not in " ".join(strings(tab.screen["text"]))
        tab.send("act", move)
    assert tab.screen["advice"]["title"] == title
    assert [card["card"] for card in tab.screen["spread"]] == ["3s", "2d", "3h"]
    assert tab.screen["head"]["stars"]["count"] == 3
    assert "She stacked three 3s" in tab.send("continue").screen["text"]


def test_the_bold_put_usually_works_and_is_clearly_a_mistake_at_the_start():
    task = LEVELS["put-cotton/bold"].task
    appraisal = task.verdict().appraisal
    assert task.answer() == "no" and appraisal.cost(task.call) >= CLEAR_MARGIN
    assert appraisal.fold_chance(task.call) > 0.6
    chances = {str(option.action): option.win_chance for option in truc.advise(task.view)}
    called, quiet = chances["put"], max(chances.values())
    assert f"{called:.0%} if you call now, and {quiet:.0%} if" in said_after(
        "put-cotton/bold", "no"
    )


def test_the_bold_put_costs_nothing_when_well_behind():
    task = LEVELS["put-cotton/behind"].task
    put = task.verdict().appraisal.options[task.call]
    assert task.answer() == "yes" and put.cost < 0.01 and put.frequency > 0.5


def test_whoever_takes_the_hand_on_two_petits_each_wipes_out_the_others():
    assert {view.score for view in endings("trut-longs/wipe").values()} == {(5, 0), (0, 3)}
    told = scene_after("trut-longs/wipe", ["fold"])["story"][-1]
    assert "become a long. You lose 2 petits." in told


def test_playing_on_at_fortial_loses_the_game_and_declining_stays_there():
    for given, view in endings("trut-longs/fortial").items():
        assert view.score == ((20, 19) if given == ("fold",) else (18, 21))


def test_a_miss_in_trut_speaks_of_its_own_order_and_counters():
    assert "the 7 and the 8 are the top cards" in said_after("trut-cards/eight", "13h")
    assert "3" not in said_after("trut-cards/eight", "13h")
    assert "only 1 petit" in said_after("trut-longs/long", "7s", "7h")
    assert scene_after("trut-longs/long", ())["question"] == "Score 1 long in this hand."


@pytest.mark.parametrize(
    ("rules", "fields", "right"),
    [
        ("put", 'task = "order"\ncards = "K♥ A♠ 10♦"', "1s 13h 10d"),
        ("put", 'task = "order"\ncards = "roi de cœur, as de pique"', "1s 13h"),
        ("put", 'task = "pick"\ncards = "Kh Qs"\nfind = "spades"', "12s"),
        ("put", 'task = "pick"\ncards = "Kh Qs"\nfind = "K"', "13h"),
        ("trut-2", 'task = "pick"\ncards = "7h 3s"\nfind = "missing"', "3s"),
        ("put", 'task = "predict"\nask = "trick"\nyou = "A K 4"\nmoves = "A, K"', "you"),
        ("put", 'task = "predict"\nask = "hand"\nyou = "3 K 4"\nmoves = "3 5 K K"', "nobody"),
        ("put", 'task = "predict"\nask = "sound"\nyou = "5 7 9"', "no"),
        ("trut-4", 'task = "predict"\nask = "lead"\nyou = "K 9 9"\nmoves = "K 10 J K"', "remei"),
        ("trut-2", 'task = "predict"\nask = "stake"\nyou = "7 8 9"\nmoves = "trut accept"', "3"),
    ],
)
def test_a_teachers_level_is_judged_and_explained(rules, fields, right):
    own = level(rules, fields)
    assert own.task.tries(right=True) == tuple(right.split())
    scene = level_after(own, own.task.tries(right=False)).scene(catalog())
    assert scene["question"] and scene["advice"]["lines"]


PLAY = 'task = "play"\ngoal = "hand"\nyou = "7 7 9"\nthem = "K K K"\n'


@pytest.mark.parametrize(
    "score", ['"2 longs 1 petit", 0', '"2 longs and a petit", "0"', '"2L 1p", "0 longs"']
)
def test_a_teacher_gives_a_score_of_trut_in_its_counters(score):
    assert level("trut-2", f"{PLAY}score = [{score}]").task.game.score == (7, 0)


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ("score = [6, 3]", "counts in longs and petits, so “6” is not clear"),
        ("points = 3", "counts in longs and petits, so “3” is not clear"),
        ('score = ["7 longs", 0]', "up to 6 longs and 2 petits"),
        ('score = ["1 long"]', "one for each side"),
        ('points = "2 longs"', "The most that the learner can score here is 1 long"),
    ],
)
def test_a_mistake_in_the_counters_is_named(field, message):
    with pytest.raises(truc.TrucError, match=message):
        level("trut-2", PLAY + field)


def test_a_trap_counts_towards_no_theme_and_may_be_sprung_by_the_envit():
    hands = 'you = "1e 1b 4o"\nthem = "7c 6c 4b"\nma = "them"\nmoves = "envit"'
    trap = level("valencian-2", f'task = "play"\ngoal = "trap"\ntheme = "calls"\n{hands}')
    screen = level_after(trap, ("accept", "1e", "1b"))
    assert screen.scene(catalog())["advice"]["title"] == "Fleeced!"
    assert not screen.course.learners.reading.right


def test_bluffs_are_not_balanced_where_a_last_card_may_void_the_hand():
    position = 'ma = "them"\nyou = "K 4 5"\nmoves = "10, K, 4, J, 6"'
    with pytest.raises(truc.TrucError, match="can be void"):
        level("put", f'task = "odds"\nask = "bluffs"\n{position}')
