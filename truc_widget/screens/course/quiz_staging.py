"""A quiz on the marble: three cards or a face, and a button for each answer."""

from ...engine import Sign
from ...teaching.course.quizzes import CountEnvit, MakeSigns, Quiz, ReadSign, Timeline
from ...teaching.course.tasks import CAST, PARTNER, Given
from ...teaching.explanations.signals import claim
from ...teaching.explanations.voice import Voice
from ..parts.controls import button, face
from ..scenes.course import LevelScene
from ..scenes.intents import Do
from ..scenes.parts import Button


def quiz(
    scene: LevelScene, task: Quiz, given: Given, verdict: bool | None, meanings: bool, voice: Voice
) -> None:
    choices = [_choice(task, option, given, meanings, voice) for option in task.options(())]
    for place, choice in enumerate(choices):
        chosen = choice["value"] in given
        wrong = verdict is False and choice["value"] == given[-1]
        choice["tone"] = "wrong" if wrong else "right" if chosen else ""
        spent = choice["value"] not in task.options(given) or verdict is not None
        choice |= {"key": str(place + 1), "off": spent, "on": chosen}
        if (times := given.count(choice["value"])) > 1:
            choice["label"] += f" ×{times}"
    scene["choices"] = choices
    if isinstance(task, CountEnvit | MakeSigns):
        counted = task.count.cards if isinstance(task, CountEnvit) and verdict is not None else ()
        scene["spread"] = [
            {**face(card, voice.words), "tone": "wins" if card in counted else ""}
            for card in task.cards
        ]
    elif isinstance(task, ReadSign):
        label = voice.say(f"sign.name.{task.sign}")
        label = voice.say("level.said", name=voice.name(PARTNER), text=label)
        scene["signer"] = {"portrait": f"{CAST[PARTNER]}-{task.sign}", "label": label}


def _choice(task: Quiz, option: str, given: Given, meanings: bool, voice: Voice) -> Button:
    if isinstance(task, Timeline):
        label = dict(task.events)[int(option)].said(voice.words)
        return button(label, Do.ANSWER, option, note=option if option in given else "")
    if isinstance(task, CountEnvit):
        return button(option, Do.ANSWER, option)
    name, meaning = voice.say(f"sign.name.{option}"), claim(task.rules, Sign(option), voice.words)
    portrait = f"person-{option}"
    if isinstance(task, MakeSigns):
        return button(name, Do.ANSWER, option, portrait=portrait, note=meaning if meanings else "")
    answer = button(meaning[0].upper() + meaning[1:], Do.ANSWER, option)
    return {**answer, "portrait": portrait, "note": name} if meanings else answer
