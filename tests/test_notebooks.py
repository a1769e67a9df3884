"""What nbval cannot see: how the notebooks first look, and that each table shows its rule."""

from pathlib import Path

import nbformat
import pytest

import truc_widget as truc
from tests.games import act

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"

# What each "Try it" asks for, in order, with the rule that then ends the hand and the score.
TRIES = [
    ("3o 12c", "two_tricks", (1, 0)),
    ("7o 2c", "earliest_trick", (1, 0)),
    ("3o 7c", "earliest_trick", (1, 0)),
    ("3o 12c 5e", "three_ties", (1, 0)),
    ("truc 3o 3c", "two_tricks", (2, 0)),
    ("retruc 3o 2c", "two_tricks", (3, 0)),
    ("truc", "fold", (1, 0)),
    ("accept 2o 12c", "two_tricks", (12, 11)),
]


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.name)
def test_a_stored_notebook_has_outputs_and_no_dead_widget(path):
    cells = nbformat.read(path, as_version=4).cells
    kinds = {kind for cell in cells for out in cell.get("outputs", ()) for kind in out["data"]}
    assert kinds == {"text/plain", "text/html"}, "Run docs/refresh_notebooks.py"


def test_each_table_of_the_first_notebook_shows_its_rule(monkeypatch):
    tables, play, names = [], truc.play, {}
    monkeypatch.setattr(truc, "play", lambda *game, **rest: tables.append(play(*game, **rest)))
    for cell in nbformat.read(NOTEBOOKS / "01-rules.ipynb", as_version=4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    for table, (moves, rule, score) in zip(tables[:-1], TRIES, strict=True):
        act(table, *moves.split())
        assert (table.game.events[-2].rule, table.game.score) == (rule, score)
