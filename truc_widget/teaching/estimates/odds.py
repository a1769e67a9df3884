"""The figures that a bet is decided by: the chance allowing for the calls, and what a yes needs."""

from typing import Any, NamedTuple

from ...engine import Say, View
from ...players.family.bets import Wager, envit_wager, is_leap, truc_wager
from .remarks import SAMPLES, percent, unsure


class BetOdds(NamedTuple):
    wager: Wager
    chance: float
    needed: float | None  # None unless this bet awaits an answer.

    @property
    def facts(self) -> dict[str, Any]:
        """The figure, and what it was worked out from."""
        return {"share": percent(self.chance), "dealt": self.wager.chance, "of_envit": self.envit}

    @property
    def envit(self) -> bool:
        return self.wager.envit

    def point_to(self, answer: Say) -> bool:
        assert self.needed is not None
        return (self.chance >= self.needed) == (answer is Say.ACCEPT)


def envit_asked(view: View) -> bool:
    return view.hand.envit.caller is not None


def odds_of(view: View, *, envit: bool) -> BetOdds:
    """A partner's call aloud is left out: where it decides, the hint says so instead."""
    wager = (envit_wager if envit else truc_wager)(view, SAMPLES)
    unswayed, question = wager._replace(asked=None), view.hand.question
    if not question or envit != envit_asked(view):
        return BetOdds(wager, unsure(unswayed.judged()), None)
    huge = question.caller is not None and is_leap(question.stake, question.asked)
    needed = wager.worth.break_even(question.stake, question.asked)
    return BetOdds(wager, unsure(unswayed.judged(doubts=2 * huge)), unsure(needed))
