"""All against all."""

import asyncio
import io
import json
import re
import sys
from collections import UserDict

import pytest
from bs4 import BeautifulSoup

import truc_widget as truc
from tests.games import obliging
from truc_widget.widgets.reprs.drawings import draw
from truc_widget.words.catalog import catalog, languages
from truc_widget.words.preference import PREFERRED

SHORT = truc.CATALAN.changed(target=3)
PLAYERS = {"random": "random", "ours": obliging, "joana": "joana"}


def league(players, games=10, **options):
    return truc.league(players, games=games, rules=SHORT, **options)


def by_player(result):
    return {row["player"]: row for row in result.records()}


def test_each_pair_plays_the_match_that_compete_would(capsys):
    result = league(PLAYERS, games=19, seed=4)
    assert len(result.matches()) == 6
    for row in result.matches():
        pair = PLAYERS[row["player"]], PLAYERS[row["other"]]
        alone = truc.compete(*pair, games=19, seed=4, rules=SHORT)
        assert (row["games"], row["wins"]) == (20, alone.wins)
        assert (row["low"], row["high"]) == pytest.approx(alone.interval)
    rows = json.loads(json.dumps(result.records()))
    assert [row["wins"] for row in rows] == sorted((row["wins"] for row in rows), reverse=True)
    assert sum(row["wins"] for row in rows) == 60
    assert all(row["games"] == 40 and row["low"] < row["win_rate"] < row["high"] for row in rows)
    assert not result.errors and capsys.readouterr() == ("", "")


def test_the_seed_decides_and_the_order_of_entry_does_not():
    backwards = dict(reversed(PLAYERS.items()))
    assert by_player(league(PLAYERS)) == by_player(league(backwards))
    assert league(PLAYERS) == league(PLAYERS) != league(PLAYERS, seed=1)


def test_copies_share_a_place_and_add_no_false_certainty():
    [alone], [among_copies] = (
        [row for row in league({"ours": obliging, **rivals}).records() if row["player"] == "ours"]
        for rivals in ({"a": "joana"}, dict.fromkeys("abc", "joana"))
    )
    assert (alone["low"], alone["high"]) == (among_copies["low"], among_copies["high"])
    rows = league({"a": "pau", "gives up": lambda view: "concede", "b": "pau"}).records()
    assert [(row["place"], row["player"]) for row in rows] == [(1, "a"), (1, "b"), (3, "gives up")]


def recursing(view):
    return recursing(view)


def raising(problem):
    def bot(view):
        raise problem

    return bot


class Unprintable(Exception):
    def __str__(self):
        return self.no_such_thing


class Unreadable(UserDict):
    def items(self):
        raise LookupError("no items")


CRASHES = {
    "ZeroDivisionError: division by zero": lambda view: 1 / 0,
    "SystemExit: bye": lambda view: sys.exit("bye"),
    "RecursionError": recursing,
    "CancelledError": raising(asyncio.CancelledError),
    "failed with Unprintable.": raising(Unprintable),
    "AttributeError": lambda view: Unprintable(),
    "no items": lambda view: Unreadable(),
    "chose “None”": lambda view: None,
    "chose “quatre”": lambda view: "quatre",
    "not probabilities": lambda view: {"concede": "often"},
    "TypeError": lambda: "concede",
}


@pytest.mark.parametrize("reason", CRASHES)
def test_a_bot_that_crashes_forfeits_with_the_reason_and_the_rest_play_on(reason):
    result = league({"broken": CRASHES[reason], "a": obliging, "b": obliging}, games=2)
    *sound, broken = result.records()
    assert (broken["player"], broken["wins"], broken["forfeits"]) == ("broken", 0, 4)
    assert reason in broken["reason"] and list(result.errors) == ["broken"]
    assert [(row["wins"], row["forfeits"], row["reason"]) for row in sound] == [(3, 0, "")] * 2


def test_a_crash_costs_only_the_game_that_it_happens_in():
    def fragile(view):
        return 1 / 0 if view.score[view.seat] == 2 else obliging(view)

    result = league({"fragile": fragile, "gives up": lambda view: "concede", "pau": "pau"}, 30)
    against = {row["other"]: row for row in result.matches() if row["player"] == "fragile"}
    assert against["pau"]["wins"] > 0 and against["pau"]["forfeits"] > 0
    assert against["pau"]["wins"] + against["pau"]["forfeits"] < 30  # It lost some fairly too.
    error = result.errors["fragile"]
    assert error.view.score[error.view.seat] == 2 and type(error.__cause__) is ZeroDivisionError


def test_a_bad_signal_is_the_signallers_forfeit_whoever_is_to_move():
    def winking(view):
        return obliging(view)

    winking.signals = lambda view: ["cartwheel"]
    rows = truc.league({"ours": winking, "pau": "pau"}, games=4, rules="cafe-4").records()
    assert [(row["player"], row["forfeits"]) for row in rows] == [("pau", 0), ("ours", 4)]
    assert "cartwheel" in rows[1]["reason"]


def test_the_stop_button_stops_it():
    with pytest.raises(KeyboardInterrupt):
        league({"stopped": raising(KeyboardInterrupt), "pau": "pau"})


def test_a_terminal_sees_progress(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    league(PLAYERS, games=2)
    assert "%|" in terminal.getvalue()


@pytest.mark.parametrize("lang", languages())
def test_the_table_speaks_the_language_and_keeps_names_and_errors_as_text(lang, monkeypatch):
    name = "<img src=x> {games} $1$"
    result = league({name: raising(ValueError("<script>")), "pau": "pau"}, games=2)
    monkeypatch.setattr(PREFERRED, "lang", lang)
    page = BeautifulSoup(draw(result), "html.parser")
    assert not page.select("img, script") and "ValueError: <script>" in page.text
    assert [row.select("td")[1].text for row in page.select("tbody tr")] == ["pau", name]
    assert catalog(lang).say("league.head.player") in page.thead.text
    assert all("tex2jax_ignore" in text.parent["class"] for text in page(string=re.compile(r"\$")))


@pytest.mark.parametrize(
    ("players", "options", "said"),
    [
        (["pau", "quim"], {}, "dictionary"),
        ({"alone": "pau"}, {}, "from 2 to 100"),
        ({str(number): "pau" for number in range(101)}, {}, "not 101"),
        ({obliging: "ours", "pau": "pau"}, {}, "needs a name"),
        ({" ": "quim", "pau": "pau"}, {}, "needs a name"),
        ({"Aina": None, "pau": "pau"}, {}, "Aina"),
        ({"Aina": "nobody", "pau": "pau"}, {}, "nobody"),
        (PLAYERS, {"games": 0}, "whole number"),
        (PLAYERS, {"games": 400_000}, "1200000 in all"),
        (PLAYERS, {"seed": "lucky"}, "lucky"),
    ],
)
def test_a_league_that_cannot_be_played_is_refused_at_once(players, options, said):
    with pytest.raises(truc.InvalidSetup, match=said):
        league(players, **options)
