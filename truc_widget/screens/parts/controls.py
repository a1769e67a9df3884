"""Buttons, cards and messages."""

from collections.abc import Iterable, Mapping
from typing import Unpack

from ...engine import Card, TrucError
from ...words.catalog import Catalog
from ..scenes.intents import Do
from ..scenes.parts import Button, Face, Look, Message, NotedAnchor, Section


def button(label: str, do: Do, value: object = "", **look: Unpack[Look]) -> Button:
    return {"label": label, "do": do, "value": str(value), **look}


def continue_button(label: str, do: Do, tone: str = "main") -> Button:
    """Whatever it does, a script finds the way on under the one hook `continue`."""
    return button(label, do, action="continue", tone=tone)


def face(card: Card | None, words: Catalog) -> Face:
    """A card as the page draws and speaks it. None is face down."""
    if card is None:
        return {"card": "back", "label": words.say("card.back")}
    return {"card": str(card), "label": words.say("card.spoken", card=card)}


def choice(title: str, do: Do, options: Mapping[str, str], chosen: str, text: str = "") -> Section:
    """A titled row of buttons, by value and label, of which one is on."""
    buttons = [button(label, do, value, on=value == chosen) for value, label in options.items()]
    return {"title": title, "text": text, "buttons": buttons}


def note(title: str, *lines: str, buttons: Iterable[Button] = ()) -> Message:
    return {"tone": "note", "title": title, "lines": [*lines], "buttons": [*buttons]}


def not_allowed(refusal: TrucError, words: Catalog) -> Message:
    title = words.say("table.not_allowed")
    return {"tone": "refusal", "title": title, "lines": [refusal.in_words(words)]}


def book_link(address: str, words: Catalog) -> NotedAnchor | None:
    """`address` has `{lang}` in it, and is empty where there is no book."""
    if not address:
        return None
    href = address.format(lang=words.lang)
    return {"label": words.say("book.title"), "note": words.say("book.note"), "href": href}
