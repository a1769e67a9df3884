"""What a class puts on a pupil's home screen: their name, and what the class is doing."""

from ...match.classroom import Classroom
from ...words.catalog import Catalog
from ..parts.controls import button
from ..parts.panels import panel
from ..scenes.intents import Do
from ..scenes.parts import Button, Panel, Section
from ..table.names import own_name_section
from .door import Door
from .names import name_of


class ClassMembership:
    door: Door  # It needs the navigation, which needs this first.

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom

    def badge(self, words: Catalog) -> Button | None:
        if self.door.visiting:
            return button(words.say("class.enter"), Do.ASK_WHO, icon="person")
        if not (pupil := self.door.pupil):
            return None
        label = words.say("live.name", name=name_of(pupil, words))
        return button(label, Do.SHOW_PANEL, "class", icon="person")

    def way_in(self, words: Catalog) -> Button | None:
        room, key = self._classroom, self.door.key
        with room.lock:
            if not self.door.pupil:
                return None
            if room.rounds.table_of(key):
                doing = "game"
            elif room.records.playing and not room.rounds.pairing_of(key):
                doing = "late"
            elif room.records.vote:
                doing = "vote"
            else:
                return None
        label, note = words.say(f"class.join.{doing}"), words.say(f"class.join.{doing}.note")
        return button(label, Do.JOIN_IN, note=note)

    def panel(self, words: Catalog) -> Panel | None:
        if not (pupil := self.door.pupil):
            return None
        name = name_of(pupil, words)
        other = button(words.say("class.someone_else"), Do.ASK_WHO, tone="main")
        shared: Section = {"title": words.say("class.not_you", name=name), "buttons": [other]}
        naming = own_name_section(words.say("class.respell", name=name), Do.RESPELL_NAME, words)
        if pupil.renamed:
            naming = {"title": words.say("live.name.field"), "text": words.say("class.renamed")}
        seen: Section = {"title": words.say("class.seen"), "text": words.say("class.seen.text")}
        return panel(words, words.say("class.title"), [shared, naming, seen])
