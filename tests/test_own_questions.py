"""A teacher's own questions: numbers as pupils type them, her words, and her mistakes."""

import csv
import io
import textwrap
from contextlib import closing
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbformat.v4 import new_output

import truc_widget as truc
from tests import test_desk
from tests.books import code, save
from tests.games import level_after
from tests.test_homework import answer, field, file_of, handed_in, pupil, setting
from tests.visitor import Tab
from truc_widget.hosting.book.chapters import own_chapters
from truc_widget.hosting.book.stars import check_stars_apart
from truc_widget.screens.dashboard import Deployment
from truc_widget.teaching.course.lesson_file import parse_lesson, read_lesson, read_lessons
from truc_widget.teaching.course.typed_numbers import read_number

PATH = Path(__file__).parent / "samples" / "lesson-questions-1.toml"
SAMPLE = PATH.read_text("utf-8")


def lesson(fields):
    return f'title = "T"\n[[level]]\nquestion = "Q?"\n{fields}'


def at_level(number, lang="en"):
    lessons = Deployment(lessons=[read_lesson(PATH)])
    return Tab(f"mode=learn&lesson=my-odds/{number}&lang={lang}", deployment=lessons)


@pytest.mark.parametrize(
    ("value", "typings"),
    [
        ("3/10", "0.3|0,3|,3|0'3|0’3|0, 3| 0.300 |0.3.|+0,3|= 0.3|≈0,3|０．３|٠٫٣|\u200e0.3"),
        ("3/10", "30%|30 %|30\u202f%|30％|30,000 %|30 percent|30 per cent|30 por ciento"),
        ("3/10", "3/10|3 / 10|6÷20|3⁄10|3 in 10|3 Out Of 10|3 de cada 10|3 fois sur 10|3 sur 10"),
        ("3/10", "3 chances sur 10|3 cartes de 10|about 3 times in 10|3in10|1,5/5|30 pour cent"),
        ("3/2", "1½|1 1/2|1,5 points|150%"),
        ("-2", "-2|−2|– 2|-2 punts"),
        ("9880", "9880|9 880|9\u202f880|9.880,0|9,880.0|9880 mains"),
        ("1000000", "1.000.000|1,000,000|1 000 000"),
        ("1.234", "1,2340|1234/1000"),
    ],
)
def test_a_number_is_read_however_it_is_typed(value, typings):
    for typed in typings.split("|"):
        assert read_number(typed).value == Fraction(value), typed


@pytest.mark.parametrize(
    ("cause", "typings"),
    [
        ("not_a_number", "three|3 10|10²|1e3|3 mil|2-3|1/2/3|1,2,3|%|-|3 to 10|1 3/2|30%%|1.000.0"),
        ("number_or_thousands", "9.880|1,000|1, 000|1 in 1.000|-1'250"),
        ("number_or_odds", "3:10"),
        ("number_over_zero", "3/0|3 in 0,0"),
        ("number_missing", "| "),
        ("number_too_long", f"{'9' * 5000}|0.{'3' * 30}"),
    ],
)
def test_what_is_unreadable_or_ambiguous_is_named(cause, typings):
    for typed in typings.split("|"):
        with pytest.raises(truc.InvalidText) as refusal:
            read_number(typed)
        assert refusal.value.cause == cause, typed


@given(st.text("0123456789 .,'/%-½", max_size=12) | st.text(max_size=6))
def test_a_tidied_number_reads_the_same_again(typed):
    try:
        number = read_number(typed)
    except truc.InvalidText:
        return
    assert read_number(number.text) == number


@pytest.mark.parametrize(
    ("fields", "right", "wrong", "asked_again"),
    [
        ('answer = "3/37"', "6/74 8% 8,1% 0.08 0.0811", "0.1 9% 8.2% 3/40 0 1", "8 8,1 50"),
        ('answer = "8.1%"', "3/37 0.081 8% 8,1", "3/40 8.2% 24", ""),
        ("answer = 0.3", "3/10 30%", "0.34 1/3 2", "30"),
        ("answer = 37", "37 37,0 74/2", "37.2 36 3700", "37% 3/37"),
        ('answer = "37/4"', "9,25 9.3", "9 9.4", "9.250"),
        ('answer = "1/3"\nwithin = 0', "2/6", "0.33 33%", ""),
        ('answer = 0.3\nwithin = "± 5 %"', "0.25 35% 1/3", "0.36 24%", "27"),
        ('answer = "3/37"\nwithin = 0.01\nwrong."3/40" = "No."', "0.076", "7.5% 3/40", ""),
    ],
)
def test_a_number_is_right_wrong_or_asked_for_again(fields, right, wrong, asked_again):
    (level,) = parse_lesson(lesson(fields)).levels
    for verdict, typings in ((True, right), (False, wrong), (None, asked_again)):
        for typed in typings.split():
            assert level_after(level, [typed]).verdict is verdict, typed


def test_an_unreadable_answer_says_why_and_costs_no_star():
    tab = at_level(1, "ca").send("answer", "vuit")
    assert "«vuit»" in tab.screen["number"]["problem"] and not tab.screen["judged"]
    screen = tab.send("answer", "8,1 %").screen
    assert screen["head"]["stars"]["count"] == 3 and screen["number"] is None
    assert screen["advice"]["lines"] == ["Three 3s are left among 37 cards."]
    assert [choice["label"] for choice in screen["choices"]] == ["8,1%"]


def test_each_wrong_number_has_her_words_and_nobody_is_stuck():
    tab, said = at_level(1), []
    for typed in ("10%", "1/2", "1/3"):
        said.append(tab.send("answer", typed).screen["advice"]["lines"])
        tab.press("Try again")
    assert said == [
        ["You can see three of the cards."],
        ["Count the cards that you cannot see."],
        ["The answer is 3/37.", "Three 3s are left among 37 cards."],
    ]
    assert tab.send("answer", "3/37").screen["head"]["stars"]["count"] == 1


def test_choices_go_with_a_position_that_cannot_be_played():
    tab = at_level(2)
    assert tab.frame["actions"] == [] and not tab.send("act", "3o").screen["judged"]
    tab.press("It is <b>strong</b> & {sure}")
    assert tab.screen["advice"]["lines"] == ["No card is <i>weaker</i>."]
    assert tab.press("Try again").press("To hide the 3").screen["advice"]["tone"] == "good"


def test_homework_takes_the_first_readable_answer_and_marks_it():
    teacher = setting().send("paste_lesson", SAMPLE)
    anna, biel = (pupil(field(teacher), name) for name in ("Anna", "Biel"))
    answer(anna, "?", "8,1 %").send("continue")
    answer(answer(anna, "2").send("continue"), "290")
    answer(biel, "1 in 10").press("Try again")
    answer(biel, "3/37").send("continue")
    answer(biel, "3").press("Try again")
    answer(answer(biel, "1").send("continue"), "-4")
    hand_ins = f"{handed_in(anna)} {handed_in(biel)}"
    teacher.press("Collect the answers").send("paste_homework", hand_ins)
    rows = list(csv.reader(io.StringIO(file_of(teacher))))
    assert rows[0][4] == "1. How likely is the next card to be a 3?"
    assert [[row[at] for at in (0, 2, 3, 4, 7, 10)] for row in rows[1:]] == [
        ["Anna", "3", "", "'8.1%", "To hide the 3", "290"],
        ["Biel", "0", "", "'1/10", "It is <b>strong</b> & {sure}", "-4"],
    ]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("", "“answer” is missing. This level starts on line 2"),
        ('anwser = "3"', "Did you mean “answer”"),
        ("answer = 0,3", 'Line 4: .* Write: answer = "0,3"'),
        ("answer = 1.000", "Write 1000 if it is a whole number.* line 4"),
        ('answer = "Yes"', "“Yes” is not a number. For answers in words, add"),
        ('answer = "30%"\nwithin = 2', 'write within = "2%".* line 5'),
        ('answer = 200\nwithin = "5%"', "can be read in two ways"),
        ('answer = 0.5\nwrong."1/2" = "No."', "“1/2” is the same as the right answer"),
        ('answer = 1\nwrong.0.5 = "No."', "a line of its own.* line 5"),
        ('answer = 1\nwrong = "No."', "a line of its own"),
        ('answer = 1\nwrong.“2” = "No."', "Line 5: Give each wrong answer"),
        ('answer = 1\nwrong."2" = No.', 'Write: wrong."2" = "No."'),
        ('choices = ["A", "B"]\nanswer = "C"', r"“C” is not one of the choices.*A \| B"),
        ('choices = ["A", "B"]\nanswer = "a"\nwrong."D" = "No."', "“D” is not one of.* line 6"),
        ('choices = ["A", "A"]\nanswer = "A"', "two to 6 different choices"),
        ('choices = "A, B"\nanswer = "A"', "“choices” must be a list"),
        ("choices = [1, 2]\nanswer = 2\nwithin = 1", "“within” is for a number"),
        ('answer = 1\ncards = "3o"\nyou = "3o 2o 1o"', "not both"),
        ('answer = 1\nthem = "3o 2o 1o"', "“you” is missing"),
    ],
)
def test_her_mistake_is_named_with_its_line(fields, message):
    with pytest.raises(truc.TrucError, match=message):
        parse_lesson(lesson(fields))


def test_what_pasting_leaves_around_a_wrong_answer_is_harmless():
    assert parse_lesson(SAMPLE.replace(" = ", "\xa0=\xa0")) == read_lesson(PATH)


def test_a_cell_that_is_pasted_whole_gives_its_lesson():
    cell = f'import truc_widget as truc\ntruc.learn("""\n{SAMPLE}""", lang="ca")\n'
    assert parse_lesson(cell) == read_lesson(PATH)


def test_a_cell_may_hold_the_lesson_itself():
    assert "Les probabilitats" in repr(truc.learn(SAMPLE))
    assert "Les probabilitats" in repr(truc.learn(textwrap.indent(f"\n{SAMPLE}", "    ")))


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: truc.learn(lesson("")), "Level 1: “answer” is missing"),
        (lambda: truc.learn('title = "T"\n[[level]]\nanswer = 3'), "“question” is missing"),
        (lambda: truc.learn(lesson('miss = "No\nwrong."4" = "Nor"')), 'Write: miss = "No"'),
        (lambda: truc.learn(lesson("miss = '''No\nanswer = 3")), "“miss” runs on"),
        (lambda: truc.Game(deals=[("7o 7o 4b", "? ? ?")]), "twice"),
        (lambda: truc.show("8o"), "8o"),
        (lambda: truc.play().set_trait("opponent", "nobody"), "nobody"),
    ],
)
def test_a_notebook_shows_her_line_and_the_message_and_none_of_our_code(slip, message):
    with pytest.raises(truc.TrucError, match=message) as refusal:
        slip()
    line, said = refusal.value._render_traceback_()
    assert "lambda: truc." in line and said == str(refusal.value)


def test_two_chapters_share_a_lessons_stars_only_on_purpose(tmp_path):
    def check(first, second):
        for name, text in (("a", first), ("b", second)):
            ours = {"truc": {"recipe": truc.learn(text)._written_recipe()}}
            save(tmp_path / f"{name}.ipynb", code("1", new_output("display_data", metadata=ours)))
        check_stars_apart(own_chapters(tmp_path))

    one, other = lesson("answer = 1"), lesson("answer = 2")
    check(one, one)
    check(f'id = "same"\n{one}', f'id = "same"\n{other}')
    with pytest.raises(truc.TrucError, match=r"a\.ipynb, b\.ipynb.*“T”"):
        check(one, other)


def test_stars_go_by_the_id_or_else_by_the_whole_title():
    plain = SAMPLE.replace('id = "odds"', "")
    long = [plain.replace("probabilitats", f"{'very ' * 9}{end}") for end in ("good", "bad")]
    assert parse_lesson(SAMPLE.replace("Les probabilitats", "Odds")).id == "my-odds"
    assert parse_lesson(plain).id == "my-les-probabilitats"
    assert parse_lesson(long[0]).id != parse_lesson(long[1]).id


def test_a_copied_file_cannot_share_its_stars(tmp_path):
    for name in ("a.toml", "b.toml"):
        (tmp_path / name).write_text(SAMPLE, "utf-8")
    with pytest.raises(truc.TrucError, match=r"b\.toml.*has the id “odds”"):
        read_lessons(tmp_path)


def test_the_desk_sends_a_class_to_her_questions_and_sees_who_is_stuck(tmp_path, monkeypatch):
    lessons = replace(test_desk.DEPLOYMENT, lessons=[read_lesson(PATH)])
    monkeypatch.setattr(test_desk, "DEPLOYMENT", lessons)
    with closing(test_desk.School(tmp_path)) as school:
        anna, biel = school.seat(2)
        school.desk.send("send_to_lesson", "my-odds")
        for _ in range(2):
            anna.send("answer", "half")
            biel.send("answer", "1/2").send("try_again")
        assert school.desk.screen["stuck"] == "Go and help: Biel"
        anna.send("answer", "8 %")
        assert school.row("Anna")["progress"].endswith("★ 3")
