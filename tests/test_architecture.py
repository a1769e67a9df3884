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
    *("solver", "strategy", "art", "engine", "words"),
]
IMPORTERS = ("import_module", "__import__")
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imported_by(module):
    """The dotted name of every import in a module: inside functions too, and by its name."""
    path = MODULES[module]
    package = ".".join(path.relative_to(PACKAGE.parent).parent.parts)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield name if (name := f"{source}.{alias.name}") in MODULES else source
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(IMPORTERS):
            match node.args[0]:
                case ast.Constant(name):
                    yield resolve_name(name, package)
                case _:
                    # Its lazy names are imported for type checkers too, where they are seen.
                    assert module == "truc_widget", f"{module} hides what it imports"


def imports(layer):
    """`(module, dotted name as a list)` for every import in a layer."""
    for module in MODULES:
        if module.split(".")[1:2] == [layer]:
            yield from ((module, name.split(".")) for name in imported_by(module))


def test_every_part_has_its_place_in_the_order():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} - {"notebooks"} == {*LAYERS}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_below_it(layer):
    allowed = set(LAYERS[LAYERS.index(layer) :])
    if layer not in ("cli", "solver"):
        allowed -= {"solver"}
    if layer == "match":
        allowed -= {"words", "teaching"}
    for module, name in imports(layer):
        is_in_no_language = name[1:3] == ["words", "names"]
        if name[0] == "truc_widget" and name[1:] and not is_in_no_language:
            assert name[1] in allowed, f"{module} imports {name}"
        if name[0] in {"anywidget", "ipywidgets"}:
            assert layer == "widgets", f"{module} imports {name}"


def test_no_imports_run_in_a_circle():
    graph = {module: set(imported_by(module)) & MODULES.keys() for module in MODULES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_a_circle_cannot_hide_in_a_function_or_a_string(tmp_path, monkeypatch):
    path = tmp_path / "truc_widget" / "engine" / "sly.py"
    path.parent.mkdir(parents=True)
    path.write_text("def late():\n from .. import players\n import_module('..art', __package__)")
    monkeypatch.setitem(MODULES, "sly", path)
    monkeypatch.setitem(globals(), "PACKAGE", tmp_path / "truc_widget")
    assert set(imported_by("sly")) == {"truc_widget.players", "truc_widget.art"}


def test_the_package_only_gathers_its_public_names():
    """It sets nothing on what it imports."""
    nodes = ast.walk(ast.parse(MODULES["truc_widget"].read_text("utf-8")))
    assert not [n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)]


def test_the_engine_imports_no_other_package():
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
