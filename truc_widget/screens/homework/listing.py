"""All the homework in this browser, and the way in for a link, a code or a file."""

from datetime import datetime

from ...words.catalog import Catalog
from ..dashboard.ways import go_to
from ..links.route import ALL_HOMEWORK, NEW_HOMEWORK, Route
from ..parts.controls import button
from ..parts.panels import panel
from ..saved.notices import unreadable
from ..scenes.dashboard import GameRow
from ..scenes.homework import HomeworkScene, Rows
from ..scenes.intents import Do
from ..scenes.parts import Panel, Section
from ..screen import on
from .context import ANSWERS, Collects, at
from .shelf import Kept
from .wording import lesson_title, title_of
from .workbook import Workbook


class ListScreen(Collects):
    """`panel` is the id of the homework that may be removed."""

    def route(self) -> Route:
        return at(ALL_HOMEWORK)

    @on(Do.REMOVE_HOMEWORK)
    def _remove(self, _: str) -> None:
        if self.panel in self._by_id():
            self.pages.shelf.remove(self.panel)
        self.panel, self._intake = "", None

    def _by_id(self) -> dict[str, Kept | None]:
        """None where only hand-ins have come."""
        shelf = self.pages.shelf
        found: dict[str, Kept | None] = {kept.homework.id: kept for kept in shelf.all()}
        return found | {each.homework: found.get(each.homework) for each in shelf.hand_ins()}

    def scene(self, words: Catalog) -> HomeworkScene:
        to_do, collected = [], []
        for id, kept in self._by_id().items():
            is_teachers = not kept or kept.own or self.pages.shelf.hand_ins(id)
            if is_teachers or not self.pages.course:
                collected.append(self._collected(id, kept, words))
            if kept and (row := self._to_do(kept, words, only_begun=bool(is_teachers))):
                to_do.append(row)
        lists: list[Rows] = [
            {"title": words.say(f"homework.list.{name}"), "rows": rows}
            for name, rows in (("to_do", to_do), ("collected", collected))
            if rows
        ]
        setting: Section = {
            "title": words.say("homework.teacher"),
            "text": words.say("homework.teacher.text"),
            "buttons": [go_to(words.say("homework.set"), at(NEW_HOMEWORK), icon="pencil")],
        }
        back = words.say("course.map" if self.pages.course else "desk.title")
        return {
            "kind": "homework",
            "title": words.say("homework.title"),
            "lines": [],
            "buttons": [go_to(back, Route("learn"), icon="back")],
            "notices": unreadable("homework.unreadable", self.pages.shelf.unreadable(), words),
            "report": self._report(words),
            "lists": lists,
            "sections": [self._box("homework.paste.any", words), setting],
            "panel": self._removal(words),
        }

    def _to_do(self, kept: Kept, words: Catalog, *, only_begun: bool) -> GameRow | None:
        if not (course := self.pages.course):
            return None
        homework = kept.homework
        done = Workbook(course.learners, homework).done
        if only_begun and not done:
            return None
        note = words.say("homework.progress", done=done, count=len(homework.levels))
        return self._row(
            lesson_title(kept, words), f"{self._day(kept)} · {note}", at(homework.id), words
        )

    def _collected(self, id: str, kept: Kept | None, words: Catalog) -> GameRow:
        pupils = {hand_in.pupil for hand_in in self.pages.shelf.hand_ins(id)}
        note = words.say("homework.handed_in", count=len(pupils))
        if kept is None:
            return self._row(words.say("homework.awaited"), note, at(id, ANSWERS), words)
        return self._row(
            title_of(kept, words), f"{self._day(kept)} · {note}", at(id, ANSWERS), words
        )

    def _day(self, kept: Kept) -> str:
        return str(datetime.fromtimestamp(kept.since, self.pages.browser.zone).date())

    def _row(self, title: str, note: str, route: Route, words: Catalog) -> GameRow:
        label = words.say("homework.remove", title=title)
        remove = button(label, Do.SHOW_PANEL, route.homework, icon="bin")
        return {"open": go_to(title, route, note=note), "tools": [remove]}

    def _removal(self, words: Catalog) -> Panel | None:
        if self.panel not in (known := self._by_id()):
            return None
        kept, count = known[self.panel], len(self.pages.shelf.hand_ins(self.panel))
        title = title_of(kept, words) if kept else words.say("homework.awaited")
        lines = [words.say("homework.remove.hand_ins", count=count)] if count else []
        question: Section = {
            "title": words.say("homework.remove", title=title),
            "text": " ".join([*lines, words.say("homework.remove.text")]),
            "buttons": [
                button(words.say("homework.remove.no"), Do.SHOW_PANEL),
                button(words.say("homework.remove.yes"), Do.REMOVE_HOMEWORK, tone="call"),
            ],
        }
        return panel(words, words.say("homework.title"), [question])
