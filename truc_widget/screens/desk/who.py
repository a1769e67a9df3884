"""The question at a class's door, with the course's own ways to answer it."""

from collections.abc import Iterable
from typing import Literal

from ...engine import InvalidText
from ...words.catalog import Catalog
from ...words.names import begins_with, shown, typed_name
from ..course.who import APART, WhoSections, step
from ..parts.controls import button
from ..scenes.intents import Do
from ..scenes.live import SheetScene
from ..scenes.parts import Button, Section
from ..screen import Screen, on
from .classes import class_name
from .identity import Identity

# "twin": the typed name is on this browser's list. "row": it is on the teacher's.
# "respelt": it was typed in place of another name, and perhaps by another person.
Step = Literal["who", "twin", "respelt", "yours", "row", "refused", "answered", "visiting"]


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
        if self._identity.namesakes(self._typed):
            self.step = "twin"
        else:
            self._add_learner()

    def respell(self, text: str) -> None:
        self._typed, self.step = typed_name(text), "respelt"

    def _add_learner(self) -> None:
        learners = self._learners
        is_nobodys = learners.current in learners.offered and not learners.reading.name
        self._nameless = learners.current if is_nobodys else ""
        learners.switch(learners.add(self._typed))
        self.step = "yours" if self._nameless else "answered"

    def _come_as(self, key: str) -> None:
        if key in self._learners.elsewhere:  # That class may have added a number to their name.
            self._learners.rename(key, self._typed)
            self._identity.marks.mark(key)
        self._switch(key)

    @on(Do.JOIN_LEARNERS)
    def _join(self, pair: str) -> None:
        if self.step == "yours" and pair == step(self._nameless, self._learners.current):
            self._learners.join(self._nameless, self._learners.current)
            self.step = "answered"

    @on(Do.SAY_WHO)
    def _say_who(self, answer: str) -> None:
        identity = self._identity
        match self.step, *answer.split(APART):
            case _, "back":
                self.step = "who"
            case "who", "visiting":
                identity.step_aside()
                self.step = "visiting"
            case "yours", "no":
                self.step = "answered"
            case "respelt", "me" if self._learners.current:
                self._learners.rename(self._learners.current, self._typed)
                self.step = "answered"
            case "respelt", "another":
                self.sign_in(self._typed)
            case "twin", "me", key if key in identity.namesakes(self._typed):
                self._come_as(key)
            case "twin", "another":
                others = identity.namesakes(self._typed)
                self._add_learner()
                identity.deny_learners(others)
            case "row" | "refused", "me":
                identity.room.roll.claim(identity.login, self._learners.reading.name)
                self.step = "answered"
            case "row" | "refused", "another":
                identity.deny_rows()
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
        if self.step == "respelt":
            return [self._same_person(words)]
        if self.step == "twin":
            return [self._on_this_browser(words)]
        if self.step in ("row", "refused"):
            return [self._on_the_list(words)]
        named = [key for key in learners.offered if learners.everyone[key].name]
        choices = [sections.people(named)] if named else []
        choices.append(sections.newcomer("new" if named else "ask"))
        visit = _answer("visiting", words)
        return [*choices, {"title": words.say("class.door.visitor"), "buttons": [visit]}]

    def _same_person(self, words: Catalog) -> Section:
        old, new = shown(self._learners.reading.name), shown(self._typed)
        return {
            "title": words.say("class.door.respelt", name=old),
            "buttons": [
                button(words.say("class.door.say.call_me", name=new), Do.SAY_WHO, "me"),
                button(words.say("class.door.say.not_them", name=new), Do.SAY_WHO, "another"),
            ],
        }

    def _on_this_browser(self, words: Catalog) -> Section:
        keys = self._identity.namesakes(self._typed)
        name = _shared_part(self._typed, (self._learners.everyone[key].name for key in keys))
        return {
            "title": words.say("class.door.twin", name=name),
            "buttons": [*(self._namesake(key, keys, words) for key in keys), *_others(name, words)],
        }

    def _namesake(self, key: str, among: list[str], words: Catalog) -> Button:
        """Of someone in another class, it tells only which, unless there are several."""
        learners, room = self._learners, self._identity.room
        if key in learners.offered:
            label = words.say("class.door.say.i_am", name=learners.names(words)[key])
            note = words.say("course.stars", count=learners.everyone[key].total)
        else:
            ids = self._identity.marks.classes_of(key)
            label = words.say("class.door.say.elsewhere")
            facts = [class_name(each, words) for each in room.classes if each.id in ids]
            if len(learners.elsewhere.intersection(among)) > 1:
                facts.insert(0, shown(learners.everyone[key].name))
            note = " · ".join(facts)
        return button(label, Do.SAY_WHO, step("me", key), note=note)

    def _on_the_list(self, words: Catalog) -> Section:
        identity = self._identity
        with identity.room.lock:
            names = [identity.room.records.pupils[key].name for key in identity.candidates()]
        name = _shared_part(self._learners.reading.name, names)
        return {
            "title": words.say("class.door.known", name=name),
            "text": words.say(f"class.door.{self.step}", name=name),
            "buttons": [_answer("me", words), *_others(name, words)],
        }


def _shared_part(typed: str, names: Iterable[str]) -> str:
    """Nobody learns more of another's name than they have typed."""
    return shown(next((name for name in names if begins_with(typed, name)), typed))


def _others(name: str, words: Catalog) -> list[Button]:
    return [_answer("another", words, name=name), _answer("back", words)]


def _answer(answer: str, words: Catalog, **fields: str) -> Button:
    return button(words.say(f"class.door.say.{answer}", **fields), Do.SAY_WHO, answer)
