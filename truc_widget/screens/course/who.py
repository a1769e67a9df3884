"""The ways to ask who is playing, which the course, a kept table and a class's door share."""

from collections.abc import Iterable

from ...words.catalog import Catalog
from ..parts.controls import button
from ..parts.panels import panel
from ..saved.learners import Learners
from ..scenes.intents import Do
from ..scenes.parts import Button, Field, Panel, Section

APART = "\t"  # No id can hold it.
HANDOVER = "handover"  # The panel where the next pupil takes over a notebook's screen.


def step(*parts: str) -> str:
    return APART.join(parts)


def handover_button(words: Catalog) -> Button:
    return button(words.say("learners.who"), Do.SHOW_PANEL, HANDOVER, icon="person")


class WhoSections:
    def __init__(self, learners: Learners, words: Catalog) -> None:
        self._learners, self._words = learners, words
        self._names = learners.names(words)

    def _say(self, key: str, **fields: object) -> str:
        return self._words.say(f"learners.{key}", **fields)

    def _stars(self, key: str) -> str:
        return self._words.say("course.stars", count=self._learners.everyone[key].total)

    def _person(self, key: str, do: Do, value: str) -> Button:
        return button(self._names[key], do, value, note=self._stars(key), icon="person")

    def _name_field(self, name: str = "") -> Field:
        return {"name": "name", "label": self._say("name"), "start": name}

    def people(self, keys: Iterable[str], chosen: str = "") -> Section:
        people: list[Button] = [
            {**self._person(key, Do.SWITCH_LEARNER, key), "on": key == chosen} for key in keys
        ]
        return {"title": self._say("switch"), "buttons": people}

    def newcomer(self, title: str) -> Section:
        return {
            "title": self._say(title),
            "field": self._name_field(),
            "buttons": [button(self._say("start"), Do.NEW_LEARNER, field="name", tone="main")],
        }

    def handover(self) -> Panel:
        people = self.people(self._learners.offered, self._learners.current)
        return panel(self._words, self._say("who"), [people, self.newcomer("new")], look="learners")

    def nameless_stars(self, nameless: str, key: str, no: Do, value: str = "") -> Section:
        """`no` and `value` are the intent of someone who did not earn them."""
        count = self._learners.everyone[nameless].total
        yes = button(self._say("yours.yes"), Do.JOIN_LEARNERS, step(nameless, key), tone="main")
        return {
            "title": self._say("yours", name=self._names[key]),
            "text": self._say("yours.text", count=count) if count else self._say("yours.begun"),
            "buttons": [yes, button(self._say("yours.no"), no, value)],
        }
