"""Asking people for their names."""

from collections.abc import Sequence

from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ...words.names import all_told_apart, capitalised
from ..parts.controls import button
from ..scenes.intents import Do
from ..scenes.parts import Section


def own_name_section(title: str, do: Do, words: Catalog, tone: str = "") -> Section:
    return {
        "title": title,
        "field": {"name": "own-name", "label": words.say("live.name.field")},
        "buttons": [button(words.say("live.name.keep"), do, field="own-name", tone=tone)],
    }


def name_sections(voice: Voice) -> list[Section]:
    """A field for each, and one button that sends all, a line each."""
    fields, label = [f"seat-{seat}" for seat in range(voice.rules.seats)], voice.say("names.field")
    sections: list[Section] = [
        {"title": voice.name(seat), "field": {"name": name, "label": label}}
        for seat, name in enumerate(fields)
    ]
    keep = button(voice.say("names.keep"), Do.SET_NAMES, field=" ".join(fields), tone="main")
    sections[-1]["buttons"] = [keep]
    return sections


def renamed_seats(text: str, before: Sequence[str]) -> list[str]:
    """An empty line keeps its seat's name, and namesakes are told apart."""
    names = list(before)
    for seat, line in zip(range(len(names)), text.split("\n"), strict=False):
        names[seat] = capitalised(line) or names[seat]
    return all_told_apart(names)
