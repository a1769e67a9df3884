"""Imports run one way, and the heavy ones wait until they are needed."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import truc_widget as truc

PACKAGE = Path(truc.__file__).parent
LAYERS = [
    *("hosting", "widgets", "screens", "teaching", "players"),
    *("solver", "strategy", "art", "engine"),
]
PRESENT = sorted(path.parent.name for path in PACKAGE.glob("*/__init__.py"))


def imports(layer):
    """`(file, dotted name as a list)` for every import in a layer, inside functions too."""
    for path in (PACKAGE / layer).rglob("*.py"):
        package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from ((path.name, [*module.split("."), alias.name]) for alias in node.names)


@pytest.mark.parametrize("layer", PRESENT)
def test_a_layer_imports_only_those_below_it(layer):
    allowed = {layer} | set(LAYERS[LAYERS.index(layer) :]) - {"solver"}
    for file, name in imports(layer):
        if name[0] == "truc_widget" and layer != "hosting":
            assert name[1:] and name[1] in allowed, f"{file} imports {name}"
        if name[0] in {"anywidget", "ipywidgets"}:
            assert layer == "widgets", f"{file} imports {name}"


def test_the_engine_needs_only_the_standard_library():
    assert {name[0] for _, name in imports("engine")} <= {"truc_widget", *sys.stdlib_module_names}


def test_a_script_that_plays_and_explains_loads_nothing_heavy():
    script = (
        "import sys, truc_widget as truc; game = truc.Game(seed=7);"
        "truc.player('random')(game.view(game.turn)); truc.explain(game.events[0]);"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "truc_widget.engine" in loaded
    assert not {"anywidget", "ipywidgets", "IPython", "numpy"} & set(loaded)


def test_every_public_name_exists():
    assert all(getattr(truc, name) for name in truc.__all__)
