"""The moves that are provably wrong in a game that is not solved.

Each has another move that does no worse however the unseen cards lie, and better in some case.
The proof uses only what the seat could see, and trusts no signal.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ...engine import Action, Card, Say, View, side_of
from ...engine.events import Acted, Called, EnvitRefused, GaveUp, LeftToPartner
from ...players.sampling.proofs import (
    envit_surely_lost,
    envit_surely_won,
    sure_cards,
    surely_lost,
    surely_won,
)
from .best_case import envit_could_be_won, hand_could_be_won


class Proof(StrEnum):
    GAVE_UP_WON_HAND = "gave_up_won_hand"
    GAVE_UP_GAME = "gave_up_game"
    CONCEDED_FOR_NOTHING = "conceded_for_nothing"
    ACCEPTED_LOST_HAND = "accepted_lost_hand"
    REFUSED_WON_ENVIT = "refused_won_envit"
    REFUSED_ENVIT_FOR_GAME = "refused_envit_for_game"
    ACCEPTED_LOST_ENVIT = "accepted_lost_envit"
    THREW_WON_HAND = "threw_won_hand"
    THREW_LIVE_HAND = "threw_live_hand"
    MISSED_FREE_CALL = "missed_free_call"


class Mark(NamedTuple):
    proof: Proof
    view: View  # The mover's, before the move.
    action: Action
    better: Action | None = None  # None for "play on".


def mark_of(view: View, move: Acted, later: Sequence[Acted]) -> Mark | None:
    """`later` are the hand's next moves. They can only excuse this one."""
    if view.turn != view.seat or None in view.dealt.cards[view.seat]:
        return None
    if view.hand.envit.caller is not None:
        found = _about_envit(view, move, later) or _giving_up(view, move, later)
    elif _envit_may_decide(view):
        found = None
    elif isinstance(move.action, Card):
        found = _card(view, move.action)
    elif move.action is Say.ACCEPT:
        found = _accepting(view, later)
    else:
        found = _giving_up(view, move, later)
    return found and Mark(found[0], view, move.action, found[1])


_Found = tuple[Proof, Action | None] | None


def _envit_may_decide(view: View) -> bool:
    """An accepted envit is scored first, and then the hand may not matter."""
    owed, (ours, theirs) = view.hand.envit.owed, view.points_to_go
    if owed < min(ours, theirs):
        return False
    return owed >= ours if envit_could_be_won(view) else owed >= theirs


def _stands(move: Acted, later: Sequence[Acted]) -> bool:
    """A no that is left to a partner costs nothing unless the partner says no too."""
    if isinstance(move, LeftToPartner):
        return bool(later) and isinstance(later[0], GaveUp | EnvitRefused)
    return isinstance(move, GaveUp | EnvitRefused)


def _about_envit(view: View, move: Acted, later: Sequence[Acted]) -> _Found:
    question = view.hand.question
    assert question
    fatal = question.stake >= view.points_to_go[1]
    if move.action is Say.ACCEPT:
        dearer = question.stake < question.asked and not fatal
        return (Proof.ACCEPTED_LOST_ENVIT, Say.FOLD) if dearer and envit_surely_lost(view) else None
    if not _stands(move, later):
        return None
    if envit_surely_won(view):
        return Proof.REFUSED_WON_ENVIT, Say.ACCEPT
    if fatal and not isinstance(move, LeftToPartner) and envit_could_be_won(view):
        return Proof.REFUSED_ENVIT_FOR_GAME, Say.ACCEPT
    return None


def _giving_up(view: View, move: Acted, later: Sequence[Acted]) -> _Found:
    hand, to_go = view.hand, view.points_to_go[1]
    if hand.envit.caller is not None and hand.question:
        if move.action is not Say.CONCEDE or hand.question.stake >= to_go:
            return None
        return (Proof.GAVE_UP_WON_HAND, None) if surely_won(view) else None
    if not _stands(move, later):
        return None
    better = Say.ACCEPT if view.open_call else None
    if surely_won(view):
        return Proof.GAVE_UP_WON_HAND, better
    if not isinstance(move, GaveUp):
        return None
    if move.stake >= to_go:
        return (Proof.GAVE_UP_GAME, better) if hand_could_be_won(view) else None
    # Conceding early may dodge an envit.
    dodges = any(map(hand.may_open_envit, view.rules.side_from(view.seat + 1)))
    if not (view.open_call or dodges) and hand_could_be_won(view):
        return Proof.CONCEDED_FOR_NOTHING, None
    return None


def _accepting(view: View, later: Sequence[Acted]) -> _Found:
    """With a lost hand, it may still be the first half of a bluff."""
    bluffs = any(isinstance(move, Called) and side_of(move.seat) == view.side for move in later)
    if bluffs or not surely_lost(view):
        return None
    owed = view.hand.envit.owed
    at_least = view.stake + (owed if owed and not envit_could_be_won(view) else 0)
    return (Proof.ACCEPTED_LOST_HAND, Say.FOLD) if at_least < view.points_to_go[1] else None


def _card(view: View, card: Card) -> _Found:
    after, hand = view.after(view.seat, card), view.hand
    outcome = after.hand.outcome
    if outcome and outcome.winner == view.side:
        free = hand.next_call in view.legal_actions
        wanted = hand.stake + hand.envit.owed < view.points_to_go[0]
        return (Proof.MISSED_FREE_CALL, hand.next_call) if free and wanted else None
    others = [each for each in hand.playable(view.cards) if each != card]
    if not (others and (outcome or surely_lost(after))):
        return None
    if sure := sure_cards(view):
        return Proof.THREW_WON_HAND, sure[0]
    alive = (each for each in others if outcome and hand_could_be_won(view.after(view.seat, each)))
    return next(((Proof.THREW_LIVE_HAND, each) for each in alive), None)
