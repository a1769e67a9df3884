"""The table without a browser: messages in, scenes out."""

import pytest

import truc_widget as truc
from tests.games import act, cards_in, obliging, played, send, strings

MINE, THEIRS = {"3o", "7c", "4b"}, {"2e", "12o", "5c"}


def says(table, words):
    return any(words in text for text in strings(table.scene))


def test_a_move_is_answered_and_only_played_cards_reach_the_scene():
    table = truc.play(played(), opponent=obliging)
    assert cards_in(table.scene) == MINE
    act(table, "3o")
    assert table.game == played("3o 2e")
    assert cards_in(table.scene) == MINE | {"2e"}


def test_a_finished_hand_stays_until_the_player_moves_on():
    table = truc.play(played(), opponent=obliging)
    act(table, "concede", "concede")
    assert table.game.score == (0, 1)
    assert cards_in(table.scene) == MINE
    send(table, "continue")
    assert cards_in(table.scene) >= set(map(str, table.game.view(0).cards))


def test_a_stale_click_is_dropped():
    table = truc.play(played(), opponent=obliging)
    revision = table.scene["revision"]
    send(table, "act", "3o", revision)
    send(table, "act", "7c", revision)
    assert table.game == played("3o 2e")


def test_a_double_tap_does_not_raise_twice():
    table = truc.play(played(), opponent=obliging)
    act(table, "truc", "truc", "retruc")
    assert table.game == played("truc accept")


@pytest.mark.parametrize("message", [None, "3o", [], {}, {"revision": 0}, {"revision": [0]}])
def test_a_strange_message_changes_nothing(message):
    table = truc.play(played(), opponent=obliging)
    table._handle_custom_msg(message, [])
    act(table, "3o")
    assert table.game == played("3o 2e")


def test_a_forbidden_move_is_explained_by_its_rule():
    game = played("3o truc")
    with pytest.raises(truc.IllegalAction) as refusal:
        game.apply("7c")
    table = truc.play(game, opponent=obliging)
    act(table, "7c")
    assert table.game == game
    assert says(table, truc.explain(refusal.value))


def test_stepping_through_a_hand_shows_the_past_and_changes_nothing():
    table = truc.play(played("3o 2e"), opponent=obliging)
    send(table, "step", "back")
    assert "2e" not in cards_in(table.scene)
    send(table, "step", "on")
    assert "2e" in cards_in(table.scene)
    assert table.game == played("3o 2e")


def test_explanations_can_be_turned_down():
    table = truc.play(played("3o 2e"), opponent=obliging)
    full = len("".join(strings(table.scene)))
    send(table, "detail", "brief")
    assert len("".join(strings(table.scene))) < full


@pytest.mark.parametrize("seed", range(8))
def test_neither_a_take_back_nor_a_reload_rerolls_the_opponents_luck(seed):
    table = truc.play(played(seed=seed), opponent="random")
    reloaded = truc.play(truc.Game.from_text(table.game.to_text()), opponent="random")
    act(table, "7c")
    first = table.game
    send(table, "take_back")
    assert table.game == played(seed=seed)
    for either in (table, reloaded):
        act(either, "7c")
        assert either.game == first


def test_a_failing_bot_keeps_the_game_and_its_cards_and_can_be_asked_again():
    faults = [RuntimeError("out of coffee")]

    def flaky(view):
        if faults:
            raise faults.pop()
        return obliging(view)

    table = truc.play(played(), opponent=flaky)
    act(table, "3o")
    assert table.game == played("3o")
    assert says(table, "out of coffee")
    send(table, "continue")
    assert table.game == played("3o 2e")
    assert not says(table, "out of coffee")


@pytest.mark.parametrize(
    "bot",
    [lambda view: {}[view.cards], lambda view: {}[view], lambda view: list(view.cards)],
    ids=["raises with cards", "raises with the view", "returns cards"],
)
def test_a_bots_failure_does_not_show_its_hand(bot):
    table = truc.play(played("3o"), opponent=bot)
    assert table.game == played("3o")
    assert not any(says(table, text) for text in [*THEIRS, "Card(12"])


def test_two_people_see_their_own_cards_only_and_none_under_the_cover():
    table = truc.play(played(), opponent="human")
    assert cards_in(table.scene) == set()
    send(table, "continue")
    assert cards_in(table.scene) == MINE
    act(table, "3o", "2e")  # The second is pressed through the cover.
    assert table.game == played("3o")
    assert cards_in(table.scene) == {"3o"}
    send(table, "continue")
    assert cards_in(table.scene) == THEIRS | {"3o"}
    send(table, "take_back")
    assert (table.game, cards_in(table.scene)) == (played(), set())


def test_a_written_game_with_unshown_cards_can_be_played_on():
    table = truc.play(played("3o", ("3o 7c 4b", "? ? ?")), opponent=obliging)
    assert table.game.view(0).tricks[0].complete


@pytest.mark.parametrize(
    "options",
    [{"game": "truc 1"}, {"seat": 2}, {"opponent": "x"}, {"lang": "x"}, {"seed": "seven"}],
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(truc.InvalidSetup):
        truc.play(**options)
