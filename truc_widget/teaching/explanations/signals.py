"""Signals in words: the gesture that is seen, and what it claims."""

from collections.abc import Sequence

from ...engine import Card, Clause, Rules, View
from ...engine.claims import claims_by
from ...engine.events import Signalled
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
    return words.say(f"claim.{kind}", card=rules.pack.any_card(meaning.rung))


def is_repeat(event: Signalled, earlier: Sequence[Signalled]) -> bool:
    same = any((each.seat, each.sign) == (event.seat, event.sign) for each in earlier)
    return same and event.rule is Clause.GESTURE


def claim_made(event: Signalled, words: Catalog, view: View | None) -> str:
    """`view` is of the moment when it was made, and shows whether it claims one more card."""
    if view and event.rule is Clause.GESTURE:
        last = claims_by(view, event.seat)[-1]
        if last.times > 1 and isinstance(last.meaning.rung, int):
            return words.say("claim.another", card=event.rules.pack.any_card(last.meaning.rung))
    return claim(event.rules, event.sign, words)


def signal_fact(event: Signalled, voice: Voice, earlier: Sequence[Signalled] = ()) -> str:
    """The gesture itself, for whoever cannot see the face that makes it."""
    partner = voice.name(event.rules.side_from(event.seat)[-1])
    if event.rule is Clause.ALOUD:
        said = voice.say(f"sign.name.{event.sign}")
        return voice.about(event.seat, "event.aloud", partner=partner, said=said)
    gesture = voice.say(f"sign.seen.{event.sign}")
    if is_repeat(event, earlier):
        gesture = voice.say("sign.again", gesture=gesture)
    return voice.about(event.seat, "event.gesture", partner=partner, gesture=gesture)


def signal_why(event: Signalled, voice: Voice, view: View | None = None) -> str:
    """Of a hand's signals, only the first from someone else comes with a warning."""
    why = voice.say(f"why.{event.rule}", claim=claim_made(event, voice.words, view))
    earlier = view.signals[:-1] if view else ()
    first = event.seat != voice.you and all(each.seat == voice.you for each in earlier)
    return f"{why} {voice.say('why.may_be_false')}" if first else why
