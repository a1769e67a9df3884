"""The cards that you might hold, a slider of bluffs, and what each answer brings the opponent."""

from ....teaching.course.odds.bluffing import EITHER, LastCard, Respond
from ....teaching.explanations.voice import Voice
from ...parts.controls import button
from ...scenes.bench import Bench, Reckoning
from ...scenes.intents import Do
from ...scenes.parts import Button
from ...screen import on
from .bench import Workbench, chosen_number, holders, rungs, slider


class BluffingBench(Workbench):
    def __init__(self, task: LastCard) -> None:
        self._task = task
        self._slides = not isinstance(task, Respond)
        self._bluffs = task.bluffs if isinstance(task, Respond) else 0

    @on(Do.SLIDE)
    def _slide(self, value: str) -> None:
        if self._slides:
            self._bluffs = chosen_number(value, range(len(self._task.losers) + 1))

    def shown(self, choices: list[Button], verdict: bool | None, voice: Voice) -> Bench:
        task, bluffs, words = self._task, self._bluffs, voice.words
        tones = dict.fromkeys(task.losers, "idle") | dict.fromkeys(task.winners, "wins")
        tones |= dict.fromkeys(task.losers[:bluffs], "bluff")
        good = len(task.winners)
        bench: Bench = {
            "pile": {
                "title": words.say("odds.bluff.pile", number=len(tones), card=task.led),
                "rungs": [*rungs([*tones], tones, voice).values()],
                "legend": [
                    {"label": words.say("odds.winners", number=good), "tone": "wins"},
                    {"label": words.say("odds.bluffs", number=bluffs), "tone": "bluff"},
                    {"label": words.say("odds.calls", number=good + bluffs), "tone": ""},
                ],
                "overlapping": True,
            },
        }
        if self._slides or verdict is not None:
            bench["reckonings"] = self._averages(voice)
        if not self._slides:
            return bench | {"holders": holders([None], [task.led], {}, voice), "choices": choices}
        bench["slider"] = slider(task.label(str(bluffs), voice), bluffs, len(task.losers), words)
        if verdict is None:
            keep = button(words.say("odds.balance.keep"), Do.ANSWER, bluffs, tone="main")
            bench["choices"] = [keep]
        return bench

    def _averages(self, voice: Voice) -> list[Reckoning]:
        task = self._task
        (paid, stake), better = task.rules.price(task.call), task.answer_to(self._bluffs)
        rows: list[Reckoning] = []
        for answer, average in task.averages(self._bluffs).items():
            end = 0.5 + float(average.value) / stake / 2
            rows.append(
                {
                    "label": voice.say(f"odds.average.{answer}"),
                    "note": voice.say(f"odds.average.{answer}.note", paid=paid, stake=stake),
                    "working": average.in_words(voice.words),
                    "bar": (min(end, 0.5), max(end, 0.5)),
                    "signed": True,
                    "tone": "better" if better in (answer, EITHER) else "",
                }
            )
        return rows
