"""The pupil's page: who they are, how far they have come, and what to hand in."""

import re

from ...teaching.homework.answers import Answers
from ...words.catalog import Catalog
from ...words.names import shown
from ..course.context import CourseContext
from ..course.learners import ManagesLearners
from ..course.who import WhoSections
from ..dashboard.share import link_section, link_to
from ..dashboard.ways import go_to
from ..links.packing import pack_text
from ..links.route import Route
from ..parts.controls import button
from ..parts.panels import panel
from ..scenes.homework import HomeworkScene
from ..scenes.intents import Do
from ..scenes.parts import Button, Notice, Panel, Section
from .addresses import in_the_address
from .codes import HAND_IN
from .context import ANSWERS, HomeworkContext, all_homework, at
from .shelf import Kept
from .wording import lesson_title, mark_of, tone_of
from .workbook import Workbook

_HANDING_IN = "hand_in"


class DoingScreen(ManagesLearners):
    def __init__(self, pages: HomeworkContext, course: CourseContext, kept: Kept) -> None:
        self._pages, self.course, self._kept = pages, course, kept
        self._book = Workbook(course.learners, kept.homework)
        self._is_fleeting = pages.deployment.fleeting

    def route(self) -> Route:
        return at(in_the_address(self._kept.homework))

    def keep(self) -> None:
        if self.course.learners.just_chosen:
            self._book.sign()

    def scene(self, words: Catalog) -> HomeworkScene:
        homework, is_signed = self._kept.homework, self._book.is_signed
        lines = [words.say("homework.first_counts", count=len(homework.levels))]
        if not homework.is_ours:
            lines.append(words.say("homework.not_ours"))
        return {
            "kind": "homework",
            "title": words.say("homework.heading", title=lesson_title(self._kept, words)),
            "lines": lines,
            "buttons": [self._who(words), all_homework(words)] if is_signed else [],
            "notices": self._notices(words),
            "sections": self._work(words) if is_signed else self._asking(words),
            "panel": self._open_panel(words),
        }

    def _notices(self, words: Catalog) -> list[Notice]:
        return [{"text": words.say("homework.fleeting.pupil")}] if self._is_fleeting else []

    def _who(self, words: Catalog) -> Button:
        return button(self.course.learners.label(words), Do.SHOW_PANEL, "learners", icon="person")

    def _asking(self, words: Catalog) -> list[Section]:
        collect = go_to(words.say("homework.collect"), at(self._kept.homework.id, ANSWERS))
        teacher: Section = {"title": words.say("homework.teacher.ask"), "buttons": [collect]}
        who, offered = WhoSections(self.course.learners, words), self.course.learners.offered
        if named := [key for key, learner in offered.items() if learner.name]:
            return [who.people(named), who.newcomer("new"), teacher]
        return [who.newcomer("ask"), teacher]

    def _work(self, words: Catalog) -> list[Section]:
        answers, count = self._book.answers, len(self._kept.homework.levels)
        left = [place for place in range(count) if not answers.at(place).done]
        label, tone = words.say("homework.hand_in"), "" if left else "main"
        ways = [button(label, Do.SHOW_PANEL, _HANDING_IN, icon="share", tone=tone)]
        if left:
            label = words.say("homework.go_on" if answers.by_place else "homework.start")
            ways.insert(0, go_to(label, self._question(left[0]), tone="main"))
        state = "finished" if not left else "unsent" if self._is_fleeting else "unfinished"
        progress: Section = {
            "title": words.say("homework.progress", done=count - len(left), count=count),
            "text": words.say(f"homework.{state}"),
            "buttons": ways,
        }
        questions = [self._question_button(place, answers) for place in range(count)]
        title, text = words.say("homework.questions"), words.say("homework.questions.text")
        return [progress, {"title": title, "text": text, "buttons": questions}]

    def _question(self, place: int) -> Route:
        return Route("learn", homework=self._kept.homework.id, at=str(place + 1))

    def _question_button(self, place: int, answers: Answers) -> Button:
        answer, route = answers.at(place), self._question(place)
        if not answer.done:
            return go_to(str(place + 1), route)
        task = self._kept.homework.task(place)
        return go_to(f"{place + 1} {mark_of(task, answer)}", route, tone=tone_of(task, answer))

    def _open_panel(self, words: Catalog) -> Panel | None:
        if self.panel == _HANDING_IN and self._book.is_signed:
            return panel(words, words.say("homework.hand_in"), self._handing_in(words))
        return self._learner_panel(words)

    def _handing_in(self, words: Catalog) -> list[Section]:
        pages, hand_in = self._pages, self._book.hand_in()
        packed = pack_text(hand_in.to_text())
        query = Route("learn", hand_in=packed).for_sharing().query
        link = link_to(query, pages.deployment, pages.browser.address, words)
        facts = {"done": self._book.done, "count": len(hand_in.answers)}
        about = words.say("homework.hand_in.text", name=shown(hand_in.name), **facts)
        label = words.say("homework.code.field")
        code: Section = {
            "title": words.say("homework.code"),
            "field": {"name": "code", "label": label, "rows": 3, "text": f"{HAND_IN}={packed}"},
            "buttons": [button(words.say("homework.code.copy"), Do.COPY, field="code")],
        }
        text = "\n\n".join((hand_in.name, lesson_title(self._kept, words), link)) + "\n"
        name = "-".join(("truc", *re.findall(r"\w+", hand_in.name), hand_in.homework[:6]))
        label = words.say("homework.file.save")
        save = button(label, Do.DOWNLOAD, text, file=f"{name}.txt", icon="save")
        file: Section = {"title": words.say("homework.file"), "buttons": [save]}
        return [link_section(link, about, words, rows=3), code, file]
