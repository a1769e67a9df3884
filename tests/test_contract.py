"""The contract with the page: its declared types are Python's, and every button does something."""

import random
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

import pytest

import truc_widget as truc
from tests.games import controls, obliging, played, send
from tests.visitor import Tab
from truc_widget import screens
from truc_widget.screens.scenes.intents import DONE_BY_THE_PAGE, Do
from truc_widget.screens.screen import Handles
from truc_widget.web.declarations import FILE, declarations


def test_the_pages_declarations_are_up_to_date():
    assert FILE.read_text("utf-8") == declarations(), "python -m truc_widget.web.declarations"


def family(cls):
    return {cls}.union(*map(family, cls.__subclasses__()))


@cache
def kinds():
    """Of all that handles intents, though much of it is imported only on first use."""
    for module in walk_packages(screens.__path__, "truc_widget.screens."):
        import_module(module.name)
    return family(Handles)


def test_every_intent_has_a_handler():
    assert {do for kind in kinds() for do in kind.handlers} == set(Do) - DONE_BY_THE_PAGE


def test_no_handler_is_overridden():
    for kind in kinds():
        for base in kinds() & set(kind.__mro__):
            for do, name in base.handlers.items():
                assert getattr(kind, kind.handlers[do]) is getattr(base, name), (kind, do)


@pytest.mark.parametrize(
    "query",
    [
        *("", "mode=explore", "mode=review", "mode=learn", "lesson=ties", "lesson=ladder/1"),
        *("seed=1&opponent=human", "seed=2&opponent=quim", "lesson=practice/calls"),
        "mode=review&tab=progress",
    ],
)
def test_every_button_on_a_random_walk_is_handled_by_its_screen(query):
    tab, luck = Tab(query), random.Random(0)
    if "quim" in query:
        tab.play_out().send("review")
    for _ in range(80):
        session, screen = tab.session, tab.screen
        assert all(session.takes(c["do"]) or c["do"] in DONE_BY_THE_PAGE for c in controls(screen))
        offered = controls(screen.get("panel") or tab.scene["screen"])
        control = luck.choice([c for c in offered if c["do"] not in DONE_BY_THE_PAGE])
        tab.send(control["do"], control["value"])
        assert "Something went wrong" not in (tab.scene["problem"] or "")


@pytest.mark.parametrize("intent", ["atc", "rank"])
def test_an_intent_that_means_nothing_here_is_refused(intent):
    table = truc.play(played(), opponent=obliging)
    send(table, intent, "3o")
    assert intent in table.scene["problem"] and table.game == played()
