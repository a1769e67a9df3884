"""A progress file that someone has edited reads the same, or its slip is named."""

from pathlib import Path

import pytest

import truc_widget as truc
from truc_widget.teaching.course.progress import Progress
from truc_widget.words.catalog import languages

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = (SAMPLES / "progress-1-joined.json").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{SAMPLE}```\n",
        SAMPLE.replace(": 3", ": 3.0").replace('"format": 1', '"format": 1.0'),
        SAMPLE.replace(": 3", ': "3"'),
        SAMPLE.replace('"right": {},', "").replace('"wrong": {}', '"wrong": null'),
    ],
    ids=["fenced", "decimals", "quoted", "left out"],
)
def test_a_file_written_another_way_is_the_same(text):
    assert Progress.from_text(text) == Progress.from_text(SAMPLE)


def test_a_name_keeps_its_emoji_whole():
    name = "Anna \U0001f469\u200d\U0001f3a8"
    (learner,) = Progress.from_text(SAMPLE.replace("Anna", name)).learners.values()
    assert learner.name == name


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (SAMPLE, " \n", "This file is empty"),
        (SAMPLE, (SAMPLES / "game-v1.txt").read_text("utf-8"), "no learners or stars"),
        (SAMPLE[SAMPLE.index('\n      "right"') :], "", "stops after “.*coins.*end is missing"),
        ("1798204710", "1798204710,", "line 13 has a comma too many after “.named"),
        ('"Anna",', '"Anna"', "line 8 cannot be read from “.stars"),
        ('"Anna"', "“Anna”", "line 7 cannot be read from ““Anna”"),
        ("{\n", "// Class 5\n{\n", "line 1 cannot be read from “// Class 5”"),
        (": 3", ": 4", "under “stars”, Anna has “4” for “deck/coins”.* from 0 to 3"),
        (": 3", ": true", "Anna has “true” for “deck/coins”"),
        (": 3", ": NaN", "Anna has “NaN” for “deck/coins”"),
        ('"stars"', '"estrelles"', "Anna has no “stars”"),
        ('"right": {}', '"right": []', r"Anna, “right” cannot be “\[\]”"),
        ('"format": 1,', "", "“format” is missing"),
        ('"learners"', '"pupils"', "“learners” is missing"),
    ],
    ids=lambda text: text[:16],
)
def test_a_slip_is_named(old, new, message):
    with pytest.raises(truc.InvalidText, match=message) as refusal:
        Progress.from_text(SAMPLE.replace(old, new, 1))
    assert len({truc.explain(refusal.value, lang=lang) for lang in languages()}) == len(languages())
