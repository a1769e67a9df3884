"""The widgets behave like any ipywidget: their state can be read, set, observed and linked."""

import json
import sys

import ipywidgets
import numpy as np
import pytest
import traitlets

import truc_widget as truc
from tests.games import act, cards_in, obliging, played, send, strings


def says(widget, words):
    return any(words in text for text in strings(widget.scene))


def changes(widget, *names):
    heard = []
    widget.observe(lambda change: heard.append((change.name, change.new)), list(names))
    return heard


def test_a_click_reaches_observers_once_with_every_trait_up_to_date():
    table = truc.play(played(score=(0, 11)), opponent=obliging)
    heard, scores = changes(table, "game", "score", "winner"), []
    table.observe(lambda _: scores.append(table.score), "game")
    act(table, "3o")
    send(table, "panel", "rules")
    act(table, "concede")
    assert [name for name, _ in heard] == ["game", "game", "score", "winner"]
    assert (heard[0][1], scores, table.winner) == (
        played("3o 2e", score=(0, 11)),
        [(0, 11), (0, 12)],
        1,
    )


def test_setting_the_game_redraws_and_lets_the_opponent_move():
    table = truc.play(seed=7, opponent=obliging)
    heard, before = changes(table, "game"), table.scene["revision"]
    table.game = played("3o")
    assert heard == [("game", played("3o 2e"))]
    assert cards_in(table.scene) == {"3o", "7c", "4b", "2e"}
    send(table, "act", "7c", before)  # A click on what was there before.
    assert table.game == played("3o 2e")


def test_setting_the_game_leaves_a_review():
    table = truc.play(played("concede", score=(0, 11)))
    send(table, "review")
    table.game = played()
    assert table.scene["screen"]["kind"] == "table"


def test_a_new_opponent_takes_over_the_game_in_play():
    table = truc.play(played("3o 2e"), opponent=obliging)
    table.opponent = "master"
    assert (table.opponent, table.game) == ("master", played("3o 2e"))
    assert says(table, "El Mestre")


def test_links_run_both_ways():
    table = truc.play(seed=7)
    menu = ipywidgets.Dropdown(options=["joana", "quim", "human"])
    tutor, language = ipywidgets.Checkbox(True), ipywidgets.Dropdown(options=["ca", "fr"])
    for control, name in ((menu, "opponent"), (tutor, "coach"), (language, "lang")):
        ipywidgets.link((control, "value"), (table, name))
    assert (table.opponent, table.coach, table.scene["lang"]) == ("joana", True, "ca")
    send(table, "new_game", "quim")
    send(table, "coach", "off")
    send(table, "language", "fr")
    assert (menu.value, tutor.value, language.value) == ("quim", False, "fr")


def test_notifications_can_be_held():
    table = truc.play(played(), opponent=obliging)
    heard = changes(table, "score")
    with table.hold_trait_notifications():
        table.apply("concede")
        table.apply("concede")
    assert heard == [("score", (0, 2))]


@pytest.mark.parametrize("name", ["game", "opponent", "coach", "lang"])
@pytest.mark.parametrize("value", ["nonsense", 3.5, [], np.array([1, 2])], ids=repr)
def test_a_bad_value_raises_our_error_and_changes_nothing(name, value):
    table = truc.play(played(), opponent=obliging)
    before = table.scene, getattr(table, name)
    with pytest.raises(truc.InvalidSetup):
        setattr(table, name, value)
    assert (table.scene, getattr(table, name)) == before


@pytest.mark.parametrize("name", ["score", "winner", "seat"])
def test_results_are_read_only(name):
    with pytest.raises(traitlets.TraitError):
        setattr(truc.play(), name, 1)


def test_no_trait_takes_a_hidden_card_to_the_page():
    table = truc.play(played(), opponent=obliging)
    state = {key: value for key, value in table.get_state().items() if key not in ("_esm", "_css")}
    assert cards_in([state, json.loads(state["scene"])]) == {"3o", "7c", "4b"}


def test_apply_goes_past_the_tutor():
    table = truc.play(played("4b truc", ("3o 3c 4b", "5e 6o 5c"), score=(0, 11)), coach=True)
    act(table, "fold")
    assert table.winner is None
    table.apply("fold")
    assert table.winner == 1


@pytest.mark.parametrize("opponent", ["quim", "human"])
def test_a_program_plays_a_whole_game_with_apply_alone(opponent):
    table = truc.play(seed=3, opponent=opponent)
    while table.winner is None:
        assert table.game.turn == table.seat
        table.apply(truc.player("joana")(table.game.view(table.seat)))
    assert table.scene["screen"]["winner"] == table.winner


def test_a_refused_move_raises_and_leaves_even_a_finished_hand_in_place():
    table = truc.play(played(), opponent=obliging)
    act(table, "concede")
    before = table.scene, table.game
    with pytest.raises(truc.IllegalAction):
        table.apply("retruc")
    assert (table.scene, table.game) == before
    table.deal()
    assert table.game.turn == 0


def test_an_observers_failure_shows_on_the_table():
    table = truc.play(played(), opponent=obliging)
    table.observe(lambda _: 1 / 0, "game")
    act(table, "3o")
    assert table.game == played("3o 2e")
    assert "ZeroDivisionError" in table.scene["problem"]


def test_an_observers_failure_keeps_no_other_trait_from_being_heard():
    table = truc.play(played(), opponent=obliging)
    table.observe(lambda _: 1 / 0, "game")
    heard = changes(table, "score")
    act(table, "concede")
    assert heard == [("score", (0, 1))]


def stopped():
    raise KeyboardInterrupt


@pytest.mark.parametrize("fault", [sys.exit, stopped])
def test_a_bot_that_exits_or_is_interrupted_can_be_tried_again(fault):
    faults = [fault]
    table = truc.play(played(), opponent=lambda view: faults.pop()() if faults else view.cards[0])
    act(table, "3o")
    assert says(table, "Try again")
    send(table, "continue")
    assert table.game == played("3o 2e")


def test_the_stop_button_still_stops_a_program():
    table = truc.play(played(), opponent=lambda _: stopped())
    with pytest.raises(KeyboardInterrupt):
        table.apply("3o")
    assert says(table, "Try again")
    with pytest.raises(KeyboardInterrupt):
        truc.compete(lambda _: stopped(), "pau")


def test_the_stop_button_stops_a_program_that_sets_the_game():
    table = truc.play(played(), opponent=lambda _: stopped())
    with pytest.raises(KeyboardInterrupt):
        table.game = played("3o")


def test_a_greeting_that_a_change_has_overtaken_still_counts():
    table = truc.play(played(), opponent=obliging)
    table.apply("3o")
    table._handle_custom_msg({"revision": 0, "do": "hello", "browser": {"languages": ["es"]}}, [])
    assert table.scene["lang"] == table.lang == "es"


def test_a_linked_table_shows_the_end_of_a_hand_too():
    one, another = (truc.play(played(), opponent=obliging) for _ in range(2))
    ipywidgets.dlink((one, "game"), (another, "game"))
    act(one, "concede")
    assert another.scene["screen"]["frames"][-1] == one.scene["screen"]["frames"][-1]


def test_a_finished_game_keeps_its_names_when_the_opponent_changes():
    table = truc.play(played(score=(0, 11)), opponent="joana")
    table.apply("concede")
    table.opponent = "quim"
    assert says(truc.review(table.game), "Joana")


def test_the_explorers_view_is_set_and_observed():
    explorer = truc.explore()
    heard = changes(explorer, "view")
    explorer.view = played().view(0)
    send(explorer, "move", "3o")
    assert [view for _, view in heard] == [played().view(0), played("3o").view(0)]
    with pytest.raises(truc.InvalidSetup):
        explorer.view = played()


def test_an_exercise_reports_its_stars_and_ends_in_the_text():
    exercise = truc.learn("ranking/1")
    heard = changes(exercise, "stars")
    for card in [card["value"] for card in exercise.scene["screen"]["spread"]]:
        if not exercise.stars:
            send(exercise, "continue")
            send(exercise, "answer", card)
    assert heard == [("stars", exercise.stars)]
    assert [level.partition("/")[0] for level in exercise.stars] == ["ranking"]
    assert says(exercise, "Back to the text")
    before = exercise.scene["screen"]
    send(exercise, "continue")
    assert exercise.scene["screen"] == before | {"read_on": True}


def test_a_game_from_a_table_keeps_its_names():
    table = truc.play(played(), opponent="joana")
    table.apply("3o")
    review = truc.review(table.game.apply("concede"))
    send(review, "step", "on")
    assert says(review, "Joana") and not says(review, "Player B")


def test_numpys_numbers_are_numbers():
    one = np.int64(1)
    assert repr(truc.Card(np.int64(3), np.str_("o"))) == "Card(3, 'o')"
    game = truc.Game(
        seed=one, ma=one, score=np.array([3, 4]), deals=np.array([[[3, 2, 1], [4, 5, 6]]])
    )
    assert game == truc.Game(seed=1, ma=1, score=(3, 4), deals=[("3 2 1", "4 5 6")])
    assert truc.play(game, seat=one, seed=one, coach=np.True_).coach is True
    assert truc.compete("pau", "quim", games=np.array(2), seed=one).games == 2
    assert "Biel" in truc.explain(game.events[0], seat=np.int8(0), names=np.array(["Aina", "Biel"]))


@pytest.mark.parametrize("option", ["seed", "ma", "score", "deals"])
def test_an_array_of_the_wrong_shape_is_refused_in_our_words(option):
    with pytest.raises(truc.InvalidSetup):
        truc.Game(**{option: np.zeros((3, 3), int)})


def test_a_lessons_mistake_can_be_caught_by_name(tmp_path):
    with pytest.raises(truc.InvalidLesson):
        truc.learn(tmp_path / "missing.toml")
