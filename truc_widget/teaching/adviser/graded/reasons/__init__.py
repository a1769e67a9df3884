"""Why a move is right or wrong. A wrong one is set against the move that it should have been."""

from .....engine import CALLS, Action, Card, Say
from ...remarks import Remark, reason
from ..estimated import GradedEstimate
from ..grading import NEAR_EQUAL, Grade, GradedAppraisal
from .calls import about_answer, about_conceding, against_call, for_call, missed_call
from .cards import against_card, for_card
from .envit import about_envit, envit_aside


def reasons_for(appraisal: GradedAppraisal, action: Action) -> list[Remark]:
    """The main one first."""
    if not isinstance(appraisal, GradedEstimate):
        return _about_tricks(appraisal, action)
    passes = appraisal.grades[action].fine and not appraisal.same_move(action, appraisal.best)
    if passes and action in appraisal.in_doubt and not appraisal.is_futile(action):
        reasons = [reason("in_doubt", instead=appraisal.favourite)]
    elif not (reasons := about_envit(appraisal, action)):
        main, *more = _about_tricks(appraisal, action)
        reasons = [main, *(envit_aside(appraisal, action) or more)]
    if appraisal.never_refuses and appraisal.is_futile(action) and appraisal.grades[action].fine:
        who = Remark("player", appraisal.never_refuses.id, {})
        return [reasons[0], reason("never_refuses", who=who)]
    return reasons


def _about_tricks(appraisal: GradedAppraisal, action: Action) -> list[Remark]:
    if action is Say.CONCEDE and appraisal.view.open_call:
        action = Say.FOLD  # It costs just the same.
    moves = [move for move in appraisal.options if move not in appraisal.view.rules.envit_calls]
    mark, best = appraisal.grades[action], appraisal.best
    if best not in moves or best is Say.CONCEDE:
        best = min((move for move in moves if move is not Say.CONCEDE), key=appraisal.cost)
    if action is Say.CONCEDE:
        return [about_conceding(appraisal, fine=mark.fine)]
    if isinstance(action, Say) and action in CALLS:
        if mark.fine:
            return for_call(appraisal, action)
        return against_call(appraisal, action, should_fold=best is Say.FOLD)
    quiet = [a for a in moves if a not in (*CALLS, Say.CONCEDE)]
    quiet = [move for move in quiet if not appraisal.throws_away(move)]
    better = best if best in quiet else min(quiet, key=appraisal.cost)
    if not mark.fine and action in quiet and isinstance(best, Say) and best in CALLS:
        near = appraisal.cost(action) - appraisal.cost(better) <= NEAR_EQUAL
        faulted = not any(each.grades[better].fine for each in (appraisal, appraisal.usual))
        if near or faulted or appraisal.same_move(action, better):
            return missed_call(appraisal, best)
    if isinstance(action, Say):
        return about_answer(appraisal, action, fine=mark.fine, best=mark is Grade.BEST)
    assert isinstance(better, Card)
    return [for_card(appraisal, action) if mark.fine else against_card(appraisal, action, better)]
