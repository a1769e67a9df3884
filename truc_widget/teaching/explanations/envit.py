"""The envit in words: how a hand is counted, and why a bet is worth what it is."""

from ...engine import Rules, View
from ...engine.events import EnvitCalled, EnvitPaid
from ...engine.rules.envit import PAIR_BONUS, Count, Envit
from ...words.catalog import Catalog
from .voice import Voice


def envit_of(rules: Rules) -> Envit:
    """For a game that is known to have one."""
    assert rules.customs.envit
    return rules.customs.envit


def count_sum(count: Count, rules: Rules) -> str:
    """Such as "20 + 7 + 5". A card that counts alone gives its number."""
    if len(count.cards) < 2:
        return str(count.value)
    numbers = sorted(map(envit_of(rules).number, count.cards), reverse=True)
    return " + ".join(map(str, (PAIR_BONUS, *numbers)))


def how_counted(count: Count, rules: Rules, words: Catalog) -> str:
    envit = envit_of(rules)
    wild = dict(envit.wild)
    cards = sorted(count.cards, key=lambda card: (card in wild, envit.number(card)), reverse=True)
    kinds = ("pair" if cards[1:] else "single", "wild", "both_wild")
    text = Voice(words, rules=rules).say(
        f"count.{kinds[sum(card in wild for card in cards)]}",
        one=cards[0],
        two=cards[-1],
        number=envit.number(cards[0]),
        sum=count_sum(count, rules).replace(" ", "\xa0"),
        value=count.value,
    )
    return text if envit.number(cards[-1]) else f"{text} {words.say('count.courts')}"


def envit_call_why(event: EnvitCalled, voice: Voice) -> str:
    """What refusing costs, and first why a call asks for an odd sum."""
    rules, why = event.rules, voice.say(f"why.{event.rule}", stake=event.stake)
    envit = envit_of(rules)
    if event.asked >= rules.target:
        return f"{voice.say('why.envit_whole_game')} {why}"
    # An envit that is capped asks for less than the calls up to it add up to.
    rung = envit.calls.index(event.action) + 1
    cut = envit.capped and event.asked < sum(points for _, points in envit.steps[:rung])
    return f"{voice.say('why.envit_lacks')} {why}" if cut or event.action is envit.top else why


def winning_count(paid: EnvitPaid, voice: Voice) -> str:
    """Nobody sang it if a written game leaves the winner a `?`, which could make it higher."""
    return str(paid.count) if paid.sung else voice.say("count.at_least", value=paid.count)


def against_own_count(event: EnvitPaid, view: View, voice: Voice) -> str:
    """How a seat's own count stood to the winning one, or "" if there is nothing to compare."""
    own = view.envit
    if event.count is None or own is None or None in view.dealt.cards[view.seat]:
        return ""
    if event.seat == view.seat:
        return how_counted(own, view.rules, voice.words)
    if own.value > event.count:
        return voice.say("sung.why.kept_quiet", value=own.value)
    key = "why.equal_count" if own.value == event.count else "why.lower_count"
    return voice.say(key, value=own.value)
