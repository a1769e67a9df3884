"""The kinds of move that a player makes, and the kinds of mistake."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...engine import CALLS, Action, Card, Say
from ..adviser.graded.counts import awaits_envit, bet_kind
from ..adviser.graded.grading import GradedAppraisal
from ..adviser.graded.outlook import CallKind
from ..adviser.graded.reasons import reasons_for
from ..adviser.graded.verdict import Verdict
from ..adviser.remarks import Role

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


class Kinds(NamedTuple):
    """What one decision adds to the tallies."""

    possible: set[str | None]
    made: str | None
    advised: str | None


def is_bluff(appraisal: GradedAppraisal, call: Action) -> bool:
    """Weak as far as the caller could tell, whatever the other player really held."""
    return _kind_of(appraisal, call) == "bluff"


def fault_of(verdict: Verdict) -> str:
    """One of `memory.FAULTS`, for a move that is not fine. It follows the coach's reason."""
    appraisal, action, view = verdict.appraisal, verdict.action, verdict.view
    reason = reasons_for(appraisal, action)[0]
    if reason.role is Role.MISSED_ENVIT:
        return "missed_envit"
    if action in view.rules.envit_calls:
        return "reckless_envit_call"
    if awaits_envit(view) and action is not Say.CONCEDE:
        return "accepts_envit" if action is Say.ACCEPT else "refuses_envit"
    if reason.role is Role.MISSED_DODGE:
        return "plays_on"
    if action in CALLS:
        return "ill_timed_call" if reason.role is Role.ILL_TIMED else f"reckless_{action}"
    if action in (Say.FOLD, Say.CONCEDE):
        return "gives_up"
    if reason.role is Role.MISSED_CALL:
        return "missed_bluff" if is_bluff(appraisal, reason.facts["call"]) else "missed_call"
    if not isinstance(action, Card):
        return "accepts"
    stronger = view.rules.strength(action) > view.rules.strength(reason.facts["better"])
    return f"{'replies' if view.result_of(action) else 'leads'}_{'high' if stronger else 'low'}"


def kinds_in(move: Verdict) -> Kinds:
    kinds = {action: _kind_of(move.appraisal, action) for action in move.appraisal.options}
    # The coach has no quarrel with a move that it passes.
    advised = move.action if move.grade.fine else move.best
    return Kinds(set(kinds.values()), kinds[move.action], kinds[advised])


def tallies(moves: Sequence[Kinds]) -> list[Tally]:
    chances = Counter(kind for move in moves for kind in move.possible)
    made, advised = Counter(move.made for move in moves), Counter(move.advised for move in moves)
    return [Tally(k, chances[k], made[k], advised[k]) for k in ("bluff", "value", "fold")]


def _kind_of(appraisal: GradedAppraisal, action: Action) -> str | None:
    if kind := bet_kind(appraisal, action):
        return _KIND_OF_CALL.get(kind)
    refuses = appraisal.view.open_call and action in (Say.FOLD, Say.CONCEDE)
    return "fold" if refuses else None
