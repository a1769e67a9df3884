"""The unseen cards laid out, to mark and to count."""

from ....teaching.course.odds.counting import AnyCard, Count
from ....teaching.course.odds.working import Chance
from ....teaching.explanations.voice import Voice
from ....words.catalog import Catalog
from ...parts.controls import button
from ...scenes.bench import Bench, Reckoning
from ...scenes.intents import Do
from ...scenes.parts import Button
from ...screen import on
from .bench import Workbench, chosen_number, holders, rungs


class CountingBench(Workbench):
    def __init__(self, task: Count) -> None:
        self._task = task
        self._marked: set[int] = set()

    @on(Do.MARK_RANK)
    def _mark(self, value: str) -> None:
        self._marked ^= {chosen_number(value, self._task.rules.ranks)}

    def shown(self, choices: list[Button], verdict: bool | None, voice: Voice) -> Bench:
        task, words = self._task, voice.words
        unseen = [card for card in task.unseen if card not in task.turned]
        marked = task.stronger if verdict else [c for c in unseen if c.rank in self._marked]
        columns = rungs(unseen, dict.fromkeys(marked, "marked"), voice)
        if not verdict:
            for rank, rung in columns.items():
                rung["mark"] = button(rung["label"], Do.MARK_RANK, rank, on=rank in self._marked)
        hidden = [None] * (len(task.cards) - len(task.turned))
        counts = {"marked": len(marked), "others": len(unseen) - len(marked)}
        bench: Bench = {
            "holders": holders(task.cards, [*task.turned, *hidden], {}, voice),
            "pile": {
                "title": words.say("odds.count.pile", number=len(unseen)),
                "rungs": [*columns.values()],
                "overlapping": False,
            },
            "lines": [words.say("odds.count.marked" if marked else "odds.count.mark", **counts)],
            "choices": choices,
        }
        if verdict and isinstance(task, AnyCard):
            bench["reckonings"] = _card_by_card(task, words)
            bench["pile"]["overlapping"], bench["holders"] = True, []  # To make room.
        return bench


def _card_by_card(task: AnyCard, words: Catalog) -> list[Reckoning]:
    """The share of deals that have missed so far shrinks with each card. The rest have hit."""
    rows: list[Reckoning] = []
    for number in range(1, len(task.misses) + 1):
        missed = Chance.of(*task.misses[:number])
        label = words.say("odds.count.missed" if rows else "odds.count.missed.first", number=number)
        rows.append(_row(label, missed, (0, float(missed.value)), "", words))
    rest = Chance(
        f"{words.percent(1, 0)} − {words.percent(float(missed.value))}", task.chance.value
    )
    hit = _row(words.say("odds.count.hit"), rest, (float(missed.value), 1), "marked", words)
    return [*rows, hit]


def _row(
    label: str, chance: Chance, bar: tuple[float, float], tone: str, words: Catalog
) -> Reckoning:
    working = chance.in_words(words)
    return {
        "label": label,
        "note": "",
        "working": working,
        "bar": bar,
        "signed": False,
        "tone": tone,
    }
