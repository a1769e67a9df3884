"""Signals in words: the gesture that is seen, and what it claims."""

from ...engine import Card, Rules
from ...engine.cards import SUITS
from ...engine.signals import Sign
from ...words.catalog import Catalog
from .voice import Voice


def claim(rules: Rules, sign: Sign, words: Catalog) -> str:
    """What a sign means, as short as "a 3". A call aloud gives what it asks for."""
    meaning, voice = rules.meaning(sign), Voice(words, rules=rules)
    if meaning is None:
        return words.say(f"claim.{sign}")
    if meaning.envit:
        return words.say("claim.envit", value=meaning.envit, envit=rules.envit_calls[0])
    if meaning.rung is None:
        return words.say("claim.nothing")
    if isinstance(meaning.rung, Card):
        return voice.say("claim.card", card=meaning.rung)
    # Where two aces have signs of their own, this one is for the others.
    kind = "plain" if rules.ranks.count(meaning.rung) > 1 else "rank"
    return words.say(f"claim.{kind}", card=Card(meaning.rung, SUITS[0]))
