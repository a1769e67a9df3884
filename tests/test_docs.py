"""The manual's examples are true."""

import doctest
import inspect
import re
from pathlib import Path

import pytest

import truc_widget as truc

DOCS = Path(__file__).parents[1] / "docs"
PAGES = {path.name: path.read_text("utf-8") for path in sorted(DOCS.glob("*.md"))}


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if ">>> " in text])
def test_the_examples_run(name):
    options = {"module_relative": False, "optionflags": doctest.ELLIPSIS, "encoding": "utf-8"}
    assert doctest.testfile(str(DOCS / name), **options).failed == 0


def test_every_public_name_is_documented():
    """A function with its arguments, and anything else in code of its own."""
    page = PAGES["api.md"]
    for name in truc.__all__:
        member = getattr(truc, name)
        if not inspect.isfunction(member):
            assert re.search(rf"`(truc\.)?{name}[`(]", page), name
            continue
        calls = re.findall(rf"`truc\.{name}\((.*?)\)`", page)
        listed = [re.findall(r"(?:^|, )(\w+)", call) for call in calls]
        assert list(inspect.signature(member).parameters) in listed, name


def test_the_written_games_read():
    written = re.findall(r"```text\n(.*?)```", PAGES["game-text.md"], re.DOTALL)
    assert [truc.Game.from_text(text).score for text in written] == [(5, 7), (0, 2), (1, 0)]
