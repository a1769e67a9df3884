"""Users' copies of release 0.1.0's notebooks, run from top to bottom."""

import shutil
from pathlib import Path

import pytest

from truc_widget.hosting.book.running import run
from truc_widget.hosting.guided import CHECKOUT

RELEASED = Path(__file__).parents[1] / "samples/release-2/notebooks"
# The copies of a wheel's keep that release's pictures. In a clone they lie beside today's.
COPIES = [
    *((path.stem, "wheel") for path in sorted(RELEASED.glob("*.ipynb.txt"))),
    *((name, "clone") for name in ("05-cafe-wisdom.ipynb", "08-how-it-was-solved.ipynb")),
]


@pytest.mark.parametrize(("name", "made_by"), COPIES)
def test_a_copy_of_a_released_notebook_runs(name, made_by, tmp_path):
    pictures = RELEASED / "pictures.py.txt" if made_by == "wheel" else CHECKOUT / "pictures.py"
    shutil.copy(pictures, tmp_path / "pictures.py")
    notebook = run(Path(shutil.copy(RELEASED / f"{name}.txt", tmp_path / name)))
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert code[-1].outputs and all(cell.execution_count for cell in code)
