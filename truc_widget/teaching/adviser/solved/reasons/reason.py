"""A sentence that has been chosen, before it is put into words."""

from typing import Any

from .....engine import Action, Card
from .....strategy.appraisal import Appraisal
from .....words.catalog import Catalog, Mention
from ...remarks import move_name
from ..outlook import usual_bound


class Reason:
    """It is made only where each of its claims has been computed, and holds."""

    def __init__(self, key: str, **facts: Any) -> None:
        self.key, self.facts = key, facts

    def said(self, words: Catalog, name: Mention) -> str:
        """`name` is the opponent whom its guesses are about."""
        fields = self.facts | {"name": name}
        for field, fact in self.facts.items():
            if field in ("stake", "asked"):
                fields[field] = words.say("coach.points", count=fact)
            elif field == "instead":
                fields[field] = move_name(fact, words)
            elif isinstance(fact, Reason):
                fields[field] = fact.said(words, name)
        return words.say(f"reason.{self.key}", **fields)

    def __repr__(self) -> str:
        return f"Reason({self.key!r}, {self.facts})"


def cost(appraisal: Appraisal, action: Action) -> float:
    return appraisal.options[action].cost


def likely_cards(appraisal: Appraisal, *, strong: bool) -> list[Reason]:
    """What the opponent usually holds, in cards: how strong it is, or else how weak."""
    card: Card | None = usual_bound(appraisal, lower=strong)
    if card is None:
        return []
    strength, unseen = appraisal.view.rules.strength, appraisal.view.unseen
    if strong and strength(card) == max(map(strength, unseen)):
        return [Reason("holds_top", card=card)]
    return [Reason("holds_at_least" if strong else "holds_at_most", card=card)]
