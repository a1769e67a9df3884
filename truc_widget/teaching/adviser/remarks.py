"""Moves by name, in the words of their buttons."""

from ...engine import Action, Card, Say
from ...words.catalog import Catalog
from ..explanations.voice import Voice


def move_name(action: Action, words: Catalog | Voice) -> str:
    """A move as a label, such as "Play the 7". A `Voice` gives its own game's words."""
    if isinstance(action, Card):
        return words.say("move.card", card=action)
    if action in (Say.ACCEPT, Say.FOLD, Say.CONCEDE):
        return words.say(f"title.{action}", button=words.say(f"say.{action}"))
    return words.say("title.call", call=action)
