"""How a seat's count stands against what the opponent probably counts."""

from collections.abc import Mapping

from ....engine import Action, Say, View
from ....strategy.master.appraisal import MasterAppraisal
from .grading import GradedAppraisal
from .outlook import AHEAD, BEHIND, USUALLY, CallKind, Outlook, call_kind, hand_chance, kind_by_odds


def own_count(view: View) -> int:
    assert view.envit
    return view.envit.value


def count_chance(appraisal: MasterAppraisal) -> float:
    """How often the seat's count wins. Only what is certain is 0 or 1."""
    wins = {_beats(appraisal.view, count) for count in appraisal.counts}
    if len(wins) == 1:
        return float(wins.pop())
    return min(max(_share_beaten(appraisal.view, appraisal.counts), 0.001), 0.999)


def count_fold_chance(appraisal: MasterAppraisal, call: Say) -> float:
    folds = appraisal.count_folds(call)
    return sum(chance * folds[count] for count, chance in appraisal.counts.items())


def count_chance_if_accepted(appraisal: MasterAppraisal, call: Say) -> float:
    folds = appraisal.count_folds(call)
    stay = {count: chance * (1 - folds[count]) for count, chance in appraisal.counts.items()}
    return _share_beaten(appraisal.view, stay)


def envit_kind(appraisal: MasterAppraisal) -> CallKind:
    """What any call of the envit would be, made with this count."""
    view, chance = appraisal.view, count_chance(appraisal)
    question = view.hand.question
    if chance == 1:
        return CallKind.SURE
    if awaits_envit(view) and question and question.stake >= view.points_to_go[1]:
        return CallKind.FREE
    return kind_by_odds(Outlook(chance, 0.0))


def bet_kind(appraisal: GradedAppraisal, action: Action) -> CallKind | None:
    """What a call of the truc or of the envit is, and None for any other move."""
    rules = appraisal.view.rules
    if isinstance(appraisal, MasterAppraisal) and action in rules.envit_calls:
        return envit_kind(appraisal)
    if isinstance(action, Say) and action in rules.calls:
        return call_kind(appraisal, action)
    return None


def worth_dodging(appraisal: GradedAppraisal) -> bool:
    """Whether conceding dodges an envit, and neither the cards nor the count would be missed."""
    if not (isinstance(appraisal, MasterAppraisal) and appraisal.view.hand.conceding_dodges_envit):
        return False
    return count_chance(appraisal) < AHEAD and hand_chance(appraisal) <= BEHIND


def usual_count(appraisal: MasterAppraisal) -> int:
    """The count that the opponent usually reaches."""
    total = 0.0
    for count in sorted(appraisal.counts, reverse=True):
        total += appraisal.counts[count]
        if total >= USUALLY:
            break
    return count


def awaits_envit(view: View) -> bool:
    """Whether the open call is one of the envit."""
    return view.hand.envit.caller is not None


def envit_settles_game(appraisal: MasterAppraisal) -> bool:
    """Whether an envit that is owed ends the game for certain, so that the tricks do not count."""
    return _ends_game(appraisal) == {True}


def envit_may_end_game(appraisal: MasterAppraisal) -> bool:
    return True in _ends_game(appraisal)


def _ends_game(appraisal: MasterAppraisal) -> set[bool]:
    """Whether it does, for each way that the counts can fall."""
    view = appraisal.view
    owed, (mine, theirs) = view.hand.envit.owed, view.points_to_go
    if owed < min(mine, theirs):
        return {False}
    return {owed >= (mine if _beats(view, count) else theirs) for count in appraisal.counts}


def _beats(view: View, count: int) -> bool:
    """Of equal counts, mà's wins."""
    mine = own_count(view)
    return mine > count or (mine == count and view.seat == view.ma)


def _share_beaten(view: View, weights: Mapping[int, float]) -> float:
    won = sum(weight for count, weight in weights.items() if _beats(view, count))
    return won / (sum(weights.values()) or 1)
