"""What a gesture claims. The faces, the replay, the course and the bots all go by this.

A gesture speaks of the cards that its maker holds at that moment, and says nothing of any other
card. Only the sign for an envit speaks of all three as dealt, since that is how an envit counts.
"""

from collections.abc import Iterable
from typing import NamedTuple

from .cards import Card
from .events import Played, Signalled
from .rules import Rules
from .seats import Seat
from .signals import ALOUD, Meaning, Sign
from .view import View


class Claim(NamedTuple):
    rules: Rules
    meaning: Meaning
    times: int  # It claims at least so many such cards.
    gone: tuple[Card, ...]  # What its maker had played by then.

    def true_of(self, dealt: Iterable[Card]) -> bool:
        """Whether it was true, if its maker was dealt these cards."""
        dealt, envit = tuple(dealt), self.rules.customs.envit
        held = [card for card in dealt if card not in self.gone]
        signs = self.rules.true_signs(held, envit.count(dealt) if envit else None)
        return signs.count(self.meaning.sign) >= self.times


def claims_by(view: View, seat: Seat) -> list[Claim]:
    """One for each of a seat's gestures that the view has seen, in order."""
    claims: list[Claim] = []
    for signal in view.signals:
        if signal.seat == seat and signal.sign not in ALOUD:
            before = view.hand.events[: signal.at]
            gone = tuple(e.action for e in before if isinstance(e, Played) and e.seat == seat)
            claims.append(_following(claims, view.rules, signal.sign, gone))
    return claims


def next_claim(view: View, sign: Sign) -> Claim:
    """What the view's own seat would claim by making this gesture now."""
    return _following(claims_by(view, view.seat), view.rules, sign, view.hand.played(view.seat))


def still_claimed(view: View, seat: Seat) -> dict[Sign, int]:
    """What a seat's gestures say of it now: each sign that stands, and for how many cards."""
    rules, played = view.rules, view.hand.played(seat)
    standing: dict[Sign, int] = {}
    for _, meaning, times, gone in _not_taken_back(claims_by(view, seat)):
        since = played[len(gone) :]
        if meaning.rung is not None:
            times -= sum(rules.rung(card) == meaning.rung for card in since)
        elif meaning.nothing and meaning.sign not in rules.true_signs(since):
            continue  # A good card has given it the lie.
        if times > standing.get(meaning.sign, 0):
            standing[meaning.sign] = times
    return standing


def fresh_gesture(view: View) -> Signalled | None:
    """The seat's last gesture, while no move has followed it. Until then it may be undone."""
    now = len(view.hand.events)
    own = (s for s in reversed(view.signals) if s.seat == view.seat and s.sign not in ALOUD)
    return next((signal for signal in own if signal.at == now), None)


def _following(earlier: list[Claim], rules: Rules, sign: Sign, gone: tuple[Card, ...]) -> Claim:
    """Made again before its maker's next card, the sign for a rank claims one more such card."""
    meaning = rules.meaning(sign)
    assert meaning
    times = 1
    if meaning.adds_up:
        times += sum((c.meaning, c.gone) == (meaning, gone) for c in _not_taken_back(earlier))
    return Claim(rules, meaning, times, gone)


def _not_taken_back(claims: list[Claim]) -> list[Claim]:
    """The sign for nothing takes back the signs for cards before it, and they take it back."""
    kept: list[Claim] = []
    for claim in claims:
        if not claim.meaning.envit:
            kept = [
                c for c in kept if c.meaning.envit or c.meaning.nothing == claim.meaning.nothing
            ]
        kept.append(claim)
    return kept
