"""The house rules that a table may choose, from what its game says that tables vary."""

from dataclasses import dataclass, replace
from math import ceil

from .checks import Rung, checked_target
from .rule_set import Rules


@dataclass(frozen=True)
class HouseChoices:
    """They hold for a game, however many sit down to it."""

    target: int
    doubtful: frozenset[int]  # Those of the game's doubtful ranks that are in the deck.
    top_call: bool

    @classmethod
    def of(cls, rules: Rules) -> "HouseChoices":
        doubtful = (each.rank for each in rules.customs.varies.doubtful)
        dealt = frozenset(rank for rank in doubtful if rank in rules.ranking)
        return cls(rules.target, dealt, len(rules.stakes) >= len(rules.usual.stakes))

    def with_target(self, target: object) -> "HouseChoices":
        return replace(self, target=checked_target(target))

    def applied_to(self, usual: Rules) -> Rules:
        rules = played_to(self.target, usual).changed(ranking=self._ranking(usual))
        drops_top_call = usual.customs.varies.top_call and not self.top_call
        return rules.changed(ladder=rules.stakes[:-1]) if drops_top_call else rules

    def _ranking(self, usual: Rules) -> list[Rung]:
        ranking = list(usual.ranking)
        for rank, below in usual.customs.varies.doubtful:
            if rank in ranking:
                ranking.remove(rank)
            if rank in self.doubtful:
                ranking.insert(ranking.index(below) + 1, rank)
        return ranking


def played_to(target: int, usual: Rules) -> Rules:
    """With all that follows from its length."""
    ladder, falta = ladder_to(checked_target(target), usual), falta_to(target, usual)
    return usual.changed(target=target, ladder=ladder, falta=falta)


def falta_to(target: int, usual: Rules) -> int:
    """The falta stakes the whole game during its first half, however long the game is."""
    return usual.falta + ceil((target - usual.target) / 2) if usual.falta else 0


def ladder_to(target: int, usual: Rules) -> tuple[int, ...]:
    """A call that stakes the whole game still does so, however long the game is."""
    *lower, top = usual.stakes
    if top != usual.target:
        return usual.stakes
    return (*lower, max(target, max(lower, default=0) + 1))
