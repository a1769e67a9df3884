"""The counters that each game's score is kept with, and the drawings that a scene brings."""

import re

import pytest

import truc_widget as truc
from tests.games import cards_in, send
from tests.visitor import Tab
from truc_widget.engine.cards import FRENCH
from truc_widget.engine.rules import RULE_SETS


def table_at(rules, score, *moves):
    table = truc.play(truc.Game(rules=rules, score=score, ma=0, seed=1), opponent=accepts)
    for move in moves:
        send(table, "act", move)
    return table


def accepts(view):
    return "accept" if "accept" in view.legal_actions else view.cards[0]


def rows(table, side, *fields):
    counters = table.scene["screen"]["frames"][-1]["scores"][side]["counters"]
    return [tuple(row[field] for field in fields) for row in counters]


@pytest.mark.parametrize(
    ("rules", "points", "expected"),
    [
        (truc.rules("put"), 3, [("beans", "", 3, 5)]),
        (truc.rules("valencian-2"), 3, [("beans", "males", 3, 9), ("beans", "bones", 0, 9)]),
        (truc.rules("trut-4"), 14, [("longs", "longs", 4, 7), ("petits", "petits", 2, 3)]),
        (truc.rules("truco-2"), 13, [("boxes", "malas", 13, 15), ("boxes", "buenas", 0, 15)]),
        (truc.rules("truco-4"), 22, [("boxes", "malas", 15, 15), ("boxes", "buenas", 7, 15)]),
        (
            truc.rules("truco-2").changed(target=18),
            10,
            [("boxes", "malas", 9, 9), ("boxes", "buenas", 1, 9)],
        ),
        (truc.rules("truco-2").changed(target=15), 9, [("boxes", "", 9, 15)]),
        (truc.rules("truco-2").changed(target=40), 9, [("bar", "", 9, 40)]),
    ],
)
def test_a_score_is_kept_as_its_players_keep_it(rules, points, expected):
    assert rows(table_at(rules, (points, 0)), 0, "look", "name", "count", "places") == expected


@pytest.mark.parametrize(
    ("rules", "points", "spoken"),
    [
        ("put", 1, "You: 1 point, in a game to 5"),
        ("trut-2", 14, "You: 4 longs and 2 petits, in a game to 7 longs"),
        ("truco-4", 22, "Your pair: 22 points, in a game to 30 (buenas: 7)"),
    ],
)
def test_a_screen_reader_hears_what_the_counters_show(rules, points, spoken):
    frame = table_at(rules, (points, 0)).scene["screen"]["frames"][-1]
    assert frame["scores"][0]["spoken"] == spoken


def test_a_narrow_board_shows_the_half_that_the_score_is_in():
    table = table_at("truco-2", (15, 16))
    assert [rows(table, side, "idle") for side in (0, 1)] == [
        [(False,), (True,)],
        [(True,), (False,)],
    ]


def test_petits_are_seen_to_be_traded_and_wiped_until_the_next_deal():
    table, change = table_at("trut-2", (5, 8), "concede"), ("count", "fresh", "gone", "fate")
    assert rows(table, 0, *change) == [(1, 0, 0, ""), (0, 0, 2, "wiped")]
    assert rows(table, 1, *change) == [(3, 1, 0, ""), (0, 0, 3, "traded")]
    assert [side["points"] for side in table.scene["screen"]["frames"][-1]["scores"]] == [1, 3]
    send(table, "continue")
    assert rows(table, 0, *change) == [(1, 0, 0, ""), (0, 0, 0, "")]


def test_a_petit_that_makes_no_long_wipes_nothing():
    table = table_at("trut-2", (5, 6), "concede")
    assert [rows(table, side, "count", "fresh", "gone")[1] for side in (0, 1)] == [
        (2, 0, 0),
        (1, 1, 0),
    ]


@pytest.mark.parametrize("rules", list(RULE_SETS))
def test_a_scene_brings_the_french_cards_that_it_shows_and_no_others(rules):
    scene = Tab(f"mode=play&seed=7&rules={rules}&opponent=pau&lang=fr").scene
    french = cards_in(scene) & set(map(str, FRENCH.cards))
    assert set(re.findall(r"truc-card-(\w+)-fr", scene["drawings"])) == french
    assert bool(french) == bool(scene["drawings"]) == (truc.rules(rules).pack is FRENCH)


@pytest.mark.parametrize("query", ["", "mode=learn&lesson=first"])
def test_a_newcomers_first_screens_bring_no_drawings(query):
    assert Tab(query).scene["drawings"] == ""
