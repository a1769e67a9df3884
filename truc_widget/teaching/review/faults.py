"""What kind of mistake a move was. It follows the coach's reason, and so is true of the move."""

from ...engine import CALLS, Card, Say
from ..adviser.solved.verdict import Verdict
from .habits import is_bluff

_ILL_TIMED = {"free_but_soon", "sure_scares", "value_scares", "call_too_soon"}


def fault_of(verdict: Verdict) -> str:
    """One of `memory.FAULTS`, for a move that is not fine."""
    appraisal, action, reason = verdict.appraisal, verdict.action, verdict.reasons[0]
    if action in CALLS:
        return "ill_timed_call" if reason.key in _ILL_TIMED else f"reckless_{action}"
    if action in (Say.FOLD, Say.CONCEDE):
        return "gives_up"
    if reason.key == "missed":
        return "missed_bluff" if is_bluff(appraisal, reason.facts["call"]) else "missed_call"
    if not isinstance(action, Card):
        return "accepts"
    view = appraisal.view
    stronger = view.rules.strength(action) > view.rules.strength(reason.facts["better"])
    return f"{'replies' if view.result_of(action) else 'leads'}_{'high' if stronger else 'low'}"
