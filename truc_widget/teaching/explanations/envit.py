"""The envit in words: how a hand is counted."""

from ...engine import Rules
from ...engine.rules.envit import PAIR_BONUS, Count
from ...words.catalog import Catalog
from .voice import Voice


def count_sum(count: Count, rules: Rules) -> str:
    """Such as "20 + 7 + 5". A card that counts alone gives its number."""
    envit = rules.customs.envit
    assert envit
    if len(count.cards) < 2:
        return str(count.value)
    numbers = sorted(map(envit.number, count.cards), reverse=True)
    return " + ".join(map(str, (PAIR_BONUS, *numbers)))


def how_counted(count: Count, rules: Rules, words: Catalog) -> str:
    envit = rules.customs.envit
    assert envit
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
