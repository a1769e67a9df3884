"""Asking people for their names."""

from collections.abc import Sequence

from ...match.names import told_apart
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..parts.controls import button
from ..scenes.intents import Do
from ..scenes.parts import Section

LONGEST_NAME = 20


def own_name_section(title: str, do: Do, words: Catalog, tone: str = "") -> Section:
    return {
        "title": title,
        "field": {"name": "own-name", "label": words.say("live.name.field"), "most": LONGEST_NAME},
        "buttons": [button(words.say("live.name.keep"), do, field="own-name", tone=tone)],
    }


def name_sections(voice: Voice) -> list[Section]:
    """A field for each, and one button that sends all, a line each."""
    fields, label = [f"seat-{seat}" for seat in range(voice.rules.seats)], voice.say("names.field")
    sections: list[Section] = [
        {"title": voice.name(seat), "field": {"name": name, "label": label, "most": LONGEST_NAME}}
        for seat, name in enumerate(fields)
    ]
    keep = button(voice.say("names.keep"), Do.SET_NAMES, field=" ".join(fields), tone="main")
    sections[-1]["buttons"] = [keep]
    return sections


def typed_names(text: str, before: Sequence[str]) -> list[str]:
    """An empty line keeps its seat's name, and namesakes are told apart."""
    names = list(before)
    for seat, line in zip(range(len(names)), text.split("\n"), strict=False):
        name = " ".join(line.split())[:LONGEST_NAME].strip()
        # With its capital, a person's "Pau" is never the character "pau".
        names[seat] = name[:1].title() + name[1:] or names[seat]
    for seat, name in enumerate(names):
        names[seat] = told_apart(name, names[:seat])
    return names
