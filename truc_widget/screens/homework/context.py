"""What the screens of homework share."""

from abc import ABC, abstractmethod
from contextlib import suppress

from ...engine import TrucError
from ...teaching.homework.assignment import Homework
from ...words.catalog import Catalog
from ..browser import Browser
from ..course.context import CourseContext
from ..dashboard.deployment import Deployment
from ..dashboard.ways import go_to
from ..links.route import ALL_HOMEWORK, Route
from ..parts.controls import button
from ..scenes.intents import Do
from ..scenes.parts import Button, Message, Section
from ..screen import Screen, on
from .codes import Source
from .intake import Intake
from .shelf import Shelf
from .uploads import uploaded_sources

LINK, ANSWERS = "link", "answers"  # The teacher's tabs.
_MOST_TRIED = 5


def at(homework: str, tab: str = "") -> Route:
    return Route("learn", homework=homework, tab=tab)


class HomeworkContext(ABC):
    browser: Browser
    deployment: Deployment
    shelf: Shelf
    course: CourseContext | None  # The desk has none, since nobody does homework there.
    pastes = 0  # How many have been read.

    @abstractmethod
    def open(self, route: Route, intake: Intake | None = None) -> Screen:
        """`intake` is what has just been collected, for the screen to report."""


def all_homework(words: Catalog) -> Button:
    return go_to(words.say("homework.all"), at(ALL_HOMEWORK), icon="back")


class HomeworkScreen(Screen):
    """One that the desk can show too."""

    def __init__(self, pages: HomeworkContext) -> None:
        self.pages = pages

    def summary(self, words: Catalog) -> str:
        return words.say("homework.title")


class Collects(HomeworkScreen):
    """It takes pasted text and files. `id` is that of the homework whose page it is, if any."""

    id = ""

    def __init__(self, pages: HomeworkContext, intake: Intake | None) -> None:
        super().__init__(pages)
        self._intake = intake

    @on(Do.PASTE_HOMEWORK)
    def _paste(self, text: str) -> Screen:
        return self._take_in([Source(text)])

    @on(Do.UPLOAD_HOMEWORK)
    def _upload(self, files: str) -> Screen:
        return self._take_in(uploaded_sources(files))

    def _take_in(self, sources: list[Source]) -> Screen:
        pages = self.pages
        intake = Intake.from_sources(sources, pages.shelf)
        pages.pastes += 1
        if intake.has_hand_ins:
            id = self.id or intake.mostly_for
            return pages.open(at(id, ANSWERS) if id else at(ALL_HOMEWORK), intake)
        homework = _first_sound(intake)
        was_awaited = pages.shelf.hand_ins(homework.id) and not pages.shelf.get(homework.id)
        pages.shelf.add(homework)
        if homework.id == self.id or was_awaited:
            return pages.open(at(homework.id, ANSWERS))
        if self.id:  # Perhaps a pupil has sent back a link in place of their answers.
            return pages.open(at(self.id, ANSWERS), intake)
        return pages.open(at(homework.id).for_sharing())

    def _report(self, words: Catalog) -> Message | None:
        return self._intake.report(self.id, self.pages.shelf, words) if self._intake else None

    def _box(self, key: str, words: Catalog) -> Section:
        name = f"pasted-{self.pages.pastes}"  # A field of a new name starts empty.
        files = words.say("homework.paste.files")
        return {
            "title": words.say(key),
            "text": words.say(f"{key}.text"),
            "field": {"name": name, "label": words.say("homework.paste.field"), "rows": 3},
            "buttons": [
                button(words.say("homework.paste.go"), Do.PASTE_HOMEWORK, field=name, tone="main"),
                button(files, Do.UPLOAD_HOMEWORK, upload=True, many=True),
            ],
        }


def _first_sound(intake: Intake) -> Homework:
    """A chat may show a shortened link above the whole one."""
    *others, last = intake.links[:_MOST_TRIED]
    for code in others:
        with suppress(TrucError):
            return Homework.from_text(code.text())
    return Homework.from_text(last.text())
