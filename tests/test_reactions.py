"""The opponent's face and table talk."""

import random

import pytest

import truc_widget as truc
from tests.games import act, obliging, played, random_game, send, with_other_secrets
from tests.visitor import Tab
from truc_widget.art.portraits import PORTRAITS
from truc_widget.players import PLAYERS
from truc_widget.screens.table.reactions import reaction
from truc_widget.words.catalog import catalog


def frames(table):
    return table.scene["screen"]["frames"]


@pytest.mark.parametrize("seed", range(3))
def test_no_hidden_card_of_either_seat_changes_a_reaction(seed):
    luck = random.Random(seed)
    for game in random_game(luck, score=(8, 8)):
        twin = with_other_secrets(with_other_secrets(game, 0, luck), 1, luck)
        for one, another in zip(game.view(0).steps(), twin.view(0).steps(), strict=True):
            assert reaction(one, "quim", catalog()) == reaction(another, "quim", catalog())


def test_the_hesitation_is_the_same_whatever_the_cards_and_the_answer():
    waits, answers = [], set()
    for theirs in ("3e 3c 3b", "4e 4o 5c"):
        table = truc.play(played(deal=("3o 7c 4b", theirs)), opponent="montse")
        act(table, "truc")
        waits.append(frames(table)[0])
        answers.add(table.game.moves[1])
    assert len(answers) == 2 and waits[0] == waits[1]
    assert waits[0]["reaction"]["mood"] == "ponder"


@pytest.mark.parametrize("character", [name for name in PLAYERS if name != "pocket"])
def test_each_character_has_every_face_and_a_line_for_each_occasion(character):
    moments = ["", "truc", "3o truc", "truc fold", "concede", "truc accept 3o concede"]
    views = [played(moves).view(0).steps(0)[-1] for moves in moments]
    views += [played(moves, score=(11, 11)).view(0) for moves in ("concede", "3o concede")]
    views.append(played("3o 5c 7c 12o 2e 4b", ("3o 7c 4b", "2e 12o 5c")).view(1).steps(0)[-1])
    reactions = [reaction(view, character, catalog()) for view in views]
    assert {one["mood"] for one in reactions} == {"", "shout", "ponder", "glad", "glum"}
    assert len({one["talk"] for one in reactions} - {""}) == 8


@pytest.mark.parametrize("name", PLAYERS)
def test_every_built_in_player_has_a_portrait_and_plays_a_whole_game(name):
    tab = Tab(f"mode=play&opponent={name}&seed=3")
    assert tab.screen["portrait"] in PORTRAITS
    assert tab.play_out().screen["winner"] in (0, 1)


def test_just_the_facts_and_your_own_bot_have_no_table_talk():
    table = truc.play(played(), opponent="quim")
    assert frames(table)[-1]["reaction"]["talk"]
    send(table, "detail", "brief")
    for silent in (table, truc.play(played(), opponent=obliging)):
        assert not frames(silent)[-1]["reaction"]["talk"]


@pytest.mark.parametrize("rules", ["cafe-2", "truco-2"])
def test_in_the_other_games_a_character_speaks_only_of_results(rules):
    game = truc.Game(rules=truc.rules(rules), seed=1, ma=0)
    called = game.apply(game.rules.calls[0])
    for view in (game.view(0), called.view(0), called.view(1)):
        assert not reaction(view, "quim", catalog())["talk"]
    assert reaction(game.apply("concede").view(0).steps(0)[-1], "quim", catalog())["talk"]
