"""A mistake in a lesson names its field and line, and an unwinnable level says why."""

import re
from pathlib import Path

import pytest

import truc_widget as truc
from truc_widget.teaching.course.lesson_file import parse_lesson
from truc_widget.words.catalog import languages

SAMPLE = (Path(__file__).parent / "samples" / "lesson-1.toml").read_text("utf-8")
TITLE = 'title = "Ties at the café"\n'


def parsed(text):
    return parse_lesson(text.encode(), "lesson-1")


def refusal(text):
    with pytest.raises(truc.TrucError) as caught:
        parsed(text)
    assert len({truc.explain(caught.value, lang=lang) for lang in languages()}) == len(languages())
    return str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "message", "field"),
    [
        ('picture = "12c"', 'picture = "reina"', "“reina” is not a card", "picture"),
        ('picture = "12c"', 'picture = "rei sota"', "“rei sota” is not a card", "picture"),
        ('theme = "ties"', 'theme = "Nope"', "“theme” cannot be “Nope”", "theme"),
        ('theme = "ties"', 'rules = "cafe-4_target99"', "The target must be", "rules"),
        ('theme = "ties"', 'text = "Hello"', "“text” is for one level", "text"),
        (TITLE, 'titel = "Ties"\n', "Did you mean “title”", "titel"),
        (TITLE, "[lesson]\n" + TITLE, "no heading “[lesson]”", "lesson"),
        ('[[level]]\nid = "call"', '[[levels]]\nid = "call"', "in place of “[[levels]]”", "levels"),
        ('id = "win"', 'title = "Win"', "Level 3: “title” is for the whole lesson", "title"),
        ('id = "who"', 'picture = "3o"', "Level 2: “picture” is for the whole lesson", "picture"),
        ('id = "who"', 'goal = "hand"', "Level 2: This level’s task has no use for “goal”", "goal"),
        ('cards = "rei 7 2"', 'cards = "rei 8 2"', "Level 1: “8” is not a card", "cards"),
        ('you = "12c 2o 4e"', 'you = "12c 2o"', "“12c 2o” has 2", "you"),
        ('you = "12c 2o 4e"', 'you = "12c 2o 4e / 3 3 3"', "“you” takes one player’s", "you"),
        ('them = "12b 1e 3c"', 'them = ""', "“them” takes one player’s", "them"),
        ('them = "12b 1e 3c"', 'them = "12b 1e 9"', "“9” is not a card", "them"),
        ('them = "12b 1e 3c"', 'them = "12b 1e 2o"', "2o appears twice", "them"),
        ('them = "12b 1e 3c"', 'them = "l\'amo 1e 3c"', 'write rules = "menorcan-2"', "them"),
        ('moves = "12e 12o"', 'moves = "12e envido"', 'write rules = "truco-2"', "moves"),
        ('id = "win"', 'replies = "pass"', "“pass” is not a move", "replies"),
        ('id = "win"', "pocket = [true]", "Write “pocket” as a list", "pocket"),
        ("score = [3, 5]", "score = [3, 12]", "No hand is dealt", "score"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_names_its_field_and_line(old, new, message, field):
    text = SAMPLE.replace('"A warm-up first."', '"""A text\n[[level]]\nyou = me"""')
    line = text[: text.index(old)].count("\n") + 1
    said = refusal(text.replace(old, new))
    assert message in said and said.endswith(f"See “{field}” on line {line}.")


def test_a_title_under_a_level_is_misplaced_and_not_missing():
    text = SAMPLE.replace(TITLE, "").replace("[[level]]\n", "[[level]]\n" + TITLE, 1)
    assert "goes above the first [[level]]" in refusal(text)


def test_a_missing_field_points_to_its_level():
    assert refusal(SAMPLE.replace('goal = "hand"\n', "")).endswith("level starts on line 21.")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('task = "pick"; cards = "3o 4c"; find = "bastos"', "none of 3o 4c"),
        ('task = "pick"; cards = "3o 4c"; find = "missing"', "it has all of 3o 4c"),
        ('goal = "hand"; you = "4o 5o 6o"', "With 4o 5o 6o the learner loses to 2c 2e 2b"),
        ('goal = "trick"; you = "4o 5o 6o"', "cannot win this trick"),
        ('goal = "tie"; you = "3o 5o 6o"', "cannot tie this trick"),
        ('goal = "hand"; you = "3o 3c 3e"; points = 3', "can score here is 2,"),
        ('goal = "limit"; you = "4o 5o 6o"; points = 0', "can lose here is 1,"),
        ('goal = "game"; you = "3o 3c 3e"; score = [8, 0]', "needs 4 .* at most 2"),
        ('goal = "hand"; you = "3o 3c 3e"; points = 2; hide = ["truc"]', 'Add "truc" to “show”'),
    ],
)
def test_an_unwinnable_level_says_why(fields, cause):
    fields = fields if "task" in fields else f'task = "play"; them = "2c 2e 2b"; {fields}'
    assert re.search(cause, refusal(TITLE + "[[level]]\n" + fields.replace("; ", "\n")))


@pytest.mark.parametrize(
    ("old", "typed", "plain"),
    [
        ('picture = "12c"', 'picture = "rei"', 'picture = "12o"'),
        ('picture = "12c"', 'picture = "l’amo"', 'picture = "11b"'),
        ('find = "strongest"', 'find = "Rey"', 'find = "12"'),
        ('find = "strongest"', 'find = "oros"', 'find = "o"'),
        ('text = "A warm-up first."', "text = 1923", 'text = "1923"'),
        ('id = "who"', "id = 101", 'id = "101"'),
    ],
)
def test_a_value_typed_another_way_is_the_same(old, typed, plain):
    assert parsed(SAMPLE.replace(old, typed)) == parsed(SAMPLE.replace(old, plain))
