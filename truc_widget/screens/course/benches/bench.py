"""What the benches are made of."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from ....engine import Card, InvalidText
from ....teaching.course.tasks import THEM
from ....teaching.explanations.voice import Voice
from ....words.catalog import Catalog
from ...parts.controls import button, face
from ...scenes.bench import Bench, Holder, Rung, Slider
from ...scenes.intents import Do
from ...scenes.parts import Button, Face
from ...screen import Handles


class Workbench(Handles, ABC):
    """A part of a level's screen. Nothing that is tried on it costs a star."""

    @abstractmethod
    def shown(self, choices: list[Button], verdict: bool | None, voice: Voice) -> Bench:
        """With those of the level's `choices` that are due."""


def chosen_number(text: str, allowed: Sequence[int]) -> int:
    if text not in map(str, allowed):
        raise InvalidText("unknown_intent", text=text)
    return int(text)


def holders(
    yours: Sequence[Card | None],
    theirs: Sequence[Card | None],
    tones: Mapping[Card, str],
    voice: Voice,
) -> list[Holder]:
    return [
        {"label": label, "cards": [_toned(card, tones, voice.words) for card in cards]}
        for label, cards in ((voice.say("seat.you"), yours), (voice.name(THEM), theirs))
    ]


def rungs(unseen: Sequence[Card], tones: Mapping[Card, str], voice: Voice) -> dict[int, Rung]:
    """The deck by number, from the strongest down."""
    found: dict[int, Rung] = {}
    for rank in voice.rules.ranks:
        cards = [card for card in voice.rules.deck if card.rank == rank]
        left = sum(card in unseen for card in cards)
        found[rank] = {
            "label": voice.say("odds.rung", name=voice.rank_name(rank), number=left),
            "cards": [_toned(c, tones, voice.words) if c in unseen else None for c in cards],
            "mark": None,
        }
    return found


def slider(label: str, value: int, most: int, words: Catalog) -> Slider:
    down = button(words.say("odds.fewer"), Do.SLIDE, max(value - 1, 0), off=value == 0)
    up = button(words.say("odds.more"), Do.SLIDE, min(value + 1, most), off=value == most)
    return {"label": label, "do": Do.SLIDE, "value": value, "most": most, "steps": [down, up]}


def _toned(card: Card | None, tones: Mapping[Card, str], words: Catalog) -> Face:
    return {**face(card, words), "tone": tones.get(card, "") if card else ""}
