"""Why a card is right, or what makes another better."""

from typing import Any

from .....engine import Card, CardResult, View, other
from .....engine.rules.customs import Lead
from .....words.catalog import Twin
from ...remarks import Remark, reason
from ..grading import GradedAppraisal

# Where the most tricks take the hand, a tie settles nothing, and these sentences would be false.
_IF_TIES_SETTLE_NOTHING = {
    "lead_high": "lead_to_get_ahead",
    "best_after_tie": "lead_to_be_safe",
    "ahead_high": "lead_for_second",
    "ahead_low": "save_for_last",
    "tie": "tie_and_wait",
    "take_first": "get_ahead",
    "held_back": "too_low_to_be_safe",
    "second_too_low": "too_low_for_second",
    "first_too_low": "too_low_to_get_ahead",
    "only_ties": "ties_instead_of_ahead",
    "should_tie": "should_tie_and_wait",
}


def for_card(appraisal: GradedAppraisal, card: Card) -> Remark:
    return _worded(_merit(appraisal, card), appraisal.view, card)


def against_card(appraisal: GradedAppraisal, card: Card, better: Card) -> Remark:
    key = _proved_worse(appraisal, card, better) or _worse(appraisal, card, better)
    return _worded(key, appraisal.view, card, better=better)


def _merit(appraisal: GradedAppraisal, card: Card) -> str:
    view = appraisal.view
    result = view.result_of(card)
    if result is CardResult.WINS_HAND:
        return "tie_is_enough" if view.ties(card) else "clinch"
    if not appraisal.savable:
        return "lost_anyway"
    if result is CardResult.LOSES_HAND:
        return "as_good"
    if view.hand.after(view.seat, card).outcome:
        return "voids"
    if len(view.cards) == 1:
        return "last_card" if view.hand.next_call in view.legal_actions else "only_move"
    if appraisal.makes_sure(card):
        return "makes_sure"
    if appraisal.makes_safe(card):
        return "makes_safe"
    if _aims_at_void(appraisal, card):
        return "trick_and_tie" if _last_trick_levels(view, card) else "plays_for_void"
    return _reply(view, card, result) if result else _lead(view, card)


def _aims_at_void(appraisal: GradedAppraisal, card: Card) -> bool:
    return appraisal.keeps_savable(card) and not appraisal.keeps_alive(card)


def _last_trick_levels(view: View, card: Card) -> bool:
    """After this card, the opponent has one trick and the other is tied."""
    return set(view.hand.after(view.seat, card).winners) == {other(view.side), None}


def _lead(view: View, card: Card) -> str:
    strengths = [view.rules.strength(held) for held in view.cards]
    best = view.rules.strength(card) == max(strengths)
    if None in view.hand.winners:
        lower = "as_good" if view.rules.customs.ties.settle else "lead_lower"
        return "best_after_tie" if best else lower
    if view.hand.winners:
        return "ahead_high" if best else "ahead_low"
    return "lead_high" if best else "lead_lower"


def _reply(view: View, card: Card, result: CardResult) -> str:
    strength = view.rules.strength
    alike = [strength(held) for held in view.cards if view.result_of(held) is result]
    cheapest = strength(card) == min(alike)
    if result is CardResult.TIES:
        return "tie_and_lead" if view.rules.customs.ties.lead is Lead.TIE_MAKER else "tie"
    if result is CardResult.WINS:
        if not cheapest:
            return "wins_dearly"
        if strength(card) < max(alike):
            return "win_cheaply"
        return "must_win" if view.hand.winners else "take_first"
    if not cheapest:
        return "loses_dearly"
    return "throw_low" if len(alike) == len(view.cards) else "ducks"


def _proved_worse(appraisal: GradedAppraisal, card: Card, better: Card) -> str | None:
    """The first difference that holds whatever the opponent has, the most decisive first."""
    own, theirs = appraisal.view.result_of(card), appraisal.view.result_of(better)
    if theirs is CardResult.WINS_HAND and own is not theirs:
        return "passes_clinch"
    if own is CardResult.LOSES_HAND and own is not theirs:
        return "loses_hand" if appraisal.keeps_savable(better) else "ends_bluff"
    differences = {
        "not_sure": appraisal.makes_sure,
        "not_safe": appraisal.makes_safe,
        "no_way_left": appraisal.keeps_alive,
        "no_void_left": appraisal.keeps_savable,
    }
    return next((key for key, does in differences.items() if does(better) and not does(card)), None)


def _worse(appraisal: GradedAppraisal, card: Card, better: Card) -> str:
    view = appraisal.view
    own, theirs = view.result_of(card), view.result_of(better)
    stronger = view.rules.strength(card) > view.rules.strength(better)
    if appraisal.makes_sure(card) or not appraisal.savable:
        return "betting_only"
    if own is None:
        return _worse_lead(view, stronger)
    if own is theirs:
        return ("overpays" if own is CardResult.WINS else "wastes") if stronger else "same_trick"
    if view.hand.winners and not view.rules.customs.ties.settle:
        saves_more = stronger and _last_trick_levels(view, better)
        return "should_void" if saves_more else "works_better"
    if own is CardResult.LOSES:
        return "gives_first"
    if own is CardResult.TIES and theirs is CardResult.WINS:
        return "only_ties"
    return "should_tie" if theirs is CardResult.TIES else "should_duck"


def _worse_lead(view: View, stronger: bool) -> str:
    if stronger:
        return "shows_too_much"
    if None in view.hand.winners:
        return "held_back"
    return "second_too_low" if view.hand.winners else "first_too_low"


def _worded(key: str, view: View, card: Card, **facts: Any) -> Remark:
    if not view.rules.customs.ties.settle:
        key = _IF_TIES_SETTLE_NOTHING.get(key, key)
    rules = view.rules
    best = max((held for held in view.cards if held != card), key=rules.strength, default=None)
    kept = Twin(best) if best and rules.rung(best) == rules.rung(card) else best
    return reason(key, card=card, lead=view.hand.lead, kept=kept, **facts)
