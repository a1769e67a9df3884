"""A name in any script is kept, compared, sorted and shown in one way."""

import json
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import truc_widget as truc
from tests.games import send, strings
from tests.test_desk import School
from tests.test_live import Room
from tests.test_two_people import frame
from truc_widget.engine import InvalidText
from truc_widget.teaching.course.progress import Learner, Progress
from truc_widget.words.names import (
    LONGEST_NAME,
    all_told_apart,
    clean_name,
    same_name,
    shortened,
    shown,
    sort_key,
    told_apart,
    typed_name,
)

ALI, OMAR, PERSIAN = "علي", "عمر", "نیک\u200cنام"
FAMILY = "👨\u200d👩\u200d👧"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
SPELLED_WITH_MARKS = [PERSIAN, "مُحَمَّد", "שָׂרָה", "प्रिया", "ශ්\u200dරී", "മോഹന്\u200d", "ผึ้ง", "ကျော်"]


def isolated(name):
    return f"\u2068{name}\u2069"


@pytest.mark.parametrize(
    "name",
    [*SPELLED_WITH_MARKS, "Gal·la", "Nguyễn", FAMILY, WALES, "❤\ufe0f", "1\ufe0f\u20e3", "🫩"],
)
def test_what_a_script_needs_is_kept_also_in_a_games_text(name):
    assert typed_name(f" {name}\n") == name
    game = truc.Game(seed=1).named([name, "Biel"])
    assert truc.Game.from_text(game.to_text()).names == (name, "Biel")


@pytest.mark.parametrize("name", SPELLED_WITH_MARKS)
def test_a_game_typed_by_hand_keeps_the_marks_of_a_name(name):
    text = f"truc 1\nplayers {name}, Biel\ndeal 3 7 4 / 2 12 5\nmoves {name} 7, Biel 12"
    assert truc.Game.from_text(text).names == (name, "Biel")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("nu\u0301ria\xa0\t puig", "Núria puig"),
        ("\u202eAn\u200bna\u200f\u2067", "Anna"),
        ("\ufeffAn\xadna\x00\ud800", "Anna"),
        ("Anna\U000e0041\U000e0042", "Anna"),
        ("\u0301\u200dAnna\u200d", "Anna"),
        ("Q" + "\u0301" * 50 + "uim", "Q\u0301uim"),
        ("Q" + "".join(map(chr, range(0x363, 0x370))), "Q\u0363\u0364\u0365\u0366"),
        ("A" * 29 + FAMILY + "b", "A" * 29 + FAMILY),
        ("A" * 29 + "🇦🇩🇫🇷", "A" * 29 + "🇦🇩"),
        ("A" * 29 + "q\u0301b", "A" * 29 + "q\u0301"),
        ("A" * 29 + " b", "A" * 29),
    ],
)
def test_what_is_no_part_of_a_name_goes(typed, name):
    assert typed_name(typed) == name


@pytest.mark.parametrize("typed", ["", " \n", "\u200d\ufe0f", "\u3164\u2800", "\u200f\u2065"])
def test_a_name_that_cannot_be_seen_is_no_name(typed):
    with pytest.raises(InvalidText, match="name"):
        typed_name(typed)


@settings(max_examples=60, deadline=None)
@given(st.text(f"aßé \u0301\u0323\u200c\u200d\u202e\u094dकع{FAMILY}{WALES}", max_size=90))
@example("👨\u200d" * 5000)
def test_a_name_stays_as_it_was_stored(text):
    name = clean_name(text)
    assert clean_name(name) == name and len(name) <= 4 * LONGEST_NAME
    namesake = told_apart(name, [name])
    assert clean_name(namesake) == namesake and not same_name(name, namesake)


@pytest.mark.parametrize("name", ["maria del Mar Puigdomènech Riu", "😀" * 30, "\u0958" * 30])
def test_the_longest_name_that_a_release_stored_opens_whole(name):
    stored = json.loads(Progress({"a": Learner("?")}).to_text())
    stored["learners"]["a"]["name"] = name
    opened = Progress.from_text(json.dumps(stored)).learners["a"].name
    assert opened == name.replace("\u0958", "\u0915\u093c")  # Unicode's own form of that letter.


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Núria", "NU\u0301RIA"),
        ("Núria", "nuria"),
        ("Gal·la", "Gaŀla"),
        ("Gal·la", "Gal.la"),
        ("N’Golo", "N'Golo"),
        ("Strauß", "STRAUSS"),
        ("Anna", "𝓐𝓷𝓷𝓪"),
        ("محمد", "مُحَمَّد"),
        (ALI, "علی"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_two_spellings_are_namesakes(one, other):
    assert same_name(one, other)
    assert told_apart(other, [one]) == f"{clean_name(other)} 2"


@pytest.mark.parametrize(
    ("one", "other"), [("Ana", "Anna"), ("रमा", "रमी"), ("カ", "ガ"), ("", "")]
)
def test_others_are_not(one, other):
    assert not same_name(one, other)


def test_a_number_takes_nobodys_name_and_fits_the_limit():
    names = ["Anna", "", "anna", "Anna 2", "", "Anna"]
    assert all_told_apart(names) == ["Anna", "", "anna 3", "Anna 2", "", "Anna 4"]
    assert all_told_apart(["A" * 30] * 2) == ["A" * 30, "A" * 28 + " 2"]


def test_names_sort_as_in_a_register():
    names = ["Àlex", "anna", "Çelik", "Èlia", "Łucja", "Øyvind", "Pupil 2", "Pupil 10", "Zoe", ALI]
    assert sorted(set(names), key=sort_key) == names


def test_the_desk_and_its_csv_list_a_class_in_that_order(tmp_path):
    with closing(School(tmp_path)) as school:
        for name in ("Zoe", "Àlex"):
            school.enter(name)
        listed = [row["name"] for row in school.desk.screen["pupils"]]
        assert listed == [*school.results()] == ["Àlex", "Zoe"]


def test_only_a_name_that_could_reorder_its_sentence_is_isolated():
    assert [shown(name) for name in ("Núria", FAMILY, "\u202eAnna")] == ["Núria", FAMILY, "Anna"]
    for name in (ALI, PERSIAN, "שרה", "Anna ٣"):
        assert shown(name) == shown(shown(name)) == isolated(name)


def test_a_table_isolates_names_on_the_page_and_not_in_the_game():
    table = truc.play(truc.Game(seed=1), opponent="human")
    send(table, "names", f"{ALI}\n{OMAR}")
    said = " ".join(strings(table.scene["screen"]))
    assert all(said.count(name) == said.count(isolated(name)) > 0 for name in (ALI, OMAR))
    assert table.game.names == (ALI, OMAR)


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Maria del Mar Puig", "Anna Maria"], ["Maria del…", "Anna Maria"]),
        (["Montserrat Vila", "always_accepts"], ["Montserrat", "always_accepts"]),
        (["Maria del Mar Puig", "Maria del Mar Puig 2"], ["Maria… Puig", "Maria… 2"]),
        (["Montserrat Vila", "Montserrat Puig"], ["Montserrat Vila", "Montserrat Puig"]),
    ],
)
def test_short_names_still_tell_people_apart(names, short):
    assert shortened(names) == short


def test_the_board_shortens_a_persons_name_and_the_story_does_not():
    table = truc.play(truc.Game(seed=1, ma=0), opponent="human")
    send(table, "names", "Maria del Mar Puig\nJoan Baptista Roure")
    assert {seat["name"] for seat in frame(table)["seats"]} == {"Maria del…", "Joan"}
    assert any("Maria del Mar Puig is mà" in text for text in strings(table.scene))


def test_a_learner_stored_in_lower_case_is_not_taken_for_a_character(tmp_path):
    room = Room(tmp_path / "live.sqlite")
    with closing(room.referee):
        seat = room.live.arrive("visitor", "quim")
        assert room.live.chairs[seat].name == "Quim"


def test_a_direction_mark_never_reaches_the_other_player(tmp_path):
    room = Room(tmp_path / "live.sqlite")
    with closing(room.referee):
        anna, other = room.enter("anna").send("names", "Núria"), room.enter("other")
        other.send("names", "\u202enu\u0301ria")
        assert anna.says("Núria 2") and not anna.says("\u202e")


def test_an_everyday_name_loads_no_library():
    code = """import sys
from truc_widget.words.names import shown, told_apart, typed_name
shown(told_apart(typed_name("núria 🌸"), ["Nuria 🌸"]))
sys.exit("pyuca" in sys.modules or "wcwidth" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
