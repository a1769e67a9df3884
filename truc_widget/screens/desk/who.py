"""The question at a class's door, with the course's own ways to answer it."""

from typing import Literal

from ...engine import InvalidText
from ...words.catalog import Catalog
from ...words.names import shown, typed_name
from ..course.who import WhoSections, step
from ..parts.controls import button
from ..scenes.intents import Do
from ..scenes.live import SheetScene
from ..scenes.parts import Button, Section
from ..screen import Screen, on
from .identity import Identity

# "twin": the typed name is on this browser's list. "row": it is on the teacher's.
Step = Literal["who", "twin", "yours", "row", "refused", "answered", "visiting"]


class WhoScreen(Screen):
    """A friend, or the teacher, may stay out of the class."""

    def __init__(self, identity: Identity, first: Step) -> None:
        self._identity, self._learners = identity, identity.learners
        self.step, self.sitting = first, identity.room.sitting
        self._typed = self._nameless = ""

    @on(Do.SWITCH_LEARNER)
    def _switch(self, key: str) -> None:
        if self._learners.find(key) in self._learners.offered:
            self._learners.switch(key)
            self.step = "answered"

    def sign_in(self, text: str) -> None:
        self._typed = typed_name(text)
        if self._learners.called(self._typed):
            self.step = "twin"
        else:
            self._add_learner()

    def _add_learner(self) -> None:
        learners = self._learners
        self._nameless = "" if learners.reading.name else learners.current
        learners.switch(learners.add(self._typed))
        self.step = "yours" if self._nameless else "answered"

    @on(Do.JOIN_LEARNERS)
    def _join(self, pair: str) -> None:
        if self.step == "yours" and pair == step(self._nameless, self._learners.current):
            self._learners.join(self._nameless, self._learners.current)
            self.step = "answered"

    @on(Do.SAY_WHO)
    def _say_who(self, answer: str) -> None:
        identity = self._identity
        match self.step, answer:
            case _, "back":
                self.step = "who"
            case "who", "visiting":
                identity.step_aside()
                self.step = "visiting"
            case "yours", "no":
                self.step = "answered"
            case "twin", "me":
                self._switch(self._learners.called(self._typed))
            case "twin", "another":
                self._add_learner()
                identity.say_another()
            case "row" | "refused", "me":
                identity.room.roll.claim(identity.login, self._learners.reading.name)
                self.step = "answered"
            case "row" | "refused", "another":
                identity.say_another()
                self.step = "answered"
            case _:
                raise InvalidText("unknown_intent", text=answer)

    def scene(self, words: Catalog) -> SheetScene:
        room, asking = self._identity.room, self.step == "who"
        name, lines = room.records.name, [words.say("class.told")] if asking else []
        if asking and name:
            lines.insert(0, words.say("class.door.name", name=shown(name)))
        if asking and room.roll.full:
            lines.append(words.say("class.door.full"))
        return {
            "kind": "sheet",
            "title": words.say("class.door"),
            "text": " ".join(lines),
            "sections": self._sections(words),
        }

    def _sections(self, words: Catalog) -> list[Section]:
        learners, sections = self._learners, WhoSections(self._learners, words)
        if self.step == "yours" and learners.find(self._nameless) and learners.current:
            nameless = learners.find(self._nameless)
            return [sections.nameless_stars(nameless, learners.current, Do.SAY_WHO, "no")]
        if self.step in ("twin", "row", "refused"):
            return [self._namesake(words)]
        named = [key for key in learners.offered if learners.everyone[key].name]
        choices = [sections.people(named)] if named else []
        choices.append(sections.newcomer("new" if named else "ask"))
        visit = _answer("visiting", words)
        return [*choices, {"title": words.say("class.door.visitor"), "buttons": [visit]}]

    def _namesake(self, words: Catalog) -> Section:
        name = shown(self._typed if self.step == "twin" else self._learners.reading.name)
        return {
            "title": words.say("class.door.known", name=name),
            "text": words.say(f"class.door.{self.step}", name=name),
            "buttons": [_answer(each, words, name=name) for each in ("me", "another", "back")],
        }


def _answer(answer: str, words: Catalog, **fields: str) -> Button:
    return button(words.say(f"class.door.say.{answer}", **fields), Do.SAY_WHO, answer)
