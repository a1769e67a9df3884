"""A hint: the careful partner's move on more samples, and why."""

from dataclasses import replace
from typing import NamedTuple

from ....engine import Action, Card, View
from ....engine.endings import envit_decides_game
from ....players.sampling.proofs import certain_result
from ....players.sampling.sampler import CAREFUL
from ....words.catalog import Catalog
from ...explanations.voice import Voice
from ..deductions import deduced_for
from ..interface import Numbers
from ..remarks import Remark, Role, estimate, move_name
from .bet_remarks import about_answer, about_call
from .card_remarks import about_card
from .numbers import caveats, estimates
from .odds import ANSWERS, SAMPLES, odds_of

_PLAYER = replace(CAREFUL, samples=SAMPLES)


def suggested_move(view: View) -> Action:
    mix = _PLAYER(view)
    return max(mix, key=mix.__getitem__)


class SampledHint(NamedTuple):
    view: View
    action: Action

    def title(self, words: Catalog) -> str:
        return move_name(self.action, self._voice(words))

    def why(self, words: Catalog) -> list[str]:
        return self._paragraph(remarks_on(*self), words)

    def numbers(self, words: Catalog) -> Numbers:
        heads = [words.say("estimate.head.what"), words.say("estimate.head.chance")]
        voice = self._voice(words)
        rows = [[row.label.said(voice), words.percent(row.chance, 0)] for row in estimates(*self)]
        return Numbers(heads, rows, self._paragraph(caveats(*self), words))

    def _paragraph(self, remarks: list[Remark], words: Catalog) -> list[str]:
        """Only one, for a phone has only five lines under the board."""
        return [" ".join(remark.said(self._voice(words)) for remark in remarks)]

    def _voice(self, words: Catalog) -> Voice:
        return Voice(words, self.view.seat, rules=self.view.rules)


def remarks_on(view: View, move: Action) -> list[Remark]:
    """For the suggested move: its reason, and a word on a count that it leaves unused."""
    if envit_decides_game(view):
        return [estimate("envit_decides")]
    if isinstance(move, Card):
        why = about_card(view, move)
    else:
        why = (about_answer if move in ANSWERS else about_call)(view, move)
    if view.envit and _passes_up_envit(view, move):
        return [*why, estimate("count_unused", value=view.envit.value)]
    return _with_deduction(view, move, why)


def _with_deduction(view: View, move: Action, why: list[Remark]) -> list[Remark]:
    """What is known of a hidden card takes the place of any guess at it."""
    known = deduced_for(view, move, certain_result)
    if not known:
        return why
    reasons = [remark for remark in why if remark.role is not Role.GROUND]
    if reasons[-1].role is Role.RISK:
        return reasons  # There is no room for both, and the risk comes first.
    # A card's reason calls it "it", which after a deduction would be the hidden card.
    return [reasons[0], *known] if isinstance(move, Card) else [*known, reasons[0]]


def _passes_up_envit(view: View, move: Action) -> bool:
    """An answer to the truc always says so, and another move only with a tempting count."""
    if move in view.rules.envit_calls or not view.hand.may_open_envit(view.seat):
        return False
    return view.open_call is not None or odds_of(view, envit=True).likely
