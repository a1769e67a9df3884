"""The drawings that a scene brings with it. A page has only the Spanish cards of its own."""

import json
import re

from ...art.deck import french_sprite
from ...engine.cards import FRENCH, Pack

_CARDS = {str(card): card for card in FRENCH.cards}
# Any part of any scene may name a card, and searching its text is quicker than walking it.
_SHORT_TEXT = re.compile(r'"(\d\d?[a-z])"')


def drawings_for(shown: object, only_pack: Pack | None, lang: str) -> str:
    """With every scene, since a page may have been reloaded or have missed the one before."""
    if only_pack not in (None, FRENCH):
        return ""
    named = _CARDS.keys() & _SHORT_TEXT.findall(json.dumps(shown))
    cards = tuple(_CARDS[name] for name in sorted(named))
    # Each double quote would be escaped on its way.
    return french_sprite(cards, lang).replace('"', "'") if cards else ""
