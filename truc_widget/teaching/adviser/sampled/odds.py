"""The figures that a bet is decided by: the chance allowing for the calls, and what a yes needs."""

from typing import Any, NamedTuple

from ....engine import Say, View
from ....players.sampling import proofs
from ....players.sampling.wagers import Wager, envit_asked, envit_wager, truc_wager

SAMPLES = 200
ANSWERS = (Say.ACCEPT, Say.FOLD)


class BetOdds(NamedTuple):
    wager: Wager
    chance: float
    needed: float | None  # None unless this bet awaits an answer.

    @property
    def facts(self) -> dict[str, Any]:
        """What a sentence rests on. Of these, it shows only the seat's count."""
        count = self.wager.view.envit
        value = {"value": count.value} if count and self.envit else {}
        return {"share": self.chance, "dealt": self.wager.chance, "of_envit": self.envit, **value}

    @property
    def needed_facts(self) -> dict[str, Any]:
        return {"needed": self.needed, "other_chance": self.wager.other_chance}

    @property
    def envit(self) -> bool:
        return self.wager.envit

    @property
    def likely(self) -> bool:
        return self.chance > 0.5

    @property
    def sure(self) -> bool:
        return (proofs.envit_surely_won if self.envit else proofs.surely_won)(self.wager.view)

    @property
    def hopeless(self) -> bool:
        return (proofs.envit_surely_lost if self.envit else proofs.surely_lost)(self.wager.view)

    def point_to(self, answer: Say) -> bool:
        assert self.needed is not None
        return (self.chance >= self.needed) == (answer is Say.ACCEPT)


def unsure(chance: float) -> float:
    """In whole percent, as it is shown. No sample is a proof, so never 0 or 100%."""
    return min(max(round(chance, 2), 0.01), 0.99)


def odds_behind(view: View, move: Say) -> BetOdds:
    """Of the bet that a call or an answer is about."""
    envit = envit_asked(view) if move in ANSWERS else move in view.rules.envit_calls
    return odds_of(view, envit=envit)


def odds_of(view: View, *, envit: bool) -> BetOdds:
    """A partner's call aloud is left out: where it decides, the hint says so instead."""
    wager = (envit_wager if envit else truc_wager)(view, SAMPLES)
    needed = unsure(wager.break_even()) if wager.awaits_answer else None
    return BetOdds(wager, unsure(wager._replace(asked=None).judged()), needed)
