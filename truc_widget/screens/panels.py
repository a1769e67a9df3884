"""Sheets that open over the table."""

from ..engine import Card, Rules
from ..engine.cards import SUITS
from ..teaching.catalog import Catalog, language_names
from .screen import Scene, button, choice, face

RULE_TOPICS = ("aim", "tricks", "ties", "truc", "retruc", "concede", "keys")


def panel(words: Catalog, title: str, sections: list[Scene]) -> Scene:
    """Each section has a `title`, and any of `text`, `cards` and `buttons`."""
    close = button(words.say("page.close"), "panel", key="Escape", icon="close")
    return {"title": title, "sections": sections, "close": close}


def language_choice(words: Catalog) -> Scene:
    return choice(words.say("options.language"), "language", language_names(), words.lang)


def rules_panel(words: Catalog, rules: Rules) -> Scene:
    cards = [Card(rank, SUITS[place % len(SUITS)]) for place, rank in enumerate(rules.ranking)]
    sections: list[Scene] = [
        {"title": words.say(f"rules.{topic}.title"), "text": words.say(f"rules.{topic}")}
        for topic in ("ranking", *RULE_TOPICS)
    ]
    sections[0]["cards"] = [face(card, words) for card in cards]
    return panel(words, words.say("rules.title"), sections)
