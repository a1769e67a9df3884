"""The panel that offers each game of the family."""

from collections.abc import Callable
from itertools import groupby

from ...engine import Rules
from ...engine.rules import RULE_SETS
from ...teaching.explanations.rule_book import example_cards, game_name
from ...words.catalog import Catalog
from ..scenes.parts import Button, Panel, Section
from .controls import face
from .panels import panel

GAMES_PANEL = "games"
_SHOWN = 5  # Of a game's strongest cards.


def games_panel(
    words: Catalog, choose: Callable[[str, Rules], Button], learn: Button | None = None
) -> Panel:
    """`choose` makes the button, with this label, that starts a game by these rules."""
    sections: list[Section] = []
    for name, forms in groupby(RULE_SETS.values(), key=lambda rules: rules.customs.name):
        most_first = sorted(forms, key=lambda rules: -rules.seats)
        sections.append(
            {
                "title": game_name(most_first[0], words),
                "cards": [face(card, words) for card in example_cards(most_first[0])[:_SHOWN]],
                "text": words.say(f"game.about.{name}"),
                "buttons": [choose(words.say(f"games.for.{r.seats}"), r) for r in most_first],
            }
        )
    sections.append(sections.pop(0))  # Whoever opens this knows the first already.
    if learn:
        title, text = words.say("games.learn.title"), words.say("games.learn.text")
        sections.append({"title": title, "text": text, "buttons": [learn]})
    return panel(words, words.say("games.choose"), sections, look="games")
