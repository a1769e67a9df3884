"""A quiz on the marble: three cards or a face, and a button for each answer."""

from ...engine import Sign
from ...teaching.course.quizzes import CountEnvit, MakeSigns, Quiz, ReadSign, Timeline
from ...teaching.course.tasks import CAST, PARTNER, Given
from ...teaching.explanations.signals import claim
from ...teaching.explanations.voice import Voice
from ..parts.controls import button, face
from ..scenes.course import LevelScene, SignFace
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
        choice |= {"key": str(place + 1), "off": chosen or verdict is not None, "on": chosen}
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
        scene["signer"] = {"portrait": f"{CAST[PARTNER]}-{task.sign}", "label": label, "claim": ""}
        if meanings:
            scene["sign_key"] = [_explained(Sign(option), voice) for option in task.options(())]


def _choice(task: Quiz, option: str, given: Given, meanings: bool, voice: Voice) -> Button:
    if isinstance(task, Timeline):
        label = dict(task.events)[int(option)].said(voice.words)
        return button(label, Do.ANSWER, option, note=option if option in given else "")
    if isinstance(task, CountEnvit):
        return button(option, Do.ANSWER, option)
    sign = _explained(Sign(option), voice)
    if isinstance(task, ReadSign):
        return button(sign["claim"][0].upper() + sign["claim"][1:], Do.ANSWER, option)
    note = sign["claim"] if meanings else ""
    return button(sign["label"], Do.ANSWER, option, portrait=sign["portrait"], note=note)


def _explained(sign: Sign, voice: Voice) -> SignFace:
    return {
        "portrait": f"person-{sign}",
        "label": voice.say(f"sign.name.{sign}"),
        "claim": claim(voice.rules, sign, voice.words),
    }
