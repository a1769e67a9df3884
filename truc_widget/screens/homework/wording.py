"""Homework, its questions and their answers in words."""

import re
from collections.abc import Iterable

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


def question_of(task: Task, words: Catalog) -> str:
    return task.prompt(level_voice(task, words))


def answer_of(task: Task, answer: Answer, words: Catalog) -> str:
    """Each step of it as its button or card was named."""
    return " → ".join(_step(task, step, words) for step in answer.given)


def _step(task: Task, step: str, words: Catalog) -> str:
    voice = level_voice(task, words)
    if isinstance(task, Predict):
        return prediction_label(task, step, voice)
    if isinstance(task, Quiz):
        return quiz_label(task, step, voice)
    if step[0].isdecimal():
        return words.say("card.spoken", card=Card.from_text(step))
    return voice.say(f"sign.name.{step}" if step in ALOUD else f"say.{step}")


def marked(task: Task, answer: Answer, words: Catalog) -> str:
    """With its verdict, and any hint."""
    if not answer.done:
        return words.say("homework.unanswered")
    text = f"{'✓' if answer.right else '✗'} {answer_of(task, answer, words)}"
    return words.say("homework.hinted", answer=text) if answer.hinted else text


def tone_of(answer: Answer) -> str:
    return "good" if answer.right else "wrong" if answer.done else ""
