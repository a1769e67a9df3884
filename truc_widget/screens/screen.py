"""What every screen is, and the parts that scenes share."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from ..engine import Card
from ..teaching.catalog import Catalog

Scene = dict[str, Any]


class Intent(NamedTuple):
    """What the page asks for. It comes from outside, so a screen checks `value` before use."""

    do: str
    value: str = ""


class Screen(Protocol):
    def scene(self, words: Catalog) -> Scene:
        """All that the page shows, as plain JSON. `kind` names the module that draws it."""

    def handle(self, intent: Intent) -> "Screen | None":
        """Act on an intent. A screen that is returned takes this one's place."""

    def summary(self, words: Catalog) -> str:
        """A stable sentence for where the screen cannot be drawn."""


def button(label: str, do: str, value: object = "", **more: object) -> Scene:
    """A control. `more` may hold a `note`, `tone`, `icon`, `key`, `action`, `off` or `on`."""
    return {"label": label, "do": do, "value": str(value), **more}


def continue_button(label: str, **more: object) -> Scene:
    return button(label, "continue", **{"action": "continue", "tone": "main", **more})


def face(card: Card | None, words: Catalog) -> Scene:
    """A card as the page draws and speaks it. None is face down."""
    if card is None:
        return {"card": "back", "label": words.say("card.back")}
    return {"card": str(card), "label": words.say("card.spoken", card=card)}


def choice(title: str, do: str, options: Mapping[str, str], chosen: str) -> Scene:
    """A titled row of buttons, by value and label, of which one is on."""
    buttons = [button(label, do, value, on=value == chosen) for value, label in options.items()]
    return {"title": title, "buttons": buttons}
