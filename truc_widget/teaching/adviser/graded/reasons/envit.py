"""Why to call the envit or not, how to answer it, and what it means for the rest of the hand."""

from typing import Any

from .....engine import Action, Card, Say, View, other
from .....engine.rules.envit import PAIR_BONUS
from ...remarks import Points, Remark, Role, estimate, reason
from ..counts import (
    awaits_envit,
    count_chance,
    count_chance_if_accepted,
    count_fold_chance,
    envit_kind,
    envit_may_end_game,
    envit_settles_game,
    own_count,
    usual_count,
    worth_dodging,
)
from ..estimated import GradedEstimate
from ..grading import NEAR_EQUAL, Grade
from ..outlook import AHEAD, BEHIND, BLUFFS, USUALLY, CallKind
from .calls import FOLDS_OFTEN

_MORE_OFTEN = 0.1  # A difference between two chances of a refusal.


def about_envit(appraisal: GradedEstimate, action: Action) -> list[Remark]:
    """The reasons for a move that the envit explains, and none for any other."""
    view, best, fine = appraisal.view, appraisal.best, appraisal.grades[action].fine
    if envit_settles_game(appraisal):
        return [estimate("envit_decides")]
    if isinstance(action, Say) and action in view.rules.envit_calls:
        return for_envit(appraisal, action) if fine else _against_envit(appraisal, action)
    if action is Say.CONCEDE and (conceding := _about_conceding(appraisal, fine=fine)):
        return [conceding]
    if not fine and isinstance(best, Say) and _only_misses(appraisal, action, best):
        if best is Say.CONCEDE:
            return [reason("envit_should_dodge", Role.MISSED_DODGE, stake=Points(view.stake))]
        return [reason("missed", Role.MISSED_ENVIT, call=best), for_envit(appraisal, best)[0]]
    if awaits_envit(view):
        return _about_answer(appraisal, Say.ACCEPT if action is Say.ACCEPT else Say.FOLD)
    return []


def envit_aside(appraisal: GradedEstimate, action: Action) -> list[Remark]:
    """A second sentence, for a move that is about the tricks."""
    view = appraisal.view
    if envit_may_end_game(appraisal):
        # It would be tiresome beside every card of a hand that is still open.
        plays_on = isinstance(action, Card) and appraisal.alive and not appraisal.sure
        return [] if plays_on else [reason("envit_may_decide")]
    passes_up = view.hand.may_open_envit(view.seat) and action is not Say.CONCEDE
    if not (passes_up and appraisal.grades[action].fine):
        return []
    if own_count(view) < PAIR_BONUS or count_chance(appraisal) < AHEAD:
        return []
    calls = (call for call in view.rules.envit_calls if call in appraisal.options)
    call, value = min(calls, key=appraisal.cost), own_count(view)
    if appraisal.grades[call].fine:
        return [reason("envit_too", value=value, call=call)]
    key = "envit_wait" if _leaves_it_to_them(view, action) else "envit_unused"
    return [reason(key, value=value)]


def _leaves_it_to_them(view: View, action: Action) -> bool:
    """Whether the opponent may still open the envit after this move."""
    hand = view.after(view.seat, action).hand
    return not hand.outcome and hand.may_open_envit(other(view.seat))


def _only_misses(appraisal: GradedEstimate, action: Action, best: Say) -> bool:
    """Whether a move's main fault is that it is not this envit, or does not dodge one."""
    if best not in (Say.CONCEDE, *appraisal.view.rules.envit_calls):
        return False
    if appraisal.throws_away(action):
        return False
    quiet = (a for a in appraisal.options if isinstance(a, Card) or a in (Say.ACCEPT, Say.FOLD))
    return not any(appraisal.grades[each].fine for each in quiet)


def _facts(view: View, call: Say) -> dict[str, Any]:
    stake, asked = view.hand.envit_price(call)
    return {"value": own_count(view), "stake": Points(stake), "asked": Points(asked)}


def for_envit(appraisal: GradedEstimate, call: Say) -> list[Remark]:
    view, kind, facts = appraisal.view, envit_kind(appraisal), _facts(appraisal.view, call)
    question = view.hand.question if awaits_envit(view) else None
    (mine, theirs), asked = view.points_to_go, facts["asked"]
    if kind is CallKind.SURE:
        key = "call_sure"
    elif question and mine <= asked < question.asked:
        return [estimate("cheaper_bet", **facts)]
    elif kind is CallKind.FREE:
        return [reason("envit_call_free", **facts)]
    elif kind is not CallKind.VALUE and count_fold_chance(appraisal, call) < FOLDS_OFTEN:
        key = "call_as_good"
    else:
        key = f"call_{kind}"
    main = reason(f"envit_{key}", **facts)
    if question and question.asked >= theirs and asked > question.asked:
        return [main, estimate("nothing_more")]
    # A bluff's reason speaks only of a refusal.
    risk = _game_at_stake if kind in (*BLUFFS, CallKind.CLOSE) else _unsaid_risk
    before_truc = [estimate("envit_first")] if view.open_call and not question else []
    return [main, *(risk(appraisal, asked) or before_truc)]


def _against_envit(appraisal: GradedEstimate, call: Say) -> list[Remark]:
    view, kind, facts = appraisal.view, envit_kind(appraisal), _facts(appraisal.view, call)
    best, chance = appraisal.best, count_chance(appraisal)
    scares = count_fold_chance(appraisal, call) >= FOLDS_OFTEN
    risk = _unsaid_risk(appraisal, facts["asked"])
    if isinstance(best, Say) and best in view.rules.envit_calls:
        return [_wrong_size(appraisal, call, best), *_game_at_stake(appraisal, facts["asked"])]
    if chance <= BEHIND:
        key = "envit_poor_bluff" if chance else "envit_poor_pure_bluff"
        return [reason(key, **facts), *(risk or _usual_count(appraisal))]
    if scares and count_chance_if_accepted(appraisal, call) <= 1 - USUALLY:
        return [reason("envit_only_better_stay", **facts), *risk]
    if chance < AHEAD:
        return [reason("envit_too_close", **facts), *risk]
    if _leaves_it_to_them(view, best):
        return [reason("envit_wait", **facts), *_game_at_stake(appraisal, facts["asked"])]
    if kind is CallKind.SURE:
        return [reason("envit_not_now", **facts)]
    return [reason("envit_not_worth", **facts), *risk]


def _wrong_size(appraisal: GradedEstimate, call: Say, rather: Say) -> Remark:
    price, chance = appraisal.view.hand.envit_price, count_chance(appraisal)
    facts = {"call": call, "rather": rather, **_facts(appraisal.view, call)}
    more_asked = price(call)[1] - price(rather)[1]
    more_refused = count_fold_chance(appraisal, call) - count_fold_chance(appraisal, rather)
    if chance >= AHEAD and more_refused >= _MORE_OFTEN:
        return reason("envit_scares", **facts)
    if chance <= BEHIND and more_refused <= -_MORE_OFTEN:
        return reason("envit_too_timid", **facts)
    if more_asked > 0 and chance < 1:
        return reason("envit_too_big", **facts)
    if more_asked < 0 and chance >= AHEAD:
        return reason("envit_too_small", Role.MISSED_ENVIT, **facts)
    return reason("envit_other_call", **facts)


def _about_answer(appraisal: GradedEstimate, answer: Say) -> list[Remark]:
    """Accepting against refusing. Each has its own sentence, whichever is right."""
    view, chance, mark = appraisal.view, count_chance(appraisal), appraisal.grades[answer]
    question = view.hand.question
    assert question
    stake, asked = Points(question.stake), Points(question.asked)
    facts = {"value": own_count(view), "stake": stake, "asked": asked}
    another = Say.FOLD if answer is Say.ACCEPT else Say.ACCEPT
    gain = appraisal.cost(another) - appraisal.cost(answer)
    if stake >= view.points_to_go[1]:
        return [reason(f"game_{answer}", **facts)]
    if chance == 1:
        return [reason(f"envit_sure_{answer}", **facts)]
    if asked <= stake:
        return [reason(f"envit_no_dearer_{answer}", **facts)]
    accepting_is_better = (answer is Say.ACCEPT) == (gain > 0)
    argued = mark is Grade.BEST and gain > 0
    if (mark.fine and not argued and gain <= NEAR_EQUAL) or (accepting_is_better and not chance):
        return [reason(f"close_{answer}", **facts)]
    risk = _unsaid_risk(appraisal, asked)
    if accepting_is_better:
        key = "ahead" if chance >= AHEAD else "enough"
        return [reason(f"envit_{key}_{answer}", **facts), *risk]
    if not chance:
        return [reason(f"envit_lost_{answer}", **facts)]
    if chance > BEHIND:
        return [reason(f"envit_risky_{answer}", **facts), *risk]
    return [reason(f"envit_poor_{answer}", **facts), *(risk or _usual_count(appraisal))]


def _about_conceding(appraisal: GradedEstimate, *, fine: bool) -> Remark | None:
    view, hand = appraisal.view, appraisal.view.hand
    if awaits_envit(view):
        assert hand.question
        fatal = hand.question.stake >= view.points_to_go[1]
        return None if fatal else reason("envit_concede")
    if view.open_call:
        return None
    if hand.concession > view.stake:
        return reason(
            "envit_concede_early", stake=Points(view.stake), asked=Points(hand.concession)
        )
    if not (fine and hand.conceding_dodges_envit):
        return None
    key = "envit_dodge" if worth_dodging(appraisal) else "concede_as_good"
    return reason(key, stake=Points(view.stake), value=own_count(view))


def _unsaid_risk(appraisal: GradedEstimate, asked: Points) -> list[Remark]:
    """After a reason that names what is asked, which may read "the whole game"."""
    return [] if appraisal.view.rules.stakes_the_game(asked) else _game_at_stake(appraisal, asked)


def _game_at_stake(appraisal: GradedEstimate, asked: Points) -> list[Remark]:
    view, chance = appraisal.view, count_chance(appraisal)
    mine, theirs = view.points_to_go
    wins, loses = asked >= mine and chance > 0, asked >= theirs and chance < 1
    if wins and loses:
        return [reason("envit_for_game")]
    if wins or loses:
        return [reason("envit_wins_game" if wins else "envit_loses_game")]
    return []


def _usual_count(appraisal: GradedEstimate) -> list[Remark]:
    """Only where it tells of two cards that go together, and more than the seat's own."""
    count = usual_count(appraisal)
    telling = count >= PAIR_BONUS and count > own_count(appraisal.view)
    return [reason("envit_counts_at_least", least=count)] if telling else []
