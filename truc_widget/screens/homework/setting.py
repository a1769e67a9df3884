"""The teacher chooses a lesson to set."""

from dataclasses import replace

from ...teaching.course.lesson_file import parse_lesson
from ...teaching.course.levels import Stage
from ...teaching.course.syllabus import Syllabus
from ...teaching.homework.assignment import Homework, questions_of
from ...teaching.homework.limits import HastyProof, check_playable
from ...words.catalog import Catalog
from ...words.files import uploaded_text
from ..links.route import NEW_HOMEWORK, Route
from ..parts.controls import button
from ..parts.stages import stage_sections
from ..scenes.homework import HomeworkScene
from ..scenes.intents import Do
from ..scenes.parts import Section
from ..screen import Screen, on
from .context import HomeworkContext, HomeworkScreen, all_homework, at
from .sending import LinkScreen


class SettingScreen(HomeworkScreen):
    def __init__(self, pages: HomeworkContext) -> None:
        super().__init__(pages)
        self._syllabus = Syllabus(pages.deployment.lessons)

    def route(self) -> Route:
        return at(NEW_HOMEWORK)

    @on(Do.SET_HOMEWORK)
    def _set_stage(self, name: str) -> Screen:
        stage = self._syllabus.stage_of(self._syllabus.find(name, ()))
        assert stage
        homework = Homework.of(stage)
        for place in range(len(homework.levels)):
            homework.task(place, check_playable)
        return self._set(homework, stage)

    @on(Do.UPLOAD_LESSON)
    def _set_file(self, file: str) -> Screen:
        return self._set_text(uploaded_text(file))

    @on(Do.PASTE_LESSON)
    def _set_text(self, text: str) -> Screen:
        proof = HastyProof()
        stage = parse_lesson(text.encode(errors="replace"), "homework", proof)
        return self._set(Homework.of(stage), stage, proof.skipped)

    def _set(self, homework: Homework, stage: Stage, unproved: int = 0) -> Screen:
        shelf = self.pages.shelf
        kept = replace(shelf.add(homework), own=True)
        shelf.save(kept)
        games = len(stage.levels) - len(kept.homework.levels)
        return LinkScreen(self.pages, kept, {"games": games, "unproved": unproved})

    def scene(self, words: Catalog) -> HomeworkScene:
        with_questions = filter(questions_of, self._syllabus.stages)
        stages = stage_sections(with_questions, Do.SET_HOMEWORK, words)
        own: Section = {
            "title": words.say("homework.own"),
            "text": words.say("homework.own.text"),
            "field": {"name": "lesson", "label": words.say("homework.own.field"), "rows": 5},
            "buttons": [
                button(words.say("homework.own.paste"), Do.PASTE_LESSON, field="lesson"),
                button(words.say("homework.own.open"), Do.UPLOAD_LESSON, upload=True),
            ],
        }
        return {
            "kind": "homework",
            "title": words.say("homework.set"),
            "lines": [words.say("homework.set.text")],
            "buttons": [all_homework(words)],
            "sections": [*stages, own],
        }
