"""Nothing above the engine asks which game it is. It asks what the rules have."""

import ast
from pathlib import Path

import pytest

import truc_widget as truc
from truc_widget.engine.rules import RULE_SETS

PACKAGE = Path(truc.__file__).parent
CONSTANTS = {"CATALAN", "DUEL", "FAMILY"}
NAMES = {name for rules in RULE_SETS.values() for name in (rules.id, rules.customs.name)}


def names_a_game(node):
    return (
        (isinstance(node, ast.Name) and node.id in CONSTANTS)
        or (isinstance(node, ast.Constant) and node.value in NAMES)
        or (isinstance(node, ast.Attribute) and ast.unparse(node).endswith("customs.name"))
    )


def questions(source):
    """Each test that names a game. To start from one, as a default does, is no question."""
    for node in ast.walk(ast.parse(source)):
        is_test = isinstance(node, ast.Compare | ast.MatchValue) or (
            isinstance(node, ast.Call) and ast.unparse(node.func).endswith(".startswith")
        )
        if is_test and any(map(names_a_game, ast.walk(node))):
            yield ast.unparse(node)


def test_no_module_above_the_engine_tests_for_a_game():
    paths = set(PACKAGE.rglob("*.py")) - set((PACKAGE / "engine").rglob("*.py"))
    found = [(path.name, each) for path in paths for each in questions(path.read_text("utf-8"))]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        "rules.ranking != CATALAN.ranking",
        "view.rules.customs is not DUEL",
        "saved.rules in ('truco-2', 'truco-4')",
        "rules.customs.name == part",
        "rules.id.startswith('cafe')",
        "match rules.id:\n case 'catalan': pass",
    ],
)
def test_each_way_to_ask_is_noticed(source):
    assert list(questions(source))
