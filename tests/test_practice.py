"""Generated puzzles: clear on every theme, and weighted towards the learner's mistakes."""

import re
from collections import Counter
from random import Random

import pytest

from tests.games import level_after
from tests.visitor import Tab, controls
from truc_widget import Card
from truc_widget.teaching.course.levels import THEMES
from truc_widget.teaching.course.playing import FindMove
from truc_widget.teaching.course.practice import CLEAR_CHANCE, CLEAR_MARGIN, puzzle, weakest_first
from truc_widget.teaching.course.progress import Learner, Progress
from truc_widget.words.catalog import catalog


@pytest.mark.parametrize("theme", THEMES)
def test_puzzles_vary_and_have_a_clear_answer_and_an_explained_miss(theme):
    levels = [puzzle(theme, Random(seed)) for seed in range(5)]
    assert len({level.task.tries(right=True) for level in levels}) > 1
    for level in levels:
        if isinstance(level.task, FindMove):
            assert level.task.margin() >= CLEAR_MARGIN
        if theme == "reading":
            assert abs(level.task.chance() - 0.5) >= CLEAR_CHANCE
        for right in (True, False):
            run = level_after(level, level.task.tries(right))
            assert run.verdict is right
            assert run.scene(catalog())["advice"]["lines"] or right


def test_a_theme_that_goes_wrong_comes_up_more_often():
    learner, luck = Learner(right={"ranking": 9, "ties": 1}, wrong={"ties": 8}), Random(1)
    drawn = Counter(weakest_first(("ranking", "ties"), learner, luck) for _ in range(500))
    assert drawn["ties"] > 5 * drawn["ranking"] > 0


def test_mixed_practice_keeps_to_the_themes_that_were_met():
    progress = Progress({"a": Learner(wrong={"ties": 1})}, "a")
    tab = Tab("mode=learn", {"truc.progress": progress.to_text()})
    titles = {tab.send("lesson", "practice").screen["head"]["title"] for _ in range(10)}
    assert titles == {"Practice: Ties"}


def test_practice_counts_first_answers_and_gives_no_stars():
    tab = Tab("mode=learn&lesson=practice/tricks")
    for _ in range(2):
        for option in [c["value"] for c in controls(tab.screen) if c["do"] == "answer"]:
            won = tab.send("answer", option).screen["advice"]["tone"] == "good"
            tab.send("continue")
            if won:
                break
    (learner,) = Progress.from_text(tab.storage["truc.progress"]).learners.values()
    assert learner.right.get("tricks", 0) + learner.wrong.get("tricks", 0) == 2
    assert learner.stars == {}


def test_a_puzzle_on_calls_tells_every_call_and_answer():
    for seed in range(150):
        level = puzzle("calls", Random(seed))
        said = [move for _, move in level.task.game.moves if not isinstance(move, Card)]
        story = level_after(level, ()).scene(catalog())["story"]
        assert len(story) == len(said)
        for line, move in zip(story, said, strict=True):
            assert ("refuse" if move == "fold" else move) in line.lower()


def test_a_wrong_stake_is_told_the_true_one():
    for seed in range(150):
        level = puzzle("calls", Random(seed))
        if level.task.ask != "raiser":
            for wrong in {"1", "2", "3"} - {level.task.answer()}:
                lines = level_after(level, [wrong]).scene(catalog())["advice"]["lines"]
                assert re.findall(r"\d", " ".join(lines)) == [level.task.answer()]
