"""An adviser's sentences, and the names of the moves and opponents in them."""

from typing import Any, NamedTuple

from ...engine import Action, Card, Say
from ...players import Player
from ...players.roster import Character
from ...words.catalog import Catalog, Mention
from ..explanations.signals import claim
from ..explanations.voice import Voice


class Points(int):
    """A fact that reads "2 points"."""


class Remark(NamedTuple):
    """A sentence as a key and its facts, so that it can be checked before it is worded."""

    topic: str
    key: str
    facts: dict[str, Any]

    def said(self, voice: Voice, name: str = "") -> str:
        """`name` is the opponent whom its guesses are about."""
        words, rules, fields = voice.words, voice.rules, self.facts | {"name": name}
        for field, fact in self.facts.items():
            if isinstance(fact, Remark):
                fields[field] = fact.said(voice, name)
            elif isinstance(fact, Points):
                fields[field] = words.say("coach.points", count=int(fact))
            elif field == "instead":
                fields[field] = move_name(fact, voice)
            elif field == "sign":
                fields["claim"] = claim(rules, fact, words)
        return voice.say(f"{self.topic}.{self.key}", **fields)


def reason(key: str, **facts: Any) -> Remark:
    """A sentence that rests on the solution."""
    return Remark("reason", key, facts)


def estimate(key: str, **facts: Any) -> Remark:
    """A sentence that rests on samples."""
    return Remark("estimate", key, facts)


def move_name(action: Action, words: Catalog | Voice) -> str:
    """A move as a label, such as "Play the 7". A `Voice` gives its own game's words."""
    if isinstance(action, Card):
        return words.say("move.card", card=action)
    if action in (Say.ACCEPT, Say.FOLD, Say.CONCEDE):
        return words.say(f"title.{action}", button=words.say(f"say.{action}"))
    return words.say("title.call", call=action)


def opponent_name(opponent: Player | None, words: Catalog) -> Mention:
    """Whom figures and guesses are about: one whose habits are known, or else a good player."""
    if not (isinstance(opponent, Character) and opponent.readable):
        return Mention(words.say("basis.best_play"))
    return Mention(words.say(f"{'player' if opponent.persona else 'basis'}.{opponent.id}"))
