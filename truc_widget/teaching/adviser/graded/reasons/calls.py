"""Why to call or not, and how to answer a call."""

from .....engine import Card, Say
from ...remarks import Points, Remark, Role, reason
from ..grading import NEAR_EQUAL, GradedAppraisal
from ..outlook import (
    AHEAD,
    BEHIND,
    BLUFFS,
    USUALLY,
    CallKind,
    call_kind,
    hand_chance,
    outlook,
    outlook_if_accepted,
    usual_bound,
)
from .stakes import if_accepted, if_lost, if_refused, if_won, wiped_if_lost

FOLDS_OFTEN = 0.15
NEVER = 1e-4


def _price(appraisal: GradedAppraisal, call: Say) -> dict[str, Points]:
    stake, asked = appraisal.view.rules.price(call)
    return {"stake": Points(stake), "asked": Points(asked)}


def for_call(appraisal: GradedAppraisal, call: Say) -> list[Remark]:
    kind, price = call_kind(appraisal, call), _price(appraisal, call)
    if kind is CallKind.NEEDLESS:
        bluffs = outlook(appraisal).saves <= BEHIND and appraisal.fold_chance(call) >= FOLDS_OFTEN
        return [reason("call_bluff" if bluffs else "needless_but_free", **price)]
    if kind is CallKind.FREE and not appraisal.savable:
        return [reason("call_last_hope")]
    if kind is CallKind.SURE and not appraisal.sure:
        return [reason("call_safe")]
    if kind in (*BLUFFS, CallKind.CLOSE) and appraisal.fold_chance(call) < FOLDS_OFTEN:
        return [reason("call_as_good", **price)]
    view, main, asked = appraisal.view, reason(f"call_{kind}", **price), price["asked"]
    if kind is CallKind.VALUE:
        return [main, *if_won(view, asked), *_likely_cards(appraisal, strong=False)]
    if kind is CallKind.CLOSE:
        return [main, *if_accepted(view, asked), *_likely_cards(appraisal, strong=False)]
    if kind in BLUFFS:
        return [main, *if_accepted(view, asked)]
    return [main, *if_won(view, asked)]


def against_call(appraisal: GradedAppraisal, call: Say, *, should_fold: bool) -> list[Remark]:
    kind, price = call_kind(appraisal, call), _price(appraisal, call)
    folds = appraisal.fold_chance(call)
    if kind is CallKind.NEEDLESS:
        return [reason("needless", **price)]
    if kind is CallKind.FREE:
        return [reason("free_but_soon", Role.ILL_TIMED)]
    if kind in BLUFFS:
        key = "never_folds" if folds < NEVER else "seldom_folds"
        return [reason(f"{kind}_{key}", **price), *_strength(appraisal)]
    scares = folds >= FOLDS_OFTEN
    if scares and kind is not CallKind.SURE and (why := _bad_if_accepted(appraisal, call)):
        return [reason(why, **price), *wiped_if_lost(appraisal.view, price["asked"])]
    if scares and kind is not CallKind.CLOSE and not should_fold:
        key = "sure_scares" if kind is CallKind.SURE else "value_scares"
        return [reason(key, Role.ILL_TIMED, **price)]
    if kind is CallKind.CLOSE:
        return [reason("too_close", **price), *_strength(appraisal)]
    return [reason("call_too_soon", Role.ILL_TIMED, **price)]


def _bad_if_accepted(appraisal: GradedAppraisal, call: Say) -> str | None:
    seen, rules = outlook_if_accepted(appraisal, call), appraisal.view.rules
    if seen.saves <= 1 - USUALLY:
        return "only_better_stay"
    stake, asked = rules.price(call)
    only_call = len(rules.calls) == 1  # So no raise can follow, and the cards alone decide.
    if only_call and seen.chance(appraisal, asked) < seen.chance(appraisal, stake):
        return "not_worth_it"
    return None


def _strength(appraisal: GradedAppraisal) -> list[Remark]:
    return _likely_cards(appraisal, strong=True) if appraisal.alive else []


def _likely_cards(appraisal: GradedAppraisal, *, strong: bool) -> list[Remark]:
    """What the opponent usually holds, in cards: how strong it is, or else how weak."""
    if (card := usual_bound(appraisal, lower=strong)) is None:
        return []
    view, rules = appraisal.view, appraisal.view.rules
    if not strong:
        # Where single cards top the ranking, a bound above the seat's own is true of most hands.
        own = max(map(rules.strength, view.cards), default=-1)
        idle = rules.suits_matter and rules.strength(card) > own
        return [] if idle else [reason("holds_at_most", card=card)]
    if rules.suits_matter and not isinstance(rules.rung(card), Card):
        return [reason("holds_as_strong", card=card)]  # "A 7" would not say which.
    is_top = rules.strength(card) == max(map(rules.strength, view.unseen))
    return [reason("holds_top" if is_top else "holds_at_least", card=card)]


def missed_call(appraisal: GradedAppraisal, call: Say) -> list[Remark]:
    """For a move whose one fault is that it is not this call."""
    return [reason("missed", Role.MISSED_CALL, call=call), *for_call(appraisal, call)[:1]]


def about_conceding(appraisal: GradedAppraisal, *, fine: bool) -> Remark:
    view = appraisal.view
    if not fine and view.points_to_go[1] <= view.stake:
        key = "concede_game"
    elif appraisal.savable:
        key = "concede" if appraisal.alive else "concede_void"
    else:
        key = "concede_lost" if fine else "concede_bluff"
    return reason(key, stake=Points(view.stake))


def about_answer(
    appraisal: GradedAppraisal, answer: Say, *, fine: bool, best: bool
) -> list[Remark]:
    """Accepting against folding. Each has its own sentence, whichever is right."""
    view = appraisal.view
    price = {"stake": Points(view.stake), "asked": Points(view.hand.next_stake)}
    accepting = answer is Say.ACCEPT
    another = Say.FOLD if accepting else Say.ACCEPT
    # Of two answers that pass, the one that best play prefers is argued for.
    argued = best and appraisal.cost(answer) <= appraisal.cost(another)
    if view.points_to_go[1] <= view.stake:
        return [reason(f"game_{answer}", **price)]
    if appraisal.sure:
        return [reason(f"sure_{answer}", **price)]
    if appraisal.safe:
        return [reason(f"safe_{answer}", **price)]
    if fine and not argued and appraisal.cost(another) <= appraisal.cost(answer) + NEAR_EQUAL:
        return [reason(f"close_{answer}", **price)]
    if accepting == fine:
        return _accepting_is_better(appraisal, answer, price)
    return _folding_is_better(appraisal, answer, price)


def _folding_is_better(
    appraisal: GradedAppraisal, answer: Say, price: dict[str, Points]
) -> list[Remark]:
    view, asked = appraisal.view, price["asked"]
    if not appraisal.savable:
        return [reason(f"lost_{answer}", **price)]
    if not _too_poor(appraisal):
        key = "too_risky" if appraisal.estimated else "hard"  # An estimate cannot tell why.
    elif view.rules.stakes_the_game(asked) and hand_chance(appraisal) >= AHEAD:
        key = "too_dear"
    else:
        key = "unasked_poor" if _unasked(appraisal) else "poor"
    main = reason(f"{key}_{answer}", **price)
    at_stake = if_lost(view, asked) or if_refused(view, advised=True)
    return [main, *(at_stake or _tell_tale(appraisal, strong=True))]


def _accepting_is_better(
    appraisal: GradedAppraisal, answer: Say, price: dict[str, Points]
) -> list[Remark]:
    view, odds = appraisal.view, outlook(appraisal)
    may_raise = bool(view.cards) and view.hand.may_raise(view.seat)
    if may_raise and appraisal.needs_later_call(Say.ACCEPT, Say.FOLD):
        return [reason(f"later_{answer}", **price)]
    at_stake = if_refused(view) or if_won(view, price["asked"])
    if view.cards and _too_poor(appraisal):
        key = "worth_risk" if appraisal.estimated else "unseen"
        return [reason(f"{key}_{answer}", **price), *at_stake]
    if odds.wins >= AHEAD:
        key = "unasked_ahead" if _unasked(appraisal) else "ahead"
    else:
        key = "void" if odds.voids > odds.wins else "enough"
    return [reason(f"{key}_{answer}", **price), *(at_stake or _tell_tale(appraisal, strong=False))]


def _unasked(appraisal: GradedAppraisal) -> bool:
    """On the last point it is the rules that ask, and nobody has raised."""
    return appraisal.view.open_call is Say.LAST_POINT


def _tell_tale(appraisal: GradedAppraisal, *, strong: bool) -> list[Remark]:
    return [] if _unasked(appraisal) else _likely_cards(appraisal, strong=strong)


def _too_poor(appraisal: GradedAppraisal) -> bool:
    """Whether folding beats playing on with all cards face up."""
    view = appraisal.view
    playing_on = outlook(appraisal).chance(appraisal, view.hand.next_stake)
    return playing_on < appraisal.chance_after(view.stake, won=False)
