"""A character at the table of any of the duel's relatives."""

from dataclasses import dataclass

from ...engine import Say, View
from ..bots import Mix
from ..rule_of_thumb import check_to_act
from .bets import BettingStyle, accepts, envit_call, truc_call
from .cards import asked_card, best_card, promised_card
from .chances import SAMPLES
from .wagers import envit_wager, truc_wager


@dataclass(frozen=True)
class Sampler:
    """It never concedes."""

    style: BettingStyle
    careless: float = 0.0  # How often it plays just any card, unless its partner asks for one.
    samples: int = SAMPLES

    def __call__(self, view: View) -> Mix:
        check_to_act(view)
        hand, legal = view.hand, view.legal_actions
        calls = []
        if hand.envit.caller is not None:
            wager = envit_wager(view, self.samples)
            calls.append(envit_call(wager, self.style))
            mix: Mix = {Say.ACCEPT if accepts(wager, self.style) else Say.FOLD: 1.0}
        else:
            if hand.open_call or hand.next_call in legal:
                wager = truc_wager(view, self.samples)
                calls.append(truc_call(wager, self.style))
            if hand.open_call:
                mix = {Say.ACCEPT if accepts(wager, self.style) else Say.FOLD: 1.0}
            else:
                mix = self._card(view)
            if hand.may_open_envit(view.seat):  # It goes first, or the chance is gone.
                calls.append(envit_call(envit_wager(view, self.samples), self.style))
        for call, share in filter(None, calls):
            mix = {action: rest * (1 - share) for action, rest in mix.items()} | {call: share}
        return {action: share for action, share in mix.items() if share > 0}

    def _card(self, view: View) -> Mix:
        if card := asked_card(view) or promised_card(view):
            return {card: 1.0}
        cards = view.hand.playable(view.cards)
        mix: Mix = dict.fromkeys(cards, self.careless / len(cards))
        mix[best_card(view, self.samples)] += 1 - self.careless
        return mix


CAREFUL = Sampler(BettingStyle(calls_from=0.7, raises_from=0.82, bluffs=0, waits=0.6))
