"""`truc.show` and `truc.chart`."""

import re
from base64 import b64decode
from collections import Counter
from fractions import Fraction
from html import escape, unescape
from xml.etree import ElementTree

import numpy as np
import pytest

import truc_widget as truc
from notebooks import pictures

FALLING = {1: 0.3, 10: 0.04, 100: 0.005, 1000: 0.0006}


def parts(picture, tag):
    svg = ElementTree.fromstring(b64decode(re.search('base64,([^"]+)', picture.html)[1]))
    return [part for part in svg if part.tag.endswith(tag)]


def texts(picture):
    return [part.text for part in parts(picture, "text")]


@pytest.mark.parametrize(
    "typed",
    [
        "3O,12C; 1e.",
        "\ufeff3o\u00a012c\r\n1e\n",
        "3 d’oros, rei de copes i l'as d'espases",
        "the 3 of coins, king of cups and ace of swords",
        ["3o", truc.Card(12, "c"), "1e"],
        np.array(["3o", "12c", "1e"]),
    ],
)
def test_cards_are_shown_however_they_are_typed(typed):
    assert truc.show(typed) == truc.show("3o 12c 1e")


@pytest.mark.parametrize(
    "typed",
    [
        "K♥ Q♠ 10♣",
        "kh, QS; 10t",
        "K♥\ufe0f Q♠\ufe0f 10♣\ufe0f",
        "the king of hearts, queen of spades and 10 of clubs",
        "roi de cœur, dame de pique et 10 de trèfle",
        ["R♥", truc.Card(12, "s"), "10♣"],
    ],
)
def test_french_cards_are_shown_however_they_are_typed(typed):
    assert repr(truc.show(typed)) == "King of hearts, Queen of spades, 10 of clubs"


def test_cards_are_spanish_unless_one_says_otherwise():
    assert truc.show("3 king") == truc.show("3o 12o")
    assert truc.show("3 king 8") == truc.show("3s 13s 8s")
    assert truc.show("3c 8c Kh") == truc.show("3t 8t 13h")
    assert repr(truc.show("3o 13h")) == "3 of coins, King of hearts"


def test_a_french_card_is_lettered_in_the_language_of_its_picture():
    def drawing(lang):
        return b64decode(re.search('base64,([^"]+)', truc.show("12h", lang=lang).html)[1]).decode()

    assert "letter-D" in drawing("fr") and "letter-Q" in drawing("ca")


def test_shown_cards_have_names_and_a_size():
    picture = truc.show("3o / ?", width=40, lang="ca")
    names = [unescape(name) for name in re.findall('alt="(.*?)" width="40"', picture.html)]
    assert names == repr(picture).split(" / ") and "d’ors" in names[0]
    assert truc.show([None]) == truc.show("?")
    assert truc.show([(truc.Card(3, "o"), None), ["2c"]]) == truc.show("3o ? / 2c")
    assert truc.show("3 3o 3") == truc.show("3c 3o 3e")


@pytest.mark.parametrize(
    ("cards", "options", "said"),
    [
        ("3o 8c", {}, "“8c” is not a card"),
        ("3c 8c", {}, "“8c” is not a card"),
        ("K♥ 14h", {}, "“14h” is not a card here"),
        ("", {}, "no cards"),
        (3.5, {}, "no cards in 3.5"),
        ("3o " * 121, {}, "up to 120"),
        (iter(lambda: "3o", None), {}, "up to 120"),
        ("3o", {"width": '1" onload="'}, "whole number of pixels"),
    ],
)
def test_what_cannot_be_shown_is_named(cards, options, said):
    with pytest.raises(truc.TrucError, match=said):
        truc.show(cards, **options)


def test_bars_are_to_scale_and_keep_their_labels_as_text():
    chart = truc.chart('A "test"', {"<b>": 0.2, "B & C\x00": 0.6})
    assert repr(chart) == 'A "test". <b>: 20%; B & C: 60%.'
    assert f'alt="{escape(repr(chart))}"' in chart.html and "<b>" in texts(chart)
    short, long = (float(r.get("width")) for r in parts(chart, "rect") if r.get("class") == "c0")
    assert long == pytest.approx(3 * short, abs=0.2)


def test_only_a_certainty_is_written_as_one():
    chart = truc.chart("T", {"a": 0, "b": 0.004, "c": Fraction(999, 1000), "d": np.float32(1)})
    assert repr(chart) == "T. a: 0%; b: <1%; c: >99%; d: 100%."
    assert repr(truc.chart("T", {"a": 0.052, "b": 1e-4})) == "T. a: 5.2%; b: <0.1%."


def test_counts_are_never_percentages():
    assert repr(truc.chart("T", Counter(a=1, b=0))) == "T. a: 1; b: 0."


def test_numbers_are_written_as_the_language_writes_them():
    assert repr(truc.chart("T", Counter(a=12000), lang="ca")) == "T. a: 12.000."
    assert repr(truc.chart("T", {"a": -0.25}, unit="punts", lang="ca")) == "T (punts). a: −0,25."
    french = truc.chart("T ?", {"a": 0.5}, ranges={"a": (0.4, 0.6)}, lang="fr")
    assert " ".join(repr(french).split()) == "T ? a : 50 % (entre 40 % et 60 %)."


def test_long_words_wrap_and_none_is_lost():
    title, label = "Combien de fois le maître annonce-t-il le truc " * 3, "W" * 60
    lines = texts(truc.chart(title, {label: 0.5}))
    assert "".join(lines).replace(" ", "") == f"{title}{label}50%".replace(" ", "")
    assert max(map(len, lines)) < 45


def test_a_curve_that_falls_tenfold_is_straight_on_log_axes():
    chart = truc.chart("T", {10**n: 10**-n for n in range(4)}, across="Rounds", log=True)
    heights = [float(dot.get("cy")) for dot in parts(chart, "circle")]
    assert np.diff(heights) == pytest.approx([heights[1] - heights[0]] * 3, abs=0.2)
    assert {"0.001", "1,000", "Rounds"} <= set(texts(chart))


def test_curves_are_named_in_their_description():
    chart = truc.chart("T", {"A": {1: 0.5, 0: 0.2}, "B": {0: 0.1}}, across="Hand")
    assert repr(chart) == "T. A, Hand 0: 20%; A, Hand 1: 50%; B, Hand 0: 10%."


def test_a_curves_description_has_its_peak():
    chart = truc.chart("T", {number: -abs(number - 3) for number in range(27)}, across="Bluffs")
    assert "Bluffs 3: 0;" in repr(chart)


def test_a_chart_ignores_the_noise_in_which_platforms_differ():
    assert truc.chart("T", {"a": 0.1 + 0.2, "b": 1 + 1e-15}) == truc.chart("T", {"a": 0.3, "b": 1})


@pytest.mark.parametrize(
    ("values", "options", "said"),
    [
        ({}, {}, "at least one value"),
        ([0.1, 0.2], {}, "needs a dict"),
        ({"a": "0,4"}, {}, "cannot draw '0,4'"),
        ({"a": float("nan")}, {}, "cannot draw nan"),
        ({"a": 0.4}, {"across": "Hands"}, "cannot draw 'a'"),
        ({"a": 0.4}, {"ranges": {"b": (0, 1)}}, "range for “b”"),
        ({"a": 0.4}, {"log": True}, "Only a curve"),
        ({0: 0.4}, {"across": "Hands", "log": True}, "above 0"),
        (dict.fromkeys(range(101), 0.1), {}, "up to 100 bars"),
    ],
)
def test_what_cannot_be_charted_is_named(values, options, said):
    with pytest.raises(truc.InvalidSetup, match=said):
        truc.chart("T", values, **options)


def test_copies_of_the_released_notebooks_still_find_their_pictures():
    assert pictures.cards("3o", width=96) == truc.show("3o", width=96)
    assert "a: 40%" in repr(pictures.bars("T", {"a": 0.4}, mark=0.5, ranges={"a": (0.3, 0.5)}))
    assert "0.0001" in texts(pictures.descent("T", FALLING, across="Rounds"))
    assert pictures.verdict("true", "It is.").data == "> **Verdict: true.** It is."
