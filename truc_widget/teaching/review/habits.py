"""How often a player bluffed, called with good cards and refused, beside the coach."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...engine import CALLS, Action, Say
from ...strategy.appraisal import Appraisal
from ..adviser.solved.outlook import CallKind, call_kind
from ..adviser.solved.verdict import Verdict

_KIND_OF_CALL = {
    CallKind.BLUFF: "bluff",
    CallKind.PURE_BLUFF: "bluff",
    CallKind.VALUE: "value",
    CallKind.SURE: "value",
}


class Tally(NamedTuple):
    """One kind of move: how often it could be made, was made, and should have been."""

    kind: str
    chances: int
    made: int
    advised: int


def is_bluff(appraisal: Appraisal, call: Action) -> bool:
    """Weak as far as the caller could tell, whatever the other player really held."""
    return _kind_of(appraisal, call) == "bluff"


def tallies(moves: Sequence[Verdict]) -> list[Tally]:
    chances, made, advised = (Counter[str | None]() for _ in range(3))
    for move in moves:
        kinds = {action: _kind_of(move.appraisal, action) for action in move.appraisal.options}
        chances.update(set(kinds.values()))
        made[kinds[move.action]] += 1
        # The coach has no quarrel with a move that it passes.
        advised[kinds[move.action if move.grade.fine else move.best]] += 1
    return [Tally(k, chances[k], made[k], advised[k]) for k in ("bluff", "value", "fold")]


def _kind_of(appraisal: Appraisal, action: Action) -> str | None:
    if isinstance(action, Say) and action in CALLS:
        return _KIND_OF_CALL.get(call_kind(appraisal, action))
    refuses = appraisal.view.open_call and action in (Say.FOLD, Say.CONCEDE)
    return "fold" if refuses else None
