"""A notebook's cell may leave the board as narrow as a phone, and four players crowd a phone."""

import pytest

import truc_widget as truc
from tests.browser.sight import NEEDED, SMALLEST, faults
from tests.browser.stills import draw, draw_first
from tests.games import send
from tests.visitor import Tab
from truc_widget.words.catalog import languages

CELLS = [(560, 900), (680, 900), (820, 900)]  # One column, and the narrowest of each wider layout.
DEAL = ("1o 2c 1c", "6c 5e 4b", "3b 7e 3e", "4e 5c 6b")


@pytest.fixture
def table(new_page):
    return draw_first(new_page(reduced_motion="reduce"), Tab("mode=play&rules=truco-4").scene)


@pytest.mark.parametrize(
    ("level", "lang"),
    [("retruc/raise", "fr"), ("ladder/montse", "es"), ("cafe-eleven/game", "ca")],
)
def test_a_level_fits_a_narrow_cell(table, level, lang):
    draw(table.page, truc.learn(level, lang=lang).scene)
    assert faults(table, ".truc-board button, .truc-tools button", CELLS) == []


def test_a_replay_for_four_cuts_no_name_short(table):
    replay = truc.review(truc.Game(rules="cafe-4", seed=638).apply("concede"), lang="es")
    send(replay, "moment", "0.0")
    draw(table.page, replay.scene)
    assert faults(table, ".truc-board .truc-name", CELLS) == []


def test_the_numbers_of_three_cards_and_an_envit_fit_a_phone_with_their_note(table):
    game = truc.Game(rules="menorcan-4", deals=[DEAL], ma=1, seed=1)
    game = game.signal("tongueright", 2).apply("6c").apply("3b").apply("4e")
    dashboard = Tab("mode=play&rules=truco-4").scene["dashboard"]
    for lang in languages():
        widget = truc.play(game, lang=lang)
        send(widget, "hint")
        send(widget, "hint")
        assert len(widget.scene["screen"]["advice"]["figures"]["rows"]) == 4
        draw(table.page, {**widget.scene, "dashboard": dashboard})
        assert faults(table, NEEDED, SMALLEST) == [], lang


@pytest.mark.parametrize("lesson", ["ladder/quim", "cafe-eleven/game"])
def test_a_levels_game_fits_a_phone_either_way_up(new_page, lesson):
    scene = Tab(f"mode=learn&lesson={lesson}&lang=fr").scene
    table = draw_first(new_page(reduced_motion="reduce"), scene)
    assert faults(table, ".truc-board button, .truc-side .truc-tools button") == []
