"""A quiz on the marble: cards or a face, and a button for each answer or a box for a number."""

from ...engine import Sign, TrucError
from ...teaching.course.odds.quiz import OddsQuiz
from ...teaching.course.own_questions import NumberQuestion, OwnQuestion
from ...teaching.course.quizzes import CountEnvit, MakeSigns, Quiz, ReadSign, Timeline
from ...teaching.course.tasks import CAST, PARTNER, Given, Task
from ...teaching.explanations.signals import claim
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..parts.controls import button, face
from ..scenes.course import NumberBox, SignFace
from ..scenes.intents import Do
from ..scenes.parts import Button, Face, Look


def quiz_cards(task: Task, verdict: bool | None, words: Catalog) -> list[Face]:
    if not isinstance(task, CountEnvit | MakeSigns | OwnQuestion):
        return []
    counted = task.count.cards if isinstance(task, CountEnvit) and verdict is not None else ()
    return [{**face(card, words), "tone": "wins" if card in counted else ""} for card in task.cards]


def signer(task: Task, voice: Voice) -> SignFace | None:
    if not isinstance(task, ReadSign):
        return None
    gesture = voice.say(f"sign.name.{task.sign}")
    label = voice.say("level.said", name=voice.name(PARTNER), text=gesture)
    return {"portrait": f"{CAST[PARTNER]}-{task.sign}", "label": label}


def quiz_choices(
    task: Quiz, given: Given, verdict: bool | None, meanings: bool, voice: Voice
) -> list[Button]:
    choices: list[Button] = []
    # A number has no buttons, but stays in sight once it is given.
    options = given if isinstance(task, NumberQuestion) else task.options(())
    for number, option in enumerate(options, start=1):
        label, look = _choice(task, option, given, meanings, voice)
        times, wrong = given.count(option), verdict is False and option == given[-1]
        spent = verdict is not None or option not in task.options(given)
        tone = "wrong" if wrong else "right" if times else ""
        look |= {"key": str(number), "tone": tone, "off": spent, "on": times > 0}
        label = f"{label} ×{times}" if times > 1 else label
        choices.append(button(label, Do.ANSWER, option, **look))
    return choices


def number_box(refusal: TrucError | None, words: Catalog) -> NumberBox:
    return {
        "field": {"name": "number", "label": words.say("question.number")},
        "check": button(words.say("question.check"), Do.ANSWER, field="number", tone="main"),
        "problem": refusal.in_words(words) if refusal else "",
    }


def quiz_label(task: Quiz, option: str, voice: Voice) -> str:
    label, _ = _choice(task, option, (), False, voice)
    return label


def _choice(
    task: Quiz, option: str, given: Given, meanings: bool, voice: Voice
) -> tuple[str, Look]:
    if isinstance(task, OwnQuestion):
        return task.label(option, voice.words), {}
    if isinstance(task, Timeline):
        label = dict(task.events)[int(option)].said(voice.words)
        return label, {"note": option if option in given else ""}
    if isinstance(task, OddsQuiz):
        return task.label(option, voice), {}
    if isinstance(task, CountEnvit):
        return option, {}
    name, meaning = voice.say(f"sign.name.{option}"), claim(task.rules, Sign(option), voice.words)
    portrait = f"person-{option}"
    if isinstance(task, MakeSigns):
        return name, {"portrait": portrait, "note": meaning if meanings else ""}
    label = meaning[0].upper() + meaning[1:]
    return label, {"portrait": portrait, "note": name} if meanings else {}
