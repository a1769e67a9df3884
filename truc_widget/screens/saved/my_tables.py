"""The house rules that each learner has chosen for each game, kept in their browser."""

import json
from itertools import count
from typing import NamedTuple

from ...engine import Rules, TrucError
from ...engine.rules.checks import HIGHEST_TARGET
from ...engine.rules.house import HouseChoices
from ...teaching.stored import damaged_field, read_stored, whole
from .belongings import Belongings
from .learners import Learners

FORMAT = 1
KIND = "truc-table"


class _Found(NamedTuple):
    name: str  # Under which the choices are kept.
    choices: HouseChoices
    unreadable: list[tuple[str, TrucError]]


class MyTables:
    """It reads storage afresh each time, since another tab or learner may have come meanwhile."""

    def __init__(self, learners: Learners) -> None:
        self.learners, self._belongings = learners, Belongings(learners, "table")

    def rules(self, game: Rules) -> Rules:
        """That game, as the learner at this tab plays it."""
        return self.choices(game).applied_to(game.usual)

    def choices(self, game: Rules) -> HouseChoices:
        return self._find(game.usual).choices

    def unreadable(self, game: Rules) -> list[tuple[str, TrucError]]:
        return self._find(game.usual).unreadable

    def choose(self, game: Rules, choices: HouseChoices) -> None:
        name = self._find(game.usual).name
        if choices == HouseChoices.of(game.usual):
            self._belongings.drop(name)
        else:
            self._belongings.put(name, _written(choices))

    def _find(self, usual: Rules) -> _Found:
        """What cannot be read is left alone, and the next name is used."""
        self.learners.load()
        game, unreadable = usual.customs.name, list[tuple[str, TrucError]]()
        for number in count():
            name = f"{game}~{number}" if number else game
            choices, problems = HouseChoices.of(usual), []
            for text in self._belongings.each(name):
                try:
                    choices = _read(text, usual)
                except TrucError as problem:
                    problems.append((text, problem))
            if not problems:
                break
            unreadable += problems
        return _Found(name, choices, unreadable)


def _written(choices: HouseChoices) -> str:
    fields = {
        "target": choices.target,
        "doubtful": sorted(choices.doubtful),
        "top_call": choices.top_call,
    }
    return json.dumps({"kind": KIND, "format": FORMAT, **fields})


def _read(text: str, usual: Rules) -> HouseChoices:
    stored, varies = read_stored(text, KIND, FORMAT), usual.customs.varies
    target, listed, top_call = map(stored.get, ("target", "doubtful", "top_call"))
    if not 0 < (points := whole(target) or 0) <= HIGHEST_TARGET:
        raise damaged_field(stored, "target")
    if not isinstance(listed, list):
        raise damaged_field(stored, "doubtful")
    ranks = frozenset(whole(rank) or 0 for rank in listed)
    if not ranks <= {each.rank for each in varies.doubtful}:
        raise damaged_field(stored, "doubtful")
    if not isinstance(top_call, bool) or not (top_call or varies.top_call):
        raise damaged_field(stored, "top_call")
    return HouseChoices(points, ranks, top_call)
