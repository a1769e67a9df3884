"""A bet as one seat sees it: its chance, what the calls say against it, and what it is worth."""

from typing import NamedTuple

from ...engine import Say, Sign, View, side_of
from ...engine.endings import Endings, endings
from ...engine.events import Called, EnvitCalled
from .bet_value import BetValue
from .chances import SAMPLES, envit_chances, hand_chance
from .requests import asked_to_bet

_LEAN = {None: 0.0, Sign.BE_BOLD: 0.3, Sign.BE_CAREFUL: -0.25}
_DOUBTS_OF_A_LEAP = 3


class Wager(NamedTuple):
    """One ladder: the envit's, or else the hand's."""

    view: View
    envit: bool
    chance: float  # From the cards and the signs alone.
    doubts: int  # How much the opponents' calls on it say for their cards.
    asked: Sign | None  # By the partner: to be bold, or careful.
    value: BetValue

    def judged(self, doubts: int = 0) -> float:
        chance = self.chance
        if 0 < chance < 1:
            # It says little of the suits, or of a stake that has risen since.
            lean = _LEAN[self.asked] * (0.5 if self.envit or self.view.hand.bets.level else 1)
            chance = min(max(chance + lean, 0.01), max(chance, 0.9))
        return _doubted(chance, self.doubts + doubts)

    @property
    def awaits_answer(self) -> bool:
        return self.view.open_call is not None and self.envit == envit_asked(self.view)

    @property
    def staying(self) -> tuple[Say, ...]:
        """What is said to stay in the bet without a call."""
        return (Say.ACCEPT,) if self.awaits_answer else ()

    def price(self, call: Say) -> tuple[int, int]:
        """What a no to this call would pay, and what it asks for."""
        return self.view.hand.envit_price(call) if self.envit else self.view.rules.price(call)

    def played(self, call: Say) -> Endings:
        return endings(self.view, call, Say.ACCEPT)

    def falling(self, call: Say, *, won: bool) -> Endings:
        """Once the call is accepted, and this bet is won or lost."""
        played = self.played(call)
        return played.where(count=won) if self.envit else played.where(tricks=won)

    def risks_nothing(self, call: Say) -> bool:
        """Whether the call, once accepted, can end no worse than staying in without it."""
        return self.played(call).as_good_as(endings(self.view, *self.staying))

    def gains_nothing(self, call: Say) -> bool:
        return endings(self.view, *self.staying).as_good_as(self.played(call))


def truc_wager(view: View, samples: int = SAMPLES) -> Wager:
    count = envit_chances(view, samples).side if view.hand.envit.owed else 0.0
    value = BetValue(view, False, _unproved(_doubted(count, _doubts(view, EnvitCalled))))
    doubts = _doubts(view, Called)
    return Wager(view, False, hand_chance(view, samples), doubts, asked_to_bet(view), value)


def envit_wager(view: View, samples: int = SAMPLES) -> Wager:
    chances = envit_chances(view, samples)
    chance = chances.alone if view.hand.envit.refusals else chances.side
    tricks = _doubted(hand_chance(view, samples), _doubts(view, Called))
    value, asked = BetValue(view, True, _unproved(tricks)), asked_to_bet(view, envit=True)
    return Wager(view, True, chance, _doubts(view, EnvitCalled), asked, value)


def envit_asked(view: View) -> bool:
    return view.hand.envit.caller is not None


def is_leap(stake: int, asked: int) -> bool:
    """A call for far more than is at stake, such as the whole game."""
    return asked > stake + 3


def _doubts(view: View, kind: type[Called | EnvitCalled]) -> int:
    """A call that risked nothing may be made with any cards, so it says nothing of them."""
    doubts = 0
    for event in view.hand.events:
        if isinstance(event, kind) and side_of(event.seat) != view.side:
            opens_envit = kind is EnvitCalled and event.answers is None
            if opens_envit or event.stake < min(event.asked, view.points_to_go[0]):
                doubts += _DOUBTS_OF_A_LEAP if is_leap(event.stake, event.asked) else 1
    return doubts


def _doubted(chance: float, doubts: int) -> float:
    """Whoever calls tends to hold good cards, so each call lowers the chance."""
    for _ in range(doubts):
        chance *= 0.3 + 0.7 * chance
    return chance


def _unproved(chance: float) -> float:
    return min(max(chance, 0.01), 0.99)
