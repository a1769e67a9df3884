"""A hint: the careful partner's move on more samples, why, and the estimates behind it."""

from dataclasses import replace
from typing import NamedTuple

from ...engine import Action, Card, CardResult, Say, View
from ...players.family import proofs
from ...players.family.chances import card_chances, envit_chances, hand_chance
from ...players.family.temper import CAREFUL
from ..explanations.voice import Voice
from .bet_remarks import about_answer, about_call
from .card_remarks import about_card
from .remarks import SAMPLES, HintRemark, remark, trusted, unsure

_ADVISER = replace(CAREFUL, samples=SAMPLES)


class Estimate(NamedTuple):
    """A row of the numbers. Only what is proved has a chance of 0 or 1."""

    label: HintRemark
    chance: float


def suggested_move(view: View) -> Action:
    mix = _ADVISER(view)
    return max(mix, key=mix.__getitem__)


def move_title(view: View, move: Action, voice: Voice) -> str:
    if isinstance(move, Card):
        return remark("move.card", card=move).said(voice)
    if move not in (Say.ACCEPT, Say.FOLD):
        return voice.say("estimate.move.call", call=move)
    return voice.say(f"estimate.move.{move}{'_hand' * (view.open_call is Say.LAST_POINT)}")


def remarks_on(view: View, move: Action) -> list[HintRemark]:
    """For the suggested move."""
    if isinstance(move, Card):
        remarks = about_card(view, move)
    else:
        remarks = (about_answer if move in (Say.ACCEPT, Say.FOLD) else about_call)(view, move)
    return remarks + trusted(view) * any("share" in each.facts for each in remarks)


def estimates(view: View) -> list[Estimate]:
    hand, lost = view.hand, proofs.surely_lost(view)
    rows = []
    if hand.open_call:
        chance = _shown(hand_chance(view, SAMPLES), proofs.surely_won(view), lost)
        rows.append(Estimate(remark("row.hand"), chance))
    else:
        sure = proofs.sure_cards(view)
        for card, chance in card_chances(view, hand.playable(view.cards), SAMPLES).items():
            thrown = lost or view.result_of(card) is CardResult.LOSES_HAND
            rows.append(
                Estimate(remark("row.card", card=card), _shown(chance, card in sure, thrown))
            )
        rows.sort(key=lambda row: -row.chance)
    if hand.envit.caller is not None or hand.envit.owed or hand.may_open_envit(view.seat):
        chances = envit_chances(view, SAMPLES)
        certain = proofs.envit_surely_won(view), proofs.envit_surely_lost(view)
        rows.append(Estimate(remark("row.envit"), _shown(chances.side, *certain)))
        if hand.envit.refusals:
            rows.append(Estimate(remark("row.alone"), _shown(chances.alone, False, certain[1])))
    return rows


def method(view: View) -> list[HintRemark]:
    return [remark("method"), *trusted(view)]


def _shown(chance: float, won: bool, lost: bool) -> float:
    return float(won) if won or lost else unsure(chance)
