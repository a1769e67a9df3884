"""Calling and answering, on either ladder."""

from dataclasses import dataclass
from typing import NamedTuple

from ...engine import Say, Sign, View, side_of
from ...engine.events import Called, EnvitCalled
from .chances import SAMPLES, envit_chances, hand_chance
from .deals import known_in
from .heeding import asked_to_bet, gave_word
from .pack import pack_of
from .proofs import top_unseen
from .worth import Worth

_LEAN = {None: 0.0, Sign.BE_BOLD: 0.3, Sign.BE_CAREFUL: -0.25}
_LEAN_ON_TOP_CARD = 0.15
_LEFT_TO_PARTNER = 0.04  # A yes binds a partner, who may know better.
_FOR_A_LEAP = 0.83
_POOR = 0.33
_POOR_COUNT = 0.45  # With the worst count, a partner's still wins one time in three.
_ENOUGH_IF_URGED = 0.7
BOLD = 0.75  # From this chance it may tell a partner to be bold, and then stands by that.


@dataclass(frozen=True)
class Nerve:
    """Each threshold is a chance to win the bet."""

    calls_from: float = 0.66
    raises_from: float = 0.8
    caution: float = 0.0  # Added to the chance that an answer needs.
    bluffs: float = 0.15  # How often it calls with poor cards.
    raise_bluffs: float = 0.0
    accepts_all: bool = False
    waits: float = 0.4  # How often a strong hand keeps quiet in the first trick.


class Wager(NamedTuple):
    """One ladder, as a seat sees it now."""

    view: View
    envit: bool
    chance: float  # From the cards and the signs alone.
    doubts: int  # How many calls the opponents have made on it.
    asked: Sign | None  # By the partner: to be bold, or careful.
    worth: Worth

    def judged(self, doubts: int = 0) -> float:
        """Whoever calls tends to hold good cards, so each call lowers the chance."""
        chance = self.chance
        if 0 < chance < 1:
            # It says little of the suits, or of a stake that has risen since.
            lean = _LEAN[self.asked] * (0.5 if self.envit or self.view.hand.bets.level else 1)
            chance = min(max(chance + lean, 0.01), max(chance, 0.9))
        for _ in range(self.doubts + doubts):
            chance *= 0.3 + 0.7 * chance
        return chance


def truc_wager(view: View, samples: int = SAMPLES) -> Wager:
    worth = Worth.at(view)
    if owed := view.hand.envit.owed:
        worth = worth._replace(owed=owed, envit_chance=envit_chances(view, samples).side)
    doubts = _their_calls(view, Called)
    return Wager(view, False, hand_chance(view, samples), doubts, asked_to_bet(view), worth)


def envit_wager(view: View, samples: int = SAMPLES) -> Wager:
    chances, hand = envit_chances(view, samples), view.hand
    chance = chances.alone if hand.envit.refusals else chances.side
    asked = asked_to_bet(view, envit=True)
    return Wager(view, True, chance, _their_calls(view, EnvitCalled), asked, Worth.at(view))


def accepts(wager: Wager, nerve: Nerve) -> bool:
    view, question = wager.view, wager.view.hand.question
    assert question
    if wager.worth.after(-question.stake) <= wager.worth.after(-question.asked):
        return True  # A no would lose the game, or cost as much as to play and lose.
    if wager.chance == 1 or (nerve.accepts_all and wager.asked is not Sign.BE_CAREFUL):
        return True
    if wager.chance == 0:
        return False
    if not wager.envit and gave_word(view, Sign.BE_BOLD) and wager.chance >= BOLD:
        return True
    needed = wager.worth.break_even(question.stake, question.asked)
    if question.caller is not None and is_leap(question.stake, question.asked):
        return wager.judged(doubts=2) >= needed + nerve.caution
    if wager.asked is not Sign.BE_CAREFUL and promised_top_card(view):
        wager = wager._replace(chance=min(wager.chance + _LEAN_ON_TOP_CARD, 0.99))
    elif not question.last_word and wager.asked is not Sign.BE_BOLD:
        needed += _LEFT_TO_PARTNER
    caution = nerve.caution * (0.25 if wager.asked is Sign.BE_BOLD else 1)
    return wager.judged() >= needed + caution * (1 - needed)


def truc_call(wager: Wager, nerve: Nerve) -> tuple[Say, float] | None:
    """The next call, and how often to make it."""
    view, hand = wager.view, wager.view.hand
    if (call := hand.next_call) is None or call not in view.legal_actions:
        return None
    share = _calling(wager, nerve, *view.rules.price(call), first=call is view.rules.calls[0])
    if not hand.winners and not hand.open_call and wager.asked is not Sign.BE_BOLD:
        # Once a truc is accepted, a partner can no longer open the envit.
        in_the_way = view.partner is not None and hand.may_open_envit(view.partner)
        share *= 0 if in_the_way else 1 - nerve.waits
    return (call, share) if share else None


def envit_call(wager: Wager, nerve: Nerve) -> tuple[Say, float] | None:
    """The lowest call that is worth making, and how often to make it."""
    view, hand = wager.view, wager.view.hand
    first = not hand.envit.calls
    for call in view.rules.envit_calls:
        if call in view.legal_actions:
            stake, asked = hand.envit_price(call)
            if share := _calling(wager, nerve, 0 if first else stake, asked, first=first):
                return call, share
    return None


def _calling(wager: Wager, nerve: Nerve, stake: int, asked: int, *, first: bool) -> float:
    ours, theirs = wager.view.points_to_go
    if ours <= stake or asked <= stake:
        return 0.0  # More points would be no use.
    chance, worth = wager.judged(), wager.worth
    if wager.chance == 1:
        return 1.0
    if theirs <= stake and chance >= (0.01 if nerve.bluffs else _POOR):
        return float(wager.asked is not Sign.BE_CAREFUL)  # To lose is to lose the game anyway.
    if is_leap(stake, asked):
        wary = wager._replace(asked=None).judged(doubts=1)
        pays = worth.playing(asked, wary) > worth.playing(stake, chance)
        return float(pays and min(wary, chance) >= _FOR_A_LEAP)
    enough = nerve.calls_from if first else nerve.raises_from
    if chance >= (
        min(enough, _ENOUGH_IF_URGED) if first and wager.asked is Sign.BE_BOLD else enough
    ):
        return float(worth.playing(asked, chance) > worth.playing(stake, chance))
    # With its last card face up and beaten, a side has nothing to bluff with.
    hidden = any(map(wager.view.hand.cards_left, wager.view.rules.side_from(wager.view.seat)))
    poor = wager.chance < (_POOR_COUNT if wager.envit else _POOR)
    if poor and hidden and theirs > asked and wager.asked is not Sign.BE_CAREFUL:
        return nerve.bluffs if first else nerve.raise_bluffs
    return 0.0


def is_leap(stake: int, asked: int) -> bool:
    """A call for far more than is at stake, such as the whole game."""
    return asked > stake + 3


def _their_calls(view: View, kind: type[Called | EnvitCalled]) -> int:
    return sum(isinstance(e, kind) and side_of(e.seat) != view.side for e in view.hand.events)


def promised_top_card(view: View) -> bool:
    """Facing a first call: whether the partner has signalled a card that no opponent can beat."""
    if view.partner is None or view.open_call not in view.rules.calls[:1]:
        return False
    strengths, top = pack_of(view.rules).strengths, top_unseen(view)
    return any(strengths[ways[0][0]] == top for ways in known_in(view).claims[0].cards)
