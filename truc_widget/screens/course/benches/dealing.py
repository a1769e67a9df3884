"""Guess, then deal the opponent hand after hand, and watch the share settle."""

from fractions import Fraction
from itertools import accumulate
from math import ceil
from random import Random

from ....engine import Card
from ....teaching.course.odds.counting import Settle
from ....teaching.course.odds.working import Chance
from ....teaching.explanations.voice import Voice
from ....words.catalog import Catalog
from ...parts.controls import button
from ...scenes.bench import Bench, Settling
from ...scenes.intents import Do
from ...scenes.parts import Button
from ...screen import on
from .bench import Workbench, chosen_number, holders, slider

BATCHES = (1, 10, 1000)
ENOUGH = BATCHES[-1]
MOST_DEALS = 10_000
_MOST_EARLIER = 4
_POINTS = 150  # Of a line, after its first deals, which are all drawn.
_FIRST_DEALS = 40
_ALL = 100
_LABEL_ROOM = 0.14  # Of the chart's height.

Run = list[bool]  # For each deal, whether it held a stronger card.


class DealingBench(Workbench):
    def __init__(self, task: Settle) -> None:
        self._task, self._luck = task, Random()
        self._guess, self._guessed = _ALL // 2, False
        self._run: Run = []
        self._earlier: list[Run] = []
        self._latest: list[Card] = []
        self._before = 0  # The deals that there were before the last press.
        self._seen_enough = False

    @on(Do.SLIDE)
    def _slide(self, value: str) -> None:
        if not self._guessed:
            self._guess = chosen_number(value, range(_ALL + 1))

    @on(Do.GUESS)
    def _keep_guess(self, _: str) -> None:
        self._guessed = True

    @on(Do.DEAL)
    def _deal(self, value: str) -> None:
        task, self._before = self._task, len(self._run)
        for _ in range(min(chosen_number(value, BATCHES), MOST_DEALS - len(self._run))):
            self._latest = self._luck.sample(task.unseen, len(task.cards))
            self._run.append(not task.stronger.isdisjoint(self._latest))
        self._seen_enough |= len(self._run) >= ENOUGH

    @on(Do.DEAL_AFRESH)
    def _start_again(self, _: str) -> None:
        if self._run:
            self._earlier = [*self._earlier, self._run][-_MOST_EARLIER:]
        self._run, self._latest, self._before = [], [], 0

    def shown(self, choices: list[Button], verdict: bool | None, voice: Voice) -> Bench:
        task, words = self._task, voice.words
        face_down: list[Card | None] = [None] * len(task.cards)
        theirs = self._latest or face_down
        hands = holders(task.cards, theirs, dict.fromkeys(task.stronger, "marked"), voice)
        if not self._guessed:
            label = words.say("odds.guess.slider", number=self._guess, all=_ALL)
            return {
                "question": voice.say("odds.guess.ask", card=task.best, all=_ALL),
                "holders": hands,
                "settling": self._settling(voice),
                "guess": slider(label, self._guess, _ALL, words),
                "choices": [button(words.say("odds.guess.keep"), Do.GUESS, tone="main")],
            }
        bench: Bench = {
            "holders": hands,
            "settling": self._settling(voice),
            "lines": [self._tally(voice)],
            "buttons": self._buttons(words),
        }
        if self._seen_enough:
            return bench | {"choices": choices}
        return bench | {"question": words.say("odds.deal.ask", enough=ENOUGH)}

    def _tally(self, voice: Voice) -> str:
        hits, dealt = sum(self._run), len(self._run)
        if not dealt:
            return voice.say("odds.deal.none")
        share = Chance(f"{hits} ÷ {dealt}", Fraction(hits, dealt))
        return voice.say("odds.deal.tally", card=self._task.best, hits=hits, dealt=dealt, sum=share)

    def _buttons(self, words: Catalog) -> list[Button]:
        full = len(self._run) == MOST_DEALS
        deals = [
            button(words.say("odds.deal", number=size), Do.DEAL, size, off=full, tone="main")
            for size in BATCHES
        ]
        return [*deals, button(words.say("odds.deal.afresh"), Do.DEAL_AFRESH, off=not self._run)]

    def _settling(self, voice: Voice) -> Settling:
        words = voice.words
        longest = max(map(len, (self._run, *self._earlier)))
        width = next((size for size in (10, 20, 50, 100, 200, 500) if longest <= size), longest)
        guess, latest = self._guess / _ALL, sum(self._run) / max(len(self._run), 1)
        is_near_an_edge = not _LABEL_ROOM < guess < 1 - _LABEL_ROOM
        return {
            "title": voice.say("odds.deal.chart", card=self._task.best),
            "levels": [words.percent(share, digits=0) for share in (1, 0.75, 0.5, 0.25, 0)],
            "ends": ["0", words.say("odds.deal.across"), str(width)],
            "run": _line(self._run, width),
            "earlier": [_line(run, width) for run in self._earlier],
            "new_from": self._before / width,
            "guess": guess,
            "guess_label": words.say("odds.guess.yours", share=words.percent(guess, digits=0)),
            "label_below": guess > 0.5 if is_near_an_edge else guess < latest,
        }


def _line(run: Run, width: int) -> list[tuple[float, float]]:
    every = ceil(width / _POINTS)
    return [
        (round(dealt / width, 4), round(hits / dealt, 4))
        for dealt, hits in enumerate(accumulate(run), start=1)
        if dealt <= _FIRST_DEALS or dealt % every == 0 or dealt == len(run)
    ]
