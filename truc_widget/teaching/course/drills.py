"""Endless practice at what a game has to be learnt by heart: its order, its envit, its signs."""

from random import Random

from ...engine import CARDS_EACH, Card, Rules
from ...engine.rules import RULE_SETS
from ..explanations.envit import envit_of
from .quizzes import CountEnvit, MakeSigns, ReadSign
from .tasks import Order, Task

_TO_ORDER = 4

# By theme, such as "truco-envit": the game, and what is practised.
DRILLS = {
    f"{rules.customs.name}-{skill}": (rules, skill)
    for rules in RULE_SETS.values()
    for skill, needed in (
        ("ranking", rules.suits_matter),
        ("envit", rules.customs.envit),
        ("signs", rules.signals),
    )
    if rules.partners and needed
}


def drill(theme: str, luck: Random) -> Task:
    rules, skill = DRILLS[theme]
    if skill == "ranking":
        return ordering(rules, luck)
    if skill == "envit":
        return CountEnvit(_cards_to_count(rules, luck), rules=rules)
    if luck.random() < 0.5:
        return ReadSign(luck.choice(rules.signals).sign, rules=rules)
    return MakeSigns(tuple(luck.sample(rules.deck, CARDS_EACH)), rules=rules)


def ordering(rules: Rules, luck: Random) -> Order:
    """No two cards tie. Where some have a place of their own, one of those is among them."""
    rungs = luck.sample(rules.ranking, _TO_ORDER)
    while rules.suits_matter and not any(isinstance(rung, Card) for rung in rungs):
        rungs = luck.sample(rules.ranking, _TO_ORDER)
    cards = (luck.choice([c for c in rules.deck if rules.rung(c) == rung]) for rung in rungs)
    return Order(tuple(cards), rules=rules)


def _cards_to_count(rules: Rules, luck: Random) -> tuple[Card, ...]:
    """A hand without a pair is dealt again, once: those are the easy ones."""
    cards = luck.sample(rules.deck, CARDS_EACH)
    paired = envit_of(rules).count(cards).cards[1:]
    return tuple(cards if paired else luck.sample(rules.deck, CARDS_EACH))
