"""Homework, its questions and their answers in words."""

import re
from collections.abc import Iterable
from functools import cache

from ...engine import Card
from ...engine.signals import ALOUD
from ...teaching.course.predictions import Predict
from ...teaching.course.quizzes import Quiz
from ...teaching.course.tasks import Task
from ...teaching.homework.answers import Answer
from ...words.catalog import Catalog
from ...words.names import shown
from ..course.level import level_voice
from ..course.quiz_staging import quiz_label
from ..course.staging import prediction_label
from .shelf import Kept

_DIRECTIONS = "[\u202a-\u202e\u2066-\u2069]"


def listed(names: Iterable[str]) -> str:
    return ", ".join(map(shown, names))


def lesson_title(kept: Kept, words: Catalog) -> str:
    """On one line, and with nothing unseen that could turn our own words around."""
    title = kept.homework.stage.title.said(words)
    return shown(" ".join(re.sub(_DIRECTIONS, "", title).split()))


def title_of(kept: Kept, words: Catalog) -> str:
    """For the teacher, who may have set one lesson twice."""
    return " · ".join(filter(None, (lesson_title(kept, words), shown(kept.label))))


class QuestionWords:
    """One question in words. A class gives few different answers, so each is worded once."""

    def __init__(self, number: int, task: Task, words: Catalog) -> None:
        self.number, self.task, self._voice = number, task, level_voice(task, words)
        self.title = f"{number}. {task.prompt(self._voice)}"
        self._step = cache(self._label)

    def _label(self, step: str) -> str:
        task, voice = self.task, self._voice
        if isinstance(task, Predict):
            return prediction_label(task, step, voice)
        if isinstance(task, Quiz):
            return quiz_label(task, step, voice)
        if step[0].isdecimal():
            return voice.words.say("card.spoken", card=Card.from_text(step))
        return voice.say(f"sign.name.{step}" if step in ALOUD else f"say.{step}")

    def answer(self, answer: Answer) -> str:
        """Each step of it as its button or card was named."""
        return " → ".join(map(self._step, answer.given))

    def marked(self, answer: Answer) -> str:
        """With its verdict, and any hint."""
        say = self._voice.words.say
        if not answer.done:
            return say("homework.unanswered")
        text = f"{mark_of(self.task, answer)} {self.answer(answer)}"
        return say("homework.hinted", answer=text) if answer.hinted else text


def questions_in_words(tasks: Iterable[Task], words: Catalog) -> list[QuestionWords]:
    return [QuestionWords(number, task, words) for number, task in enumerate(tasks, start=1)]


def mark_of(task: Task, answer: Answer) -> str:
    """For a finished try."""
    if not task.is_marked:
        return "•"
    return "✓" if answer.right else "✗"


def tone_of(task: Task, answer: Answer) -> str:
    if not (answer.done and task.is_marked):
        return ""
    return "good" if answer.right else "wrong"
