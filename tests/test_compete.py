"""Matches between bots."""

import io
import sys
from dataclasses import FrozenInstanceError
from itertools import groupby

import pytest

import truc_widget as truc
from tests.games import obliging
from truc_widget import compete


def test_a_match_is_repeatable_and_quiet(capsys):
    result = compete(obliging, "random", games=40, seed=3)
    assert result == compete(obliging, "random", games=40, seed=3)
    assert len({compete(obliging, "random", games=20, seed=seed).wins for seed in range(4)}) > 1
    assert result.interval[0] < result.win_rate < result.interval[1]
    assert repr(result).startswith("<MatchResult obliging vs random games=40 win_rate=0.")
    assert capsys.readouterr() == ("", "")
    with pytest.raises(FrozenInstanceError):
        result.wins = 40


def test_swapping_seats_cancels_the_luck_of_the_deal():
    result = compete("random", "random", games=99)
    assert (result.games, result.win_rate) == (100, 0.5)
    assert 0.45 < result.interval[0] < 0.5 < result.interval[1] < 0.55


def test_a_short_sweep_proves_little():
    short, long = (compete(obliging, lambda view: "concede", games=n) for n in (2, 100))
    assert short.win_rate == long.win_rate == long.interval[1] == 1
    assert short.interval[0] < 0.5 < 0.9 < long.interval[0] < 1


def test_each_score_is_visited_once_so_the_master_reads_each_table_once():
    scores = []

    def noting(view):
        scores.append((view.score[view.ma], view.score[1 - view.ma]))
        return obliging(view)

    compete(noting, "random", games=30)
    assert len(list(groupby(scores))) == len(set(scores))


def test_a_terminal_sees_progress(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    compete("random", "random", games=2)
    assert "%|" in terminal.getvalue()


@pytest.mark.parametrize("bot", [lambda view: 1 / 0, lambda view: "accept"])
def test_a_failing_bot_shows_its_position(bot):
    with pytest.raises(truc.BotError) as failure:
        compete("random", bot, games=10)
    assert " ".join(map(str, failure.value.view.cards)) in str(failure.value)


@pytest.mark.parametrize(
    "wrong",
    [
        *({"games": games} for games in (0, -2, 2.5, "10", True, None, 10**9)),
        *({"seed": "lucky"}, {"one": "nobody"}, {"other": 7}),
    ],
    ids=str,
)
def test_bad_arguments_are_refused_by_name(wrong):
    with pytest.raises(truc.InvalidSetup, match=str(*wrong.values())):
        compete(**{"one": "random", "other": "random", "games": 2, **wrong})
