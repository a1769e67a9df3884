"""How a seat's cards stand against what the opponent probably holds."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ....engine import Card, Say, View
from ....players.odds import hand_shares
from ....strategy.holdings import Holding
from .grading import GradedAppraisal

USUALLY = 2 / 3
AHEAD, BEHIND = 0.6, 0.4  # Chances to take the hand.


class CallKind(StrEnum):
    NEEDLESS = "needless"
    SURE = "sure"  # The cards cannot lose.
    FREE = "free"  # Losing the hand loses the game at any stake.
    PURE_BLUFF = "pure_bluff"
    BLUFF = "bluff"
    CLOSE = "close"
    VALUE = "value"


BLUFFS = (CallKind.BLUFF, CallKind.PURE_BLUFF)


class Outlook(NamedTuple):
    """How often the seat's cards take the hand and how often it is void, if all lay face up."""

    wins: float
    voids: float

    @property
    def saves(self) -> float:
        return self.wins + self.voids

    def chance(self, appraisal: GradedAppraisal, points: int) -> float:
        """To win the game, if the hand is played out for these points."""
        lose, win = (appraisal.chance_after(points, won=won) for won in (False, True))
        void = self.voids * (appraisal.chance_if_void() - lose) if self.voids else 0
        return lose + self.wins * (win - lose) + void


@lru_cache(maxsize=8)
def outlook(appraisal: GradedAppraisal) -> Outlook:
    """Against what the opponent probably holds. Only what the cards prove is certain."""
    if appraisal.sure or not appraisal.savable:
        return Outlook(float(appraisal.sure), 0.0)
    wins, voids = _against(appraisal.view, appraisal.belief)
    return Outlook(min(max(wins, 0.001), 0.999) if appraisal.alive else 0.0, voids)


def hand_chance(appraisal: GradedAppraisal) -> float:
    return outlook(appraisal).wins


def outlook_if_accepted(appraisal: GradedAppraisal, call: Say) -> Outlook:
    """Against only those hands that would not fold to this call."""
    folds = appraisal.folds(call)
    stay = {held: chance * (1 - folds[held]) for held, chance in appraisal.belief.items()}
    return _against(appraisal.view, stay)


def _against(view: View, weights: Mapping[Holding, float]) -> Outlook:
    shares = list(zip(hand_shares(view, weights), weights.values(), strict=True))
    won = sum(weight for share, weight in shares if share == 1)
    void = sum(weight for share, weight in shares if 0 < share < 1)
    total = sum(weights.values()) or 1
    return Outlook(won / total, void / total)


def call_kind(appraisal: GradedAppraisal, call: Say) -> CallKind:
    view, odds = appraisal.view, outlook(appraisal)
    mine, theirs = view.points_to_go
    if mine <= view.rules.price(call)[0]:
        return CallKind.NEEDLESS
    if appraisal.safe:
        return CallKind.SURE
    if theirs <= view.stake:
        return CallKind.FREE
    return kind_by_odds(odds)


def kind_by_odds(odds: Outlook) -> CallKind:
    """For a call of the truc or of the envit that has something to lose."""
    if not odds.wins:
        return CallKind.PURE_BLUFF
    if odds.wins >= AHEAD:
        return CallKind.VALUE
    return CallKind.BLUFF if odds.saves <= BEHIND else CallKind.CLOSE


def usual_bound(appraisal: GradedAppraisal, *, lower: bool) -> Card | None:
    """The card that the opponent's best usually reaches, or usually does not pass.

    None where that would be true of any hand, and so say nothing.
    """
    view, rules = appraisal.view, appraisal.view.rules
    possible = {level for held in appraisal.belief for level in held}
    total = 0.0
    for level in sorted(possible, reverse=lower)[:-1]:
        total += sum(p for held, p in appraisal.belief.items() if held[-1:] == (level,))
        if total >= USUALLY:
            card = next(card for card in view.unseen if rules.strength(card) == level)
            return card if rules.suits_matter else rules.pack.any_card(card.rank)
    return None
