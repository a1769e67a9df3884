"""A teacher's lesson loads however it was saved, and a mistake names its level and cause."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import truc_widget as truc
from tests.games import level_after
from tests.visitor import Tab
from truc_widget.hosting.links import this_deployment
from truc_widget.screens.dashboard import Deployment
from truc_widget.teaching.course.lesson_file import (
    LARGEST_FILE,
    parse_lesson,
    read_lesson,
    read_lessons,
)
from truc_widget.teaching.course.tasks import Task
from truc_widget.words.catalog import catalog

PATH = Path(__file__).parent / "samples" / "lesson-1.toml"
SAMPLE = PATH.read_text("utf-8")
MANUAL = Path(__file__).parents[1] / "docs" / "lessons.md"


def parsed(text):
    return parse_lesson(text.encode(), "lesson-1")


def played(level, right):
    run = level_after(level, level.task.tries(right) or ())
    return run.scene(catalog())


def test_format_1_plays_in_the_teachers_own_words():
    _, who, win, _ = levels = read_lesson(PATH).levels
    assert [played(level, True)["advice"]["tone"] for level in levels] == ["good"] * 4
    assert played(who, True)["advice"]["lines"] == ["The first trick settles every later tie."]
    assert played(win, False)["advice"]["lines"][-1] == "What if the first trick were a tie?"


def test_a_lesson_opens_in_a_notebook_and_heads_the_dashboards_map():
    assert "Ties at the café" in repr(truc.learn(PATH))
    tab = Tab("mode=learn", deployment=Deployment(lessons=read_lessons(PATH.parent)))
    assert tab.screen["parts"][0]["stages"][0]["label"] == "Ties at the café"
    assert tab.screen["onward"]["value"] == "first/win"  # The rules still come first.


def test_the_manuals_lessons_load():
    examples = re.findall(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert examples
    assert all(parsed(text).levels for text in examples)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_loads_the_same(encoding):
    data = SAMPLE.replace("\n", "\r\n").encode(encoding)
    assert parse_lesson(data, "lesson-1") == read_lesson(PATH)


def test_no_break_spaces_around_a_key_are_plain_spaces():
    assert parsed(SAMPLE.replace(" = ", "\xa0=\xa0")) == parsed(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rei 7 2", "rei 8 2", "Level 1: .*“8”"),
        ("rei 7 2", "7o 7o", "Level 1: .*7o"),
        ('find = "strongest"', 'find = "b"', "Level 1: No answer or way of playing wins"),
        ('task = "predict"', 'task = "guess"', "Level 2: “task” cannot be “guess”. Choose from"),
        ('ask = "hand"', 'ask = "lead"', "Level 2: The question “lead” has no answer"),
        ("1o 10b 5c", "1o 10b 3c", "Level 2: "),
        ("after =", "afterwards =", "Level 2: “afterwards” is not a field"),
        ('goal = "hand"\n', "", "Level 3: “goal” is missing"),
        ("12c 2o 4e", "5c 6o 4e", "Level 3: No answer or way of playing wins"),
        ('id = "win"', 'id = "who"', "Level 3: The id .* is used twice"),
        ("[3, 5]", '"3-5"', "Level 4: “score” must be a list"),
        ('"12e 12o"', '"12e"', "Level 4: .*no move to make"),
        ('"A warm-up first."', "“A warm-up first.”", "Line 9: .*“text” are curly"),
        ('"A warm-up first."', '"A warm-up first.”', "Line 9: .*“text” are curly"),
        ('"A warm-up first."', '"Go', 'Line 9: .* Write: text = "Go"'),
        ("A warm-up first.", 'Say "truc" now', "Line 9: .*Change the inner ones"),
        ("A warm-up first.", "A warm-up\nfirst.", "Line 9: .*“text” runs on to the next line"),
        ("A warm-up first.", "Yes\\no\\maybe", "Line 9: .*backslash"),
        ('first."', 'first".', "Line 9: .*Move it inside"),
        ("[[level]]", "[level]", r"Line 6: Write \[\[level\]\]"),
        ('[[level]]\nid = "win"', '[level]\nid = "win"', r"Line 21: Write \[\[level\]\]"),
        ('[[level]]\nid = "who"', 'Level 2\nid = "who"', r"Line 13: Write \[\[level\]\]"),
        ('[[level]]\nid = "who"', 'id = "who"', r"Line 13: “id” is given twice.*\[\[level\]\]"),
        ('[[level]]\nid = "strongest"', "", r"Put a line that says \[\[level\]\]"),
        ('goal = "hand"', 'goal: "hand"', "Line 24: .*Write a name, = and a value"),
        ("[3, 5]", "3-5", "Line 34: Write “score” as a list"),
        ('"their_cards"]', '"their_cards"', "Line 28: Write “show” as a list"),
        ('task = "predict"\n', "", "Level 2: “task” is missing. Add a line"),
        ('task = "predict"', 'tsak = "predict"', "Level 2: “tsak” is not a field"),
        ("7c 7e", "7c 7e truc", "Level 2: The hand is decided before “truc”. Remove"),
        ("1o 10b 5c", "1o 5c 10b", "Level 2: It is Joana’s turn in trick 1, but .*learner.*“5c”"),
        ("format = 1", "{\\rtf1", "This is a word processor’s document"),
        ("format = 1", "format = 2", "This lesson is in format 2"),
        ("Ties at the café", " ", "“title” is missing"),
        ('"12c"\n', "12c\n", 'Line 3: .* Write: picture = "12c"'),
        ("A warm-up first.", "a" * LARGEST_FILE, ".*100,?000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_names_the_file_the_level_and_the_cause(tmp_path, old, new, message):
    assert old in SAMPLE
    (tmp_path / "week 1.toml").write_text(SAMPLE.replace(old, new), "utf-8")
    with pytest.raises(truc.TrucError, match=f"^In week 1.toml: {message}"):
        read_lessons(tmp_path)


def test_a_lone_level_needs_its_double_brackets_too():
    first = SAMPLE[: SAMPLE.index('[[level]]\nid = "who"')]
    for heading in ("[level]", ""):
        with pytest.raises(truc.TrucError, match=r"\[\[level\]\]"):
            parsed(first.replace("[[level]]", heading))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ma =", "mà ="),
        ("ma =", "Ma\u0300 ="),
        ("task =", "Task ="),
        ("format = 1", '```toml\nformat = "1"'),
        ('"ties"', '"Ties."'),
        ("[[level]]", "\u200e[[Level]]\xa0"),
        ('"ma"', '"mà"'),
        ("12c 2o 4e", "rey de copas, 2 d’ors i 4 of swords"),
        ("rei 7 2", "Roi, 7, 2."),
        ('picture = "12c"', 'picture = "rei de copes"'),
    ],
)
def test_a_field_typed_another_way_is_the_same_lesson(old, new):
    assert old in SAMPLE
    assert parsed(SAMPLE.replace(old, new)) == parsed(SAMPLE)


@pytest.mark.parametrize("reply", ["no vull", "No quiero!", "je me couche"])
def test_a_reply_may_have_several_words(reply):
    def replying(text):
        return parsed(SAMPLE.replace('goal = "hand"', f'goal = "hand"\nreplies = "{text}, 12b"'))

    assert replying(reply) == replying("fold")
    assert replying(reply).levels[2].task.replies == ("fold", "12b")


def test_a_toml_txt_file_is_the_same_lesson_alone_or_in_a_folder(tmp_path):
    path = tmp_path / "lesson-1.toml.txt"
    path.write_text(SAMPLE, "utf-8")
    assert read_lessons(tmp_path) == read_lessons(path) == (read_lesson(PATH),)
    assert this_deployment({"TRUC_LESSONS": str(path)}).lessons == (read_lesson(PATH),)
    assert "Ties at the café" in repr(truc.learn(str(path)))


@pytest.mark.parametrize("name", ["ties.toml", "ties.toml.txt", "ties.txt"])
def test_a_lone_file_is_named_without_its_endings(name, tmp_path):
    (tmp_path / name).write_text(SAMPLE, "utf-8")
    (lesson,) = this_deployment({"TRUC_LESSONS": str(tmp_path / name)}).lessons
    assert lesson.id == "my-ties"


def test_files_with_like_names_all_load_and_the_old_one_keeps_its_id(tmp_path):
    start = "Empats i bases per als alumnes de sisè de primària, part"
    for end in ("1.toml", "2.toml", "1.toml.txt", "0.toml.txt"):
        (tmp_path / f"{start} {end}").write_text(SAMPLE, "utf-8")
    ids = [stage.id for stage in read_lessons(tmp_path)]
    assert len(set(ids)) == 4
    assert ids[1] == "my-empats-i-bases-per-als-alumnes-de-sisè-d"
    (tmp_path / f"{start} 0.toml.txt").unlink()
    assert [stage.id for stage in read_lessons(tmp_path)] == ids[1:]


def test_a_pupil_with_a_bad_link_sees_no_ids():
    tab = Tab("mode=learn&lesson=my-gone", deployment=Deployment(lessons=read_lessons(PATH)))
    (notice,) = tab.screen["notices"]
    assert "That lesson is not here" in notice["text"] and "my-" not in notice["text"]


def test_a_missing_file_or_an_empty_folder_is_named(tmp_path):
    with pytest.raises(truc.TrucError, match="cannot be read"):
        truc.learn(tmp_path / "gone.toml")
    for folder in (tmp_path, tmp_path / "gone"):
        with pytest.raises(truc.TrucError, match="must be a lesson file, or a folder"):
            read_lessons(folder)


def plays_or_is_refused_in_words(data):
    try:
        stage = parse_lesson(data, "fuzz")
    except truc.TrucError as refusal:
        assert str(refusal)
        return
    for level in stage.levels:
        if isinstance(level.task, Task):
            assert played(level, True)["advice"]["tone"] == "good"
            json.dumps(played(level, False))


WORDS = """3 3o 12c 12b 1e 4 rei ? / # truc retruc accept fold concede A B deal score them hand game
limit tie trick holds ahead pays stake raiser turn next_ma play move predict order pau best envit
cafe-4 truco-2 menorcan-4 biel joana wink playlow allowed honest envit_pays count signal read"""
PHRASES = st.lists(st.sampled_from(WORDS.split()), max_size=4).map(" ".join)
VALUES = PHRASES | st.integers(-1, 13) | st.booleans() | st.text(max_size=5)
FIELDS = "task ask about goal points replies you them ma moves score show cards find id opponent"
FIELDS += " rules biel sign lie tell events"
RULED = PATH.with_name("lesson-rules-1.toml").read_text("utf-8")
FOR_FOUR = [
    level if "rules" in level else f'rules = "cafe-4"\n{level}'
    for level in RULED.split("[[level]]\n")[1:]
]


@settings(max_examples=300)
@given(
    st.sampled_from(SAMPLE.split("[[level]]\n")[1:] + FOR_FOUR),
    st.dictionaries(
        st.sampled_from(FIELDS.split()), VALUES | st.lists(VALUES, max_size=2), max_size=2
    ),
)
def test_any_changed_field_plays_or_is_refused_in_words(level, changes):
    lines = [line for line in level.splitlines() if line.partition(" ")[0] not in changes]
    lines += [f"{name} = {json.dumps(value)}" for name, value in changes.items()]
    plays_or_is_refused_in_words("\n".join(['title = "T"', "[[level]]", *lines]).encode())


@given(st.integers(0, len(SAMPLE)), st.integers(0, 9), st.binary(max_size=4))
def test_any_damaged_bytes_play_or_are_refused_in_words(start, length, junk):
    data = SAMPLE.encode()
    plays_or_is_refused_in_words(data[:start] + junk + data[start + length :])
