"""Errors in plain words. A refused move is told in its own game's words, with its cards."""

from ...engine import CATALAN, Rules, Say, TrucError, View
from ...engine.errors import Phrase
from ...words.catalog import Catalog
from .voice import Voice


def tell_error(error: TrucError, words: Catalog, *, on_screen: bool = True) -> str:
    """On a screen, an error leaves out what only a programmer can use, such as ids."""
    key, facts = f"error.{error.wording}", dict(error.facts)
    if on_screen and words.has(f"{key}.on_screen"):
        key += ".on_screen"
    if facts.get("seats") == 4 and words.has(f"{key}.four"):  # It may know no more of the rules.
        key += ".four"
    rules, view = facts.get("rules"), facts.get("view")
    voice = Voice(words, rules=rules if isinstance(rules, Rules) else CATALAN)
    known = _of_rules(voice.rules) | (_of_view(view, voice) if isinstance(view, View) else {})
    message = voice.say(key, **known | {name: _worded(fact, words) for name, fact in facts.items()})
    if error.line is None:
        return message
    return words.say("error.on_line", line=error.line, message=message)


def _worded(fact: object, words: Catalog) -> object:
    if isinstance(fact, TrucError):  # As when a lesson file holds a bad card.
        return tell_error(fact, words)
    return words.say(fact.key, **fact.fields) if isinstance(fact, Phrase) else fact


def _of_rules(rules: Rules) -> dict[str, object]:
    first = rules.customs.calls[0]
    return {"says": ", ".join(rules.says), "first": first, "score": rules.target - 1}


def _of_view(view: View, voice: Voice) -> dict[str, object]:
    hand, actions = view.hand, view.legal_actions
    envit = view.rules.customs.envit
    allowed = (
        [voice.say(f"call.{call}") for call in envit.next_calls(hand.envit.calls)] if envit else []
    )
    if view.open_call and Say.ACCEPT in actions:
        allowed += [voice.terms["yes"], voice.terms["no"]]
    return {
        "call": view.open_call,
        "stake": hand.stake,
        "asked": hand.next_stake,
        "best": next(iter(hand.playable(view.cards)), None),
        "played": next(iter(hand.played(view.seat)), None),
        "allowed": ", ".join(each.capitalize() for each in allowed),
    }
