"""An adviser's sentences, and the names of the moves and opponents in them."""

from enum import Enum, auto
from typing import Any, NamedTuple

from ...engine import Action, Card, Say
from ...players.roster import Character
from ...words.catalog import Catalog, Mention
from ..explanations.signals import claim
from ..explanations.voice import Voice


class Points(int):
    """A fact that reads "2 points", "1 long" or "the whole game"."""

    def said(self, voice: Voice) -> str:
        if voice.rules.stakes_the_game(self):
            return voice.say("coach.whole_game")
        return f"{voice.rules.amount(self).in_words(voice.words):points}"


class Role(Enum):
    """What a sentence does, for code that chooses among sentences or tallies mistakes."""

    GROUND = auto()  # It backs up the reason with a sign, a trick or a card.
    RISK = auto()  # It warns that the game is at stake.
    ILL_TIMED = auto()  # The call is sound, but not yet.
    MISSED_CALL = auto()
    MISSED_ENVIT = auto()
    MISSED_DODGE = auto()  # Conceding would have dodged an envit.


class Remark(NamedTuple):
    """A sentence as a key and its facts, so that it can be checked before it is worded."""

    topic: str
    key: str
    facts: dict[str, Any]
    role: Role | None = None

    def said(self, voice: Voice, name: str = "") -> str:
        """`name` is the opponent whom its guesses are about."""
        words, rules, fields = voice.words, voice.rules, self.facts | {"name": name}
        key = f"{self.topic}.{self.key}"
        for field, fact in self.facts.items():
            if isinstance(fact, Remark):
                fields[field] = fact.said(voice, name)
            elif isinstance(fact, Points):
                fields[field] = fact.said(voice)
                if rules.stakes_the_game(fact):
                    key = words.narrowed(key, "whole_game")
            elif field == "instead":
                fields[field] = move_name(fact, voice)
            elif field == "sign":
                fields["claim"] = claim(rules, fact, words)
        return voice.say(key, **fields)


def reason(key: str, role: Role | None = None, /, **facts: Any) -> Remark:
    """A sentence that rests on the solution."""
    return Remark("reason", key, facts, role)


def estimate(key: str, role: Role | None = None, /, **facts: Any) -> Remark:
    """A sentence that rests on samples."""
    return Remark("estimate", key, facts, role)


def hedged(key: str, estimated: bool) -> str:
    """The key of a message about a grade or a chance. An estimate says that it is one."""
    return f"{key}.estimated" if estimated else key


def move_name(action: Action, voice: Voice) -> str:
    """A move as a label, such as "Play the 7"."""
    if isinstance(action, Card):
        return voice.say("move.card", card=action)
    if action in (Say.ACCEPT, Say.FOLD, Say.CONCEDE):
        return voice.say(f"title.{action}", button=voice.say(f"say.{action}"))
    return voice.say("title.call", call=action)


def opponent_name(opponent: Character | None, words: Catalog) -> Mention:
    """Whom figures and guesses are about: one whose habits are known, or else a good player."""
    if opponent is None:
        return Mention(words.say("basis.best_play"))
    return Mention(words.say(f"{'player' if opponent.persona else 'basis'}.{opponent.id}"))
