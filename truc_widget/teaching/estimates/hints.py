"""A hint: the careful partner's move on more samples, and why."""

from dataclasses import replace

from ...engine import Action, Card, Say, View
from ...players.family.temper import CAREFUL
from ..explanations.voice import Voice
from . import numbers
from .bet_remarks import about_answer, about_call
from .card_remarks import about_card
from .remarks import SAMPLES, HintRemark, remark

_ADVISER = replace(CAREFUL, samples=SAMPLES)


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
    """For the suggested move: three sentences at most, and the main reason first."""
    if isinstance(move, Card):
        return about_card(view, move)
    return (about_answer if move in (Say.ACCEPT, Say.FOLD) else about_call)(view, move)


def estimates(view: View) -> list[numbers.Estimate]:
    return numbers.estimates(view, suggested_move(view))
