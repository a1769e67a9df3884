"""A player who deals out the unseen cards many times, and goes by how often its side wins."""

from dataclasses import dataclass

from ...engine import Say, View
from ..bots import Mix
from ..rule_of_thumb import carelessly, check_to_act, with_call
from .bets import BettingStyle, accepts, envit_call, truc_call
from .cards import asked_card, best_card, promised_card
from .chances import SAMPLES
from .wagers import Wager, envit_asked, envit_wager, truc_wager


@dataclass(frozen=True)
class Sampler:
    """It never concedes."""

    style: BettingStyle
    careless: float = 0.0  # How often it plays just any card, unless its partner asks for one.
    samples: int = SAMPLES

    def __call__(self, view: View) -> Mix:
        check_to_act(view)
        answering = envit_asked(view)
        bets = answering or view.hand.may_open_envit(view.seat)
        envit = envit_wager(view, self.samples) if bets else None
        mix = self._answer(envit) if envit and answering else self._move(view)
        if envit and (call := envit_call(envit, self.style)):  # First, or the chance is gone.
            mix = with_call(mix, *call)
        return {action: share for action, share in mix.items() if share > 0}

    def _move(self, view: View) -> Mix:
        if not (view.open_call or view.hand.next_call in view.legal_actions):
            return self._card(view)
        wager = truc_wager(view, self.samples)
        mix = self._answer(wager) if view.open_call else self._card(view)
        call = truc_call(wager, self.style)
        return with_call(mix, *call) if call else mix

    def _answer(self, wager: Wager) -> Mix:
        return {Say.ACCEPT if accepts(wager, self.style) else Say.FOLD: 1.0}

    def _card(self, view: View) -> Mix:
        if card := asked_card(view) or promised_card(view):
            return {card: 1.0}
        cards = view.hand.playable(view.cards)
        return carelessly(cards, best_card(view, self.samples), self.careless)


CAREFUL = Sampler(BettingStyle(calls_from=0.7, raises_from=0.82, bluffs=0, waits=0.6))
