"""A hint: the careful partner's move on more samples, and why."""

from dataclasses import replace

from ....engine import Action, Card, Say, View
from ....engine.endings import envit_decides_game
from ....players.sampling.sampler import CAREFUL
from ...explanations.voice import Voice
from ..remarks import move_name
from . import numbers
from .bet_remarks import about_answer, about_call
from .card_remarks import about_card
from .odds import odds_of
from .sentences import SAMPLES, HintRemark, remark

_ADVISER = replace(CAREFUL, samples=SAMPLES)


def suggested_move(view: View) -> Action:
    mix = _ADVISER(view)
    return max(mix, key=mix.__getitem__)


def move_title(view: View, move: Action, voice: Voice) -> str:
    """Where suits matter, a card is named with its own."""
    if isinstance(move, Card):
        return remark("move.card", card=move).said(voice)
    return move_name(move, voice)


def remarks_on(view: View, move: Action) -> list[HintRemark]:
    """For the suggested move: its reason, and a word on a count that it leaves unused."""
    if envit_decides_game(view):
        return [remark("envit_decides")]
    if isinstance(move, Card):
        why = about_card(view, move)
    else:
        why = (about_answer if move in (Say.ACCEPT, Say.FOLD) else about_call)(view, move)
    if view.envit and _passes_up_envit(view, move):
        return [*why, remark("count_unused", value=view.envit.value)]
    return why


def _passes_up_envit(view: View, move: Action) -> bool:
    """An answer to the truc always says so, and another move only with a tempting count."""
    if move in view.rules.envit_calls or not view.hand.may_open_envit(view.seat):
        return False
    return view.open_call is not None or odds_of(view, envit=True).likely


def estimates(view: View) -> list[numbers.Estimate]:
    return numbers.estimates(view, suggested_move(view))
