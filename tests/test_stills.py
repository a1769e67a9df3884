"""A screen's still picture, and the exports that show it."""

import re
from base64 import b64decode
from html import unescape
from xml.etree import ElementTree

import ipywidgets
import nbformat
import pytest
from nbconvert import HTMLExporter
from traitlets.config import Config

import truc_widget as truc
from truc_widget.hosting.lab.server import guide_notebooks
from truc_widget.widgets import boxes
from truc_widget.widgets.public import dashboard

GAME = truc.Game(deals=[("3o 7c 4b", "2e 12o 5c")], ma=0, seed=1)


def still(widget):
    return widget._repr_mimebundle_()[0]["text/html"]


def described(html):
    return unescape(" ".join(re.findall('alt="(.*?)"', html)))


def drawn(html):
    return b64decode(re.search('base64,([^"]+)', html)[1]).decode()


def test_a_table_shows_what_its_player_sees_and_no_more():
    html = still(truc.play(GAME.apply("3o").apply("truc"), opponent="joana"))
    assert "You: mà, 7 of cups, 4 of clubs; Joana: cards face down, TRUC!" in described(html)
    other = truc.Game(deals=[("3o 7c 4b", "1b 1o 6e")], ma=0, seed=1).apply("3o").apply("truc")
    assert still(truc.play(other, opponent="joana")) == html


@pytest.mark.parametrize(
    "opened",
    [
        lambda: truc.play(rules="truco-4"),
        lambda: truc.play(opponent="human"),
        lambda: truc.play(truc.Game(score=(11, 4)), seat=1),
        lambda: truc.learn("practice"),
    ],
)
def test_cards_that_chance_deals_lie_face_down(opened):
    [html] = {still(opened()) for _ in range(6)}
    assert re.search("face.down", described(html))


def test_an_exercise_asks_its_question_in_its_language():
    lesson = truc.learn("ties", lang="ca")
    html, scene = still(lesson), lesson.scene["screen"]
    assert scene["question"] in unescape(html) and scene["text"] in unescape(html)
    assert re.search('class="truc-where".*Per jugar', html) and 'lang="ca"' in html


@pytest.mark.parametrize(
    "opened",
    [
        truc.learn,
        truc.explore,
        lambda: truc.learn("deck"),
        lambda: truc.learn("odds-deal"),
        lambda: truc.review(GAME),
        lambda: truc.review(GAME.apply("truc").apply("fold")),
        lambda: truc.review(
            truc.compete("pau", "pau", games=2, rules="cafe-4", keep=True).played[0]
        ),
    ],
)
def test_every_screen_is_an_image_with_a_description(opened):
    html = still(opened())
    assert described(html) and ElementTree.fromstring(drawn(html)).tag.endswith("svg")
    assert "<svg" not in html and "<style" not in html and len(html) < 60_000


@pytest.mark.parametrize(("lesson", "unseen"), [("odds-count", 37), ("odds-bluff/balance", 35)])
def test_a_question_of_chance_shows_the_cards_that_it_counts(lesson, unseen):
    html = still(truc.learn(lesson))
    texts = ElementTree.fromstring(drawn(html)).findall("./{*}g/{*}text")
    assert sum(text.text.isdigit() for text in texts) == unseen
    assert sum(map(int, re.findall(r"(\d) unseen", described(html)))) == unseen


def test_a_name_stays_text():
    html = still(truc.play(GAME.named(['<b>"A"&', "B" * 30]), opponent="human"))
    assert '<b>"A"' not in html and '<b>"A"&' in described(html)
    assert '<b>"A"&' in "".join(ElementTree.fromstring(drawn(html)).itertext())


def test_a_box_passes_on_the_pictures_of_its_screens_and_no_other_box_changes():
    table, plain = truc.play(GAME), ipywidgets.VBox([ipywidgets.Text()])
    tab = ipywidgets.Tab([ipywidgets.VBox([table]), plain])
    assert boxes.displayed(tab) == tab._repr_mimebundle_() | {"text/html": still(table)}
    assert boxes.displayed(plain) == plain._repr_mimebundle_()


def test_the_dashboard_carries_no_picture():
    assert len(still(dashboard())) < 500


def test_our_jupyterlab_exports_the_picture_of_a_table_whose_state_was_saved():
    table, config = truc.play(seed=7), Config()
    shown = nbformat.v4.new_output("display_data", table._repr_mimebundle_()[0])
    state = {"application/vnd.jupyter.widget-state+json": {"state": {table.model_id: {}}}}
    cell = nbformat.v4.new_code_cell(outputs=[shown])
    guide_notebooks(config)
    notebook = nbformat.v4.new_notebook(cells=[cell], metadata={"widgets": state})
    page, _ = HTMLExporter(config=config, template_name="basic").from_notebook_node(notebook)
    assert "truc-still" in page
