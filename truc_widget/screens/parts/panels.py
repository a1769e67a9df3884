"""Panels that open over a screen."""

from ...engine import Rules
from ...players.pocket.card import POCKET_RULES, PocketRule, has_pocket_card
from ...teaching.explanations.house_rules import house_line
from ...teaching.explanations.pocket_card import key_card_table, pocket_topic
from ...teaching.explanations.rule_book import RuleBook, Topic, example_cards
from ...teaching.explanations.rule_sheet import sheet
from ...words.catalog import Catalog, language_names
from ..scenes.intents import Do
from ..scenes.parts import Button, Captioned, Panel, Section
from .controls import button, choice, face


def panel(words: Catalog, title: str, sections: list[Section], look: str = "") -> Panel:
    close = button(words.say("page.close"), Do.SHOW_PANEL, key="Escape", icon="close")
    return {"title": title, "sections": sections, "close": close, "look": look}


def language_choice(words: Catalog) -> Section:
    return choice(words.say("options.language"), Do.SET_LANGUAGE, language_names(), words.lang)


def language_panel(words: Catalog) -> Panel:
    return panel(words, words.say("options.language"), [language_choice(words)])


def rules_panel(words: Catalog, rules: Rules) -> Panel:
    book = RuleBook(rules, words)
    cards = [face(card, words) for card in example_cards(rules)]
    sections: list[Section] = [{**_section(book.ranking()), "cards": cards}]
    if changes := house_line(rules, words):
        sections.insert(0, {"title": "", "text": changes})
    sections += map(_section, book.play())
    if rules.signals:
        faces: list[Captioned] = [
            {"portrait": f"person-{sign}", "label": name, "note": claim}
            for sign, name, claim in book.gestures()
        ]
        sections.append({**_section(book.signals(on_screen=True)), "faces": faces})
    sections += map(_section, book.asides())
    if has_pocket_card(rules):
        show = button(words.say("pocket.title"), Do.SHOW_PANEL, "pocket")
        sections.append(
            {"title": words.say("pocket.cafe"), "buttons": [show, _print(rules, words)]}
        )
    else:
        sections.append({"title": words.say("book.sheet.title"), "buttons": [_print(rules, words)]})
    return panel(words, book.title(), [*sections, _section(book.keys())], look="rules")


def _section(topic: Topic) -> Section:
    return {"title": topic.title, "text": topic.text}


def pocket_panel(words: Catalog, back: Button | None = None) -> Panel:
    """`back` is the way out, for a card that was not opened from the rules."""
    back = back or button(words.say("pocket.back"), Do.SHOW_PANEL, "rules", icon="back")
    heads, rows = key_card_table(words)
    about: Section = {
        "title": words.say("pocket.cafe"),
        "text": words.say("pocket.about"),
        "buttons": [_print(POCKET_RULES, words), back],
    }
    table: Section = {
        "title": words.say("pocket.table"),
        "text": words.say("pocket.legend"),
        "figures": {"heads": heads, "rows": rows},
    }
    rules = (_section(pocket_topic(rule, words)) for rule in PocketRule)
    return panel(words, words.say("pocket.title"), [about, *rules, table], look="pocket")


def _print(rules: Rules, words: Catalog) -> Button:
    if has_pocket_card(rules):
        label, file = "pocket.print", "rule-sheet.html"
    else:
        label, file = "book.sheet.print", f"rule-sheet-{rules.usual.id}.html"
    return button(words.say(label), Do.PRINT, sheet(rules, words), file=file)
