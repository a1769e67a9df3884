"""All luck comes from SHA-256 of the seed, so it is the same on every Python and platform.

Links and saved games depend on these exact numbers: never change them.
"""

from hashlib import sha256

from .events import Deal, Signalled
from .rules import Rules
from .seats import Seat, side_of
from .signals import ALOUD, CAUGHT_ONE_IN


def draw(seed: int, purpose: str) -> int:
    """A 256-bit number that depends only on the seed and on what it is for."""
    return int.from_bytes(sha256(f"truc/{seed}/{purpose}".encode()).digest())


def first_ma(seed: int, rules: Rules) -> Seat:
    return draw(seed, "lot") % rules.seats


def deal_from_seed(seed: int, number: int, rules: Rules) -> Deal:
    """Single cards to each seat in turn, from a freshly shuffled deck."""
    luck = draw(seed, f"deal/{number}")
    deck, cards = list(rules.deck), []
    for _ in range(rules.cards * rules.seats):
        luck, place = divmod(luck, len(deck))
        cards.append(deck.pop(place))
    return tuple([tuple(cards[seat :: rules.seats]) for seat in range(rules.seats)])


def sees(seed: int, hand: int, watcher: Seat, signal: Signalled) -> bool:
    """A partner always does. No other signal changes an opponent's luck, nor does a take-back."""
    if signal.sign in ALOUD or side_of(watcher) == side_of(signal.seat):
        return True
    return draw(seed, f"catch/{hand}/{signal.seat}/{signal.sign}/{watcher}") % CAUGHT_ONE_IN == 0


def decision_luck(seed: int, hand: int, decision: int) -> float:
    """A number in [0, 1) for one decision, which a reload or a take-back cannot reroll."""
    return (draw(seed, f"luck/{hand}/{decision}") >> (256 - 53)) / 2**53
