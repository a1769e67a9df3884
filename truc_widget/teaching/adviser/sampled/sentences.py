"""A sentence of a hint, as a key and its facts, so that it can be checked before it is worded."""

from typing import Any, NamedTuple

from ....engine import CATALAN, Card
from ....words.catalog import Suited
from ...explanations.signals import claim
from ...explanations.voice import Voice

SAMPLES = 200


class HintRemark(NamedTuple):
    key: str
    facts: dict[str, Any]

    def said(self, voice: Voice) -> str:
        facts, rules = self.facts, voice.rules
        if rules.suits_matter and rules.customs == CATALAN.customs:  # Else the voice sees to it.
            facts = {name: Suited(v) if isinstance(v, Card) else v for name, v in facts.items()}
        if "sign" in facts:
            facts = facts | {"claim": claim(rules, facts["sign"], voice.words)}
        return voice.say(f"estimate.{self.key}", **facts)


def remark(key: str, **facts: Any) -> HintRemark:
    return HintRemark(key, facts)


def unsure(chance: float) -> float:
    """In whole percent, as it is shown. No sample is a proof, so never 0 or 100%."""
    return min(max(round(chance, 2), 0.01), 0.99)
