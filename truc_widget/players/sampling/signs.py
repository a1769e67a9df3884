"""The signs that a character makes. Its luck is drawn from its own view."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine import Sign, View
from ...engine.luck import draw
from ...engine.signals import ALOUD
from .bets import BOLD
from .chances import hand_chance
from .numbered_deck import numbered_deck
from .proofs import top_unseen

Signaller = Callable[[View], list[Sign]]


@dataclass(frozen=True)
class SignHabits:
    """Each number says how often."""

    lies: float = 0.0  # It claims a good card that it lacks.
    forgets: float = 0.0  # It makes no gesture in a hand.
    speaks: float = 0.3  # It says aloud what it would like, when there is something to say.
    discreet: bool = False  # A sign may be caught, so it waits until its partner needs one.

    def __call__(self, view: View) -> list[Sign]:
        own = [signal for signal in view.signals if signal.seat == view.seat]
        said = [signal.sign for signal in own if signal.sign in ALOUD]
        if view.turn == view.partner and not said and (wish := self._wish(view)):
            said.append(wish)
        # Its gestures come first, and all at once.
        made = [signal.sign for signal in own if signal.sign not in ALOUD]
        return [*(made or self._gestures(view)), *said]

    def _gestures(self, view: View) -> list[Sign]:
        if self.forgets and _own_luck(view, "forget") < self.forgets:
            return []
        if not view.cards or (self.discreet and not _needed(view)):
            return []
        rules = view.rules
        signs = list(rules.true_signs(view.cards, view.envit))
        if self.lies and _own_luck(view, "lie") < self.lies:
            claims = [meaning.sign for meaning in rules.signals if meaning.rung is not None]
            false = [sign for sign in claims if sign not in signs]
            return false[:1] or signs
        return signs

    def _wish(self, view: View) -> Sign | None:
        """What it would ask of the partner, who is to act."""
        hand, strength = view.hand, view.rules.strength
        speaks = _own_luck(view, f"say/{len(hand.events)}") < self.speaks
        if hand.envit.caller is not None or not speaks:
            return None
        if question := hand.question:
            if question.last_word:
                return None  # Its own no has said enough.
            chance = hand_chance(view)
            return Sign.BE_BOLD if chance >= BOLD else Sign.BE_CAREFUL if chance <= 0.1 else None
        played = any(seat == view.seat for seat, _ in hand.on_table)
        if played or len(view.cards) < 2 or hand.forces_best_card:
            return None
        best, unseen = max(map(strength, view.cards)), sorted(map(strength, view.unseen))
        if best > max([top_unseen(view) - 1, *(strength(card) for _, card in hand.on_table)]):
            return Sign.PLAY_LOW
        return Sign.PLAY_HIGH if best < unseen[len(unseen) // 2] else None


def _needed(view: View) -> bool:
    """The partner has a call to answer, or plays first and must not count on this seat."""
    if view.turn != view.partner or view.open_call:
        return view.turn == view.partner
    deck = numbered_deck(view.rules)
    return not view.hand.played(view.seat) and deck.signed.isdisjoint(deck.places(view.cards))


def any_sign(view: View) -> list[Sign]:
    """One gesture in every other hand, whatever the cards."""
    gestures = view.rules.signals
    place = int(_own_luck(view, "any") * 2 * len(gestures))
    return [gestures[place].sign] if place < len(gestures) else []


def _own_luck(view: View, purpose: str) -> float:
    cards = " ".join(sorted(str(card) for card in view.dealt.cards[view.seat] if card))
    return draw(view.dealt.number, f"{purpose}/{view.seat}/{cards}") % 1000 / 1000
