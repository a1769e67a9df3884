"""The pocket card is one press from the rules, and prints with them."""

import subprocess
import sys
from dataclasses import replace
from html import escape

import pytest

import truc_widget as truc
from tests.visitor import Tab, controls
from truc_widget.players.pocket.card import PocketRule, Standing
from truc_widget.screens.parts.panels import rules_panel
from truc_widget.teaching.explanations.pocket_card import rule_text
from truc_widget.words.catalog import catalog, languages


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("query", ["mode=learn", "mode=play&seed=1&opponent=pau"])
def test_the_rules_panel_shows_and_prints_the_card(query, lang):
    tab, words = Tab(f"{query}&lang={lang}").send("panel", "rules"), catalog(lang)
    offered = list(controls(tab.screen["panel"]))
    rules = [rule_text(rule, words) for rule in PocketRule]
    (printed,) = (control["value"] for control in offered if control["do"] == "print")
    assert all(escape(text) in printed for text in (*rules, words.say("book.ties.same_leader")))

    show = next(control for control in offered if control["value"] == "pocket")
    _, *shown, table = tab.send(show["do"], show["value"]).screen["panel"]["sections"]
    assert [section["text"] for section in shown] == rules
    assert len(table["figures"]["rows"]) == len(Standing)


def test_house_rules_have_a_sheet_but_no_card():
    panel = rules_panel(catalog(), replace(truc.CATALAN, target=6))
    printing, _ = controls(panel)
    assert "6 points" in printing["value"] and "<article>" not in printing["value"]


def test_the_sheet_needs_no_numpy():
    script = "import sys, truc_widget.teaching.explanations.rule_sheet; print(*sys.modules)"
    assert "numpy" not in subprocess.check_output([sys.executable, "-c", script], text=True).split()
