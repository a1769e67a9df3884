"""Which of an opponent's habits makes the answer differ from best play's."""

from ....engine import CALLS, Action, Card, Say
from ....players.rule_of_thumb import RuleOfThumb
from ....strategy.appraisal import AppraisalAgainst
from ..basis import opponent_in
from ..outlook import hand_chance
from ..simplest import best_move
from .calls import NEVER
from .reason import Reason

_NOTABLE = 0.08  # A difference in a chance.


def only_against(appraisal: AppraisalAgainst, move: Action) -> Reason:
    """One line for a move that works against this opponent, and would not against best play."""
    usual = best_move(appraisal.usual)
    [habit] = habit_behind(appraisal, move, usual) or [Reason("suits_habits")]
    if move in CALLS and habit.key == "folds_more":
        habit = Reason("suits_habits")  # The reason for the call has said so already.
    if isinstance(usual, Card):
        return Reason("usually_card", habit=habit, usual=usual)
    return Reason(f"usually_{usual}", habit=habit)


def habit_behind(appraisal: AppraisalAgainst, move: Action, usual_move: Action) -> list[Reason]:
    """The habit that favours one move over the other, if a single one does."""
    usual = appraisal.usual
    ahead = hand_chance(appraisal) - hand_chance(usual)
    bolder = _boldness(move) - _boldness(usual_move)
    if bolder < 0 and ahead < -_NOTABLE:
        never = appraisal.view.open_call and _never_bluffs(appraisal)
        return [Reason("never_bluffs" if never else "stronger_than_usual")]
    call = next((action for action in (move, usual_move) if action in CALLS), None)
    if isinstance(call, Say):
        folds = appraisal.fold_chance(call)
        more = folds - usual.fold_chance(call)
        behind = hand_chance(appraisal) < 0.5
        # Folds are what a bluff wants, and what good cards do not.
        if abs(more) > _NOTABLE and (more > 0) == (behind == (call is move)):
            key = "folds_more" if more > 0 else "will_not_fold" if folds < NEVER else "folds_less"
            return [Reason(key)]
    if bolder > 0 and ahead > _NOTABLE:
        return [Reason("weaker_than_usual")]
    return []


def _never_bluffs(appraisal: AppraisalAgainst) -> bool:
    opponent = opponent_in(appraisal)
    style = opponent and opponent.decide
    return isinstance(style, RuleOfThumb) and style.bluffs == 0


def _boldness(move: Action) -> int:
    return 1 if move in CALLS else -1 if move is Say.FOLD else 0
