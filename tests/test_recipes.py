"""The book opens what the notebook showed."""

import json
from pathlib import Path

import nbformat
import pytest

import truc_widget as truc
from tests.games import played
from truc_widget.hosting import guided
from truc_widget.hosting.book import running
from truc_widget.screens.recipes import open_written

SAMPLES = Path(__file__).parent / "samples"
HOUSE = truc.CATALAN.changed(target=6)


def opened(recipe):
    return open_written(json.loads(json.dumps(recipe)), "page.waiting")


def moved_at():
    table = truc.play(played(), opponent="joana")
    table.apply("concede")
    table.coach = True
    return table


@pytest.mark.parametrize(
    "show",
    [
        lambda: truc.play(seed=7, seat=1, opponent=truc.player("quim"), coach=False, lang="ca"),
        lambda: truc.play(played("3o 5c", score=(2, 5), rules=HOUSE), opponent="human"),
        lambda: truc.play(seed=2, rules="cafe-4", keep="cafe"),
        lambda: truc.learn("ties/2", lang="fr"),
        lambda: truc.learn(SAMPLES / "lesson-1.toml"),
        lambda: truc.learn((SAMPLES / "lesson-1.toml").read_text("utf-8")),
        lambda: truc.review(played("3o 5c truc fold"), seat=1),
        lambda: truc.explore(played("3o", score=(4, 9)).view(1)),
    ],
)
def test_a_recipe_opens_the_same_screen(show):
    widget = show()
    assert opened(widget._written_recipe()).scene == widget.scene


def test_moves_and_changes_made_before_it_was_shown_are_there():
    table = moved_at()
    seat = opened(table._written_recipe()).screen.seat
    assert (seat.game, seat.state.help.coach) == (table.game, "tutor")


def test_each_reader_gets_new_cards_wherever_the_notebook_left_them_to_chance():
    def games(table):
        return [opened(table._written_recipe()).screen.seat.game for _ in range(20)]

    anew = games(truc.play())
    assert len({game.deals[0] for game in anew}) > 15 and {game.ma for game in anew} == {0, 1}
    own = games(truc.play(played("3o 5c", seed=None)))
    assert {(game.deals, game.moves) for game in own} == {(own[0].deals, played("3o 5c").moves)}
    assert len({game.seed for game in own}) == 20


def test_no_other_kernel_gives_a_recipe_away():
    assert "recipe" not in json.dumps(truc.play(played())._repr_mimebundle_())


def test_every_stored_recipe_opens():
    paths = guided.CHECKOUT.glob("*.ipynb")
    cells = (cell for path in paths for cell in nbformat.read(path, as_version=4).cells)
    recipes = [running.recipe_of(out) for cell in cells for out in cell.get("outputs", ())]
    assert len([opened(recipe) for recipe in recipes if recipe]) > 10


def run(folder, *sources, tagged=None):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    if tagged is not None:
        cells[tagged].metadata.tags = [running.NEEDS_KERNEL]
    return running.run(folder / "mine.ipynb", nbformat.v4.new_notebook(cells=cells))


def test_only_screens_that_need_no_python_get_a_recipe(tmp_path):
    (tmp_path / "beside.py").write_text("def bot(view): return view.legal_actions[0]")
    notebook = run(
        tmp_path,
        "import ipywidgets, beside, truc_widget as truc; truc.language('ca'); truc.play()",
        "truc.play(truc.Game(), keep='named')",
        "truc.play(opponent=beside.bot)",
        "(watched := truc.play())",
        "(linked := truc.play())",
        "ipywidgets.VBox([truc.play()])",
        "truc.play()",
        "watched.observe(print); ipywidgets.dlink((linked, 'lang'), (ipywidgets.Text(), 'value'))",
        tagged=6,
    )
    first, named, *others = (running.recipe_of(cell.outputs[0]) for cell in notebook.cells)
    assert (first["lang"], first["keep"], named["keep"]) == ("ca", "mine/1", "named")
    assert "seed 44756014165" in named["game"]  # The same in every run.
    assert others == [None] * 6
