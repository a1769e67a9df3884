"""Imports run one way, and the heavy ones wait until they are needed."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import truc_widget as truc

PACKAGE = Path(truc.__file__).parent
LAYERS = [
    *("cli", "hosting", "widgets", "web", "screens", "match", "teaching", "players"),
    *("solver", "strategy", "words", "art", "engine"),
]
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.glob("*/**/*.py")
}


def imported_by(module):
    """The dotted name of every import in a module, inside functions too."""
    path = MODULES[module]
    package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield name if (name := f"{source}.{alias.name}") in MODULES else source


def imports(layer):
    """`(module, dotted name as a list)` for every import in a layer."""
    for module in MODULES:
        if module.split(".")[1] == layer:
            yield from ((module, name.split(".")) for name in imported_by(module))


def test_every_part_has_its_place_in_the_order():
    assert {module.split(".")[1] for module in MODULES} - {"notebooks"} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_below_it(layer):
    allowed = set(LAYERS[LAYERS.index(layer) :])
    if layer not in ("cli", "solver"):
        allowed -= {"solver"}
    if layer == "match":
        allowed -= {"words", "teaching"}
    for module, name in imports(layer):
        if name[0] == "truc_widget" and name[1:]:
            assert name[1] in allowed, f"{module} imports {name}"
        if name[0] in {"anywidget", "ipywidgets"}:
            assert layer == "widgets", f"{module} imports {name}"


def test_no_imports_run_in_a_circle():
    graph = {module: set(imported_by(module)) & MODULES.keys() for module in MODULES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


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
