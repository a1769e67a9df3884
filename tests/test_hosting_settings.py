"""What the servers print and leave alone, with no server running."""

import io
import os
import re
import runpy
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import Mock, patch

import nbformat
import pytest
import segno
from traitlets.config import Config

from truc_widget.cli.terminal import show_code
from truc_widget.hosting.voila.settings import prepare_page

ROOT = Path(__file__).parents[1]
URL = "http://192.168.1.20:8866/"
DARK, LIGHT = 1, 0
PALETTE = {"16": DARK, "231": LIGHT}
INKED_HALVES = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}


def seen(text, background):
    """What a camera sees of a terminal: two rows of points for each line."""
    rows = []
    ink, paper = 1 - background, background
    for line in text.splitlines():
        cells = []
        for code, character in re.findall(r"\033\[([\d;]+)m|(.)", line):
            match code.split(";"):
                case ["0"]:
                    ink, paper = 1 - background, background
                case ["38", "5", colour]:
                    ink = PALETTE[colour]
                case ["48", "5", colour]:
                    paper = PALETTE[colour]
                case _:
                    cells.append([ink if half else paper for half in INKED_HALVES[character]])
        rows += zip(*cells, strict=True)
    assert paper == background, "The colours run on after the code."
    return rows


@pytest.mark.parametrize("background", [DARK, LIGHT])
@pytest.mark.parametrize(("encoding", "scale"), [("utf-8", 1), ("ascii", 2)])
def test_the_terminals_code_is_dark_on_light_in_any_theme(background, encoding, scale):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding=encoding)) as terminal:
        show_code(URL)
    terminal.seek(0)
    code = list(segno.make(URL, micro=False).matrix_iter(scale=scale))
    assert seen(terminal.read(), background)[: len(code)] == code


@pytest.mark.parametrize(
    ("path", "linked"), [("notebooks/write-your-own.ipynb", True), ("chapters/mine.ipynb", False)]
)
def test_on_binder_a_copy_has_no_links_to_its_old_neighbours(path, linked):
    notebook = nbformat.read(ROOT / "notebooks/write-your-own.ipynb", as_version=4)
    request = Mock(query_arguments={}, headers={}, host="localhost", protocol="http")
    handler = Mock(notebook_path=[], path_args=[path], request=request)
    prepare_page(handler, notebook, "")
    assert any(".ipynb)" in cell.source for cell in notebook.cells) is linked


def test_binder_keeps_its_own_culling():
    culling = {"cull_idle_timeout": 600, "cull_interval": 60, "cull_connected": True}
    config = Config(MappingKernelManager=dict(culling))
    config.ServerApp.shutdown_no_activity_timeout = 600
    with patch.dict(os.environ):
        runpy.run_path(ROOT / "binder/jupyter_server_config.py", {"get_config": lambda: config})
    assert config.VoilaConfiguration.template == "truc"
    assert config.ServerApp.jpserver_extensions.get_value({}) == {"truc_widget.hosting.live": True}
    assert {k: v for k, v in config.MappingKernelManager.items() if "cull" in k} == culling
    assert config.ServerApp.shutdown_no_activity_timeout == 600
