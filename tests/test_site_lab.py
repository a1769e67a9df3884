"""`truc site --lab`, up to where JupyterLite is built. The rest is in `tests/platforms/`."""

import sys

import nbformat
import pytest

from truc_widget import TrucError
from truc_widget.hosting.book.chapters import own_chapters
from truc_widget.hosting.book.editable import editable
from truc_widget.hosting.site import build


def test_without_the_extra_the_build_says_what_to_install_before_any_work(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    with pytest.raises(TrucError, match=r"pip install .*\[lab\]"):
        build(tmp_path / "site", notebooks=tmp_path / "not even read", lab=True)
    assert not (tmp_path / "site").exists()


def test_a_notebook_takes_the_modules_that_it_imports_and_no_others(tmp_path):
    needed = {
        "deals.py": "",
        "words.py": "",
        "bots/__init__.py": "from .shared import luck",
        "bots/shared.py": "",
        "bots/bold.py": "from . import habits",
        "bots/habits.py": "",
        "bots/shy.py": "",
    }
    (tmp_path / "bots").mkdir()
    for name, source in {**needed, "answers.py": "", "bots/winner.py": ""}.items():
        (tmp_path / name).write_text(source)
    code = "import math as m, deals; import words\nfrom bots import (\n    bold as b,\n    shy,\n)"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    nbformat.write(notebook, tmp_path / "ours.ipynb")
    assert set(editable(own_chapters(tmp_path), {})) == {"ours.ipynb", *needed}
