"""A sentence of a hint, as a key and its facts, so that it can be checked before it is worded."""

from typing import Any, NamedTuple

from ...engine import CATALAN, Card, View
from ...players.family.deals import known_in
from ...words.catalog import Share, Suited
from ..explanations.voice import Voice

SAMPLES = 200


class HintRemark(NamedTuple):
    key: str
    facts: dict[str, Any]

    def said(self, voice: Voice) -> str:
        facts, rules = self.facts, voice.rules
        if rules.suits_matter and rules.customs == CATALAN.customs:  # Else the voice sees to it.
            facts = {name: Suited(v) if isinstance(v, Card) else v for name, v in facts.items()}
        return voice.say(f"estimate.{self.key}", **facts)


def remark(key: str, **facts: Any) -> HintRemark:
    return HintRemark(key, facts)


def unsure(chance: float) -> float:
    """No sample is a proof, so an estimate is never shown as 0 or 100%."""
    return min(max(chance, 0.01), 0.99)


def estimated(key: str, chance: float) -> HintRemark:
    return remark(key, share=Share(unsure(chance)))


def trusted(view: View) -> list[HintRemark]:
    """Whose gestures went into the estimates."""
    whose = {
        each.seat == view.partner for each in known_in(view).claims if each.signs or each.plain
    }
    if not whose:
        return []
    return [
        remark(
            "trusts_all"
            if len(whose) > 1
            else "trusts_partner"
            if True in whose
            else "trusts_caught"
        )
    ]
