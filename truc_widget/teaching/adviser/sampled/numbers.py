"""A hint's second step: the estimates behind the move, and their caveats."""

from typing import NamedTuple

from ....engine import Action, Card, CardResult, View
from ....engine.endings import envit_decides_game
from ....players.sampling import proofs
from ....players.sampling.chances import card_chances
from ..remarks import Remark, estimate
from .bet_remarks import answer_reason, call_reason
from .card_remarks import word_behind
from .grounds import trusts_signs
from .odds import ANSWERS, SAMPLES, BetOdds, odds_behind, odds_of, unsure


class Row(NamedTuple):
    """A row of the numbers. Only what is proved has a chance of 0 or 1."""

    label: Remark
    chance: float


def estimates(view: View, move: Action) -> list[Row]:
    """For the suggested move: its own bet, or else each card and an envit that is still open."""
    if envit_decides_game(view):
        return [_bet(odds_of(view, envit=True))]
    if isinstance(move, Card):
        rows, hand = _cards(view, move), view.hand
        if hand.envit.owed or hand.may_open_envit(view.seat):
            rows.append(_bet(odds_of(view, envit=True)))
        return rows
    odds = odds_behind(view, move)
    rows = [_bet(odds)]
    weighed = move in ANSWERS and not answer_reason(odds, move)
    if weighed and odds.needed and 0 < rows[0].chance < 1:
        rows.append(Row(estimate("row.needed", **odds.needed_facts), odds.needed))
    return rows


def caveats(view: View, move: Action) -> list[Remark]:
    """How the figures were made, and why the move does not follow from them, if it does not."""
    method = estimate("method_signs" if trusts_signs(view) else "method")
    if envit_decides_game(view):
        return [estimate("envit_decides"), method]
    if isinstance(move, Card):
        rows = _cards(view, move)
        outdone = rows[0].chance < max(row.chance for row in rows)
        instead = (word_behind(view, move) or estimate("keeps")) if outdone else None
        more = [estimate("rough")] if len(view.cards) > 1 else []
    else:
        odds = odds_behind(view, move)
        instead = (answer_reason if move in ANSWERS else call_reason)(odds, move)
        more = [estimate("allowance")] if odds.wager.doubts else []
    return [instead, method] if instead else [method, *more]


def _cards(view: View, move: Card) -> list[Row]:
    """The suggested card first, and then the best."""
    sure, lost, rows = proofs.sure_cards(view), proofs.surely_lost(view), []
    for card, chance in card_chances(view, view.hand.playable(view.cards), SAMPLES).items():
        result = view.result_of(card)
        won = card in sure or result is CardResult.WINS_HAND
        shown = _shown(chance, won, lost or result is CardResult.LOSES_HAND)
        rows.append(Row(estimate("row.card", card=card), shown))
    return sorted(rows, key=lambda row: (row.label.facts["card"] != move, -row.chance))


def _bet(odds: BetOdds) -> Row:
    alone = odds.envit and bool(odds.wager.view.hand.envit.refusals)
    key = "row.alone" if alone else "row.envit" if odds.envit else "row.hand"
    if odds.wager.doubts:
        key += "_called"
    shown = _shown(odds.chance, odds.sure and not alone, odds.hopeless)
    return Row(estimate(key, **odds.facts), shown)


def _shown(chance: float, won: bool, lost: bool) -> float:
    return float(won) if won or lost else unsure(chance)
