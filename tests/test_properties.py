"""What holds for any legal play."""

import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import truc_widget as truc
from tests.games import histories, obliging, positions, send, with_other_secrets

SAYS = ("truc", "retruc", "accept", "fold", "concede")
seats = st.sampled_from([0, 1])
luck = st.randoms(use_true_random=True)


@given(histories())
def test_any_play_ends_with_one_side_at_the_target(history):
    *before, end = history
    assert len(history) <= 23 * 10 + 1  # At most 23 hands of six cards, two calls and two answers.
    assert 12 <= end.score[end.winner] <= 14
    assert end.score[1 - end.winner] < 12
    assert end.legal_actions(0) == end.legal_actions(1) == ()
    assert all(game.winner is None for game in before)
    for old, new in pairwise(history):
        gains = sorted(now - then for now, then in zip(new.score, old.score, strict=True))
        assert gains in ([0, 0], [0, old.view(0).stake])


@given(histories())
def test_no_card_is_lost_or_doubled(history):
    for game in history:
        first, second = game.deals[game.hand_number]
        on_table = [card for trick in game.view(0).tricks for _, card in trick.plays]
        assert len({*first, *second}) == 6
        held = [*game.view(0).cards, *game.view(1).cards]
        assert Counter(held + on_table) == Counter(first + second)


@given(positions, seats)
def test_exactly_the_listed_actions_are_allowed(game, seat):
    legal = [str(action) for action in game.legal_actions(seat)]
    assert game.view(seat).legal_actions == game.legal_actions(seat)
    for move in (*SAYS, *map(str, game.rules.deck)):
        if move in legal:
            assert game.apply(move, seat) != game
        else:
            with pytest.raises(truc.IllegalAction):
                game.apply(move, seat)


@given(positions)
def test_the_text_round_trips_at_any_point(game):
    read = truc.Game.from_text(game.to_text())
    assert (read, read.to_text()) == (game, game.to_text())
    assert (read.turn, read.score, read.view(1)) == (game.turn, game.score, game.view(1))


@given(positions, seats, luck)
def test_hidden_cards_change_no_view(game, seat, luck):
    twin = with_other_secrets(game, seat, luck)
    assert twin.view(seat) == game.view(seat)
    assert hash(twin.view(seat)) == hash(game.view(seat))
    assert twin.view(seat).events == game.view(seat).events


@settings(max_examples=40)
@given(positions, luck)
def test_hidden_cards_change_no_scene(game, luck):
    seat = game.turn or 0
    tables = [
        truc.play(either, seat=seat, opponent=obliging)
        for either in (game, with_other_secrets(game, seat, luck))
    ]
    for intent in [("panel", "rules"), ("step", "back"), ("continue",), ("act", "concede")]:
        assert json.dumps(tables[0].scene) == json.dumps(tables[1].scene)
        for table in tables:
            send(table, *intent)
    assert tables[0].scene == tables[1].scene


@given(positions, st.data())
def test_damaged_text_is_read_or_refused_with_its_line(game, data):
    words = game.to_text().split(" ")
    place = data.draw(st.integers(0, len(words) - 1))
    words[place] = data.draw(st.sampled_from([*words, "?", "/", "deal", "3"]) | st.text(max_size=6))
    try:
        read = truc.Game.from_text(" ".join(words))
    except truc.TrucError as error:
        assert str(error.line) in str(error)
    else:
        assert truc.Game.from_text(read.to_text()) == read
