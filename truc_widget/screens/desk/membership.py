"""What a class puts on a pupil's home screen: their name, and what the class is doing."""

from ...match.classroom import Classroom
from ...words.catalog import Catalog
from ..parts.controls import button
from ..parts.panels import panel
from ..scenes.intents import Do
from ..scenes.parts import Button, Panel, Section
from ..table.names import own_name_section
from .names import name_of


class ClassMembership:
    def __init__(self, classroom: Classroom, key: str) -> None:
        self._classroom, self._key = classroom, key

    def badge(self, words: Catalog) -> Button | None:
        if not (pupil := self._classroom.records.pupils.get(self._key)):
            return None
        label = words.say(
            "live.name" if pupil.name else "class.nameless", name=name_of(pupil, words)
        )
        return button(label, Do.SHOW_PANEL, "class", icon="person")

    def way_in(self, words: Catalog) -> Button | None:
        room = self._classroom
        with room.lock:
            if self._key not in room.records.pupils:
                return None
            if room.rounds.table_of(self._key):
                doing = "game"
            elif room.records.playing and not room.rounds.pairing_of(self._key):
                doing = "late"
            elif room.records.vote:
                doing = "vote"
            else:
                return None
        label, note = words.say(f"class.join.{doing}"), words.say(f"class.join.{doing}.note")
        return button(label, Do.JOIN_IN, note=note)

    def panel(self, words: Catalog) -> Panel | None:
        if not (pupil := self._classroom.records.pupils.get(self._key)):
            return None
        naming = own_name_section(words.say("live.name.give"), Do.GIVE_NAME, words, "main")
        if pupil.renamed:
            naming = {"title": words.say("live.name.field"), "text": words.say("class.renamed")}
        seen: Section = {"title": words.say("class.seen"), "text": words.say("class.seen.text")}
        others = button(words.say("class.learners"), Do.GO_TO, "mode=learn&tab=learners")
        shared: Section = {"title": words.say("class.shared"), "buttons": [others]}
        return panel(words, words.say("class.title"), [naming, seen, shared])
