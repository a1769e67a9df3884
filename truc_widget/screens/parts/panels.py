"""Panels that open over a screen."""

from ...engine import CATALAN, Rules
from ...players.pocket.card import PocketRule
from ...teaching.explanations.family_book import FamilyBook
from ...teaching.explanations.family_sheet import family_sheet
from ...teaching.explanations.pocket_card import key_card_table, pocket_topic
from ...teaching.explanations.rule_book import Topic, example_cards, rule_topics, rules_title
from ...teaching.explanations.rule_sheet import sheet
from ...words.catalog import Catalog, language_names
from ..scenes.intents import Do
from ..scenes.parts import Button, Captioned, Panel, Section
from .controls import button, choice, face


def panel(words: Catalog, title: str, sections: list[Section]) -> Panel:
    close = button(words.say("page.close"), Do.SHOW_PANEL, key="Escape", icon="close")
    return {"title": title, "sections": sections, "close": close}


def language_choice(words: Catalog) -> Section:
    return choice(words.say("options.language"), Do.SET_LANGUAGE, language_names(), words.lang)


def language_panel(words: Catalog) -> Panel:
    return panel(words, words.say("options.language"), [language_choice(words)])


def rules_panel(words: Catalog, rules: Rules) -> Panel:
    if rules.customs != CATALAN.customs:
        return _family_panel(words, rules)
    order, *others = rule_topics(rules, words)
    sections = [_ranking(order, rules, words), *map(_section, others)]
    if rules == CATALAN:
        show = button(words.say("pocket.title"), Do.SHOW_PANEL, "pocket")
        sections.append({"title": words.say("pocket.cafe"), "buttons": [show, _print(words)]})
    sections.append({"title": words.say("rules.keys.title"), "text": words.say("rules.keys")})
    return panel(words, rules_title(rules, words), sections)


def _family_panel(words: Catalog, rules: Rules) -> Panel:
    book = FamilyBook(rules, words)
    sections = [_ranking(book.ranking(), rules, words), *map(_section, book.play())]
    if rules.signals:
        faces: list[Captioned] = [
            {"portrait": f"person-{sign}", "label": name, "note": claim}
            for sign, name, claim in book.gestures()
        ]
        sections.append({**_section(book.signals(on_screen=True)), "faces": faces})
    label, file = words.say("book.sheet.print"), f"rule-sheet-{rules.id.partition('_')[0]}.html"
    printing = button(label, Do.PRINT, family_sheet(rules, words), file=file)
    sections += map(_section, (*book.asides(), book.keys()))
    sections.append({"title": words.say("book.sheet.title"), "buttons": [printing]})
    return {**panel(words, book.title(), sections), "look": "family"}


def _section(topic: Topic) -> Section:
    return {"title": topic.title, "text": topic.text}


def _ranking(order: Topic, rules: Rules, words: Catalog) -> Section:
    return {**_section(order), "cards": [face(card, words) for card in example_cards(rules)]}


def pocket_panel(words: Catalog, back: Button | None = None) -> Panel:
    """`back` is the way out, for a card that was not opened from the rules."""
    back = back or button(words.say("pocket.back"), Do.SHOW_PANEL, "rules", icon="back")
    heads, rows = key_card_table(words)
    sections: list[Section] = [
        {
            "title": words.say("pocket.cafe"),
            "text": words.say("pocket.about"),
            "buttons": [_print(words), back],
        }
    ]
    for rule in PocketRule:
        title, text = pocket_topic(rule, words)
        sections.append({"title": title, "text": text})
    sections.append(
        {
            "title": words.say("pocket.table"),
            "text": words.say("pocket.legend"),
            "figures": {"heads": heads, "rows": rows},
        }
    )
    return {**panel(words, words.say("pocket.title"), sections), "look": "pocket"}


def _print(words: Catalog) -> Button:
    return button(words.say("pocket.print"), Do.PRINT, sheet(words), file="rule-sheet.html")
