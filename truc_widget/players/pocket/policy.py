"""A pocket card's probabilities for every holding at once, so that it can be measured exactly."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from ...engine import Say, Score, Seat
from ...strategy.holdings import Floats, Indices, holdings
from ...strategy.layers import Layer
from ...strategy.tree import LAST_CARD, Node, without_calls
from ...strategy.walk import Policy
from ..open_hands import relative
from .card import POCKET_RULES, Decided, PocketCard, Standing
from .play import KeyCard, bet, card_to_play, key_card

_DECK = holdings(POCKET_RULES)
_KEYS = [KeyCard(row, strength) for row in (*Decided, *Standing) for strength in range(_DECK.ranks)]


def pocket_policy(card: PocketCard, score: Score) -> Policy:
    """At a score of (mà, dealer)."""
    card_rules = replace(card, table=(), bluffs=0, hopeless_bluffs=0, bluff_against=None)

    def policy(node: Node, layer: Layer) -> Floats:
        seat, leads = node.actor, np.zeros(1, np.intp) if layer.leads is None else layer.leads
        by_lead = _keys_and_slots(card_rules, without_calls(POCKET_RULES, node), seat)
        keys, slots = (part[:, leads] for part in by_lead)
        to_go = POCKET_RULES.target - score[seat], POCKET_RULES.target - score[1 - seat]
        calling, accepts = _bets(card, node, to_go)[:, keys]
        shares = np.zeros((node.actions, *keys.shape), np.float32)
        if node.hand.open_call:
            shares[node.place(Say.ACCEPT)], shares[node.place(Say.FOLD)] = accepts, 1 - accepts
        else:
            shares[: node.slots] = np.arange(node.slots)[:, None, None] == slots
        if (call := node.hand.next_call) in node.says and call:
            shares *= 1 - calling
            shares[node.place(call)] = calling
        return shares.repeat(len(layer.columns) // len(leads), axis=2)

    return policy


def _bets(card: PocketCard, node: Node, to_go: tuple[int, int]) -> Floats:
    """(calling or accepting, key card)."""
    most = max(POCKET_RULES.stakes) + 1
    return _bets_at(card, _first_with_bets(node), (min(to_go[0], most), min(to_go[1], most)))


_BY_BETS: dict[object, Node] = {}


def _first_with_bets(node: Node) -> Node:
    """A bet depends on no more of a node than its calls, and whether a card was led."""
    return _BY_BETS.setdefault((node.hand.bets, node.hand.lead is None), node)


@lru_cache(maxsize=200)
def _bets_at(card: PocketCard, node: Node, to_go: tuple[int, int]) -> Floats:
    return np.array([bet(card, node.hand, to_go, key) for key in _KEYS], np.float32).T


@cache
def _keys_and_slots(card: PocketCard, node: Node, seat: Seat) -> tuple[Indices, Indices]:
    """By holding and lead: the place of the key card in `_KEYS`, and of the card to play."""
    hand, leads = node.hand, range(_DECK.ranks) if node.hand.lead else [None]
    if node.played == LAST_CARD and hand.due == seat:  # The rows are "loses" and "wins".
        ends = (Decided.LOST, Decided.WON)
        keys = [[_KEYS.index(KeyCard(end, lead or 0)) for lead in leads] for end in ends]
        return np.array(keys), np.zeros_like(keys)
    held, winners = _DECK.of_size[hand.cards_left(seat)], relative(hand.winners, seat)
    keys = [[_KEYS.index(key_card(card, hand, seat, lead, h)) for lead in leads] for h in held]
    if hand.due != seat:
        return np.array(keys), np.zeros_like(keys)
    slots = [[h.index(card_to_play(card, winners, lead, h)) for lead in leads] for h in held]
    return np.array(keys), np.array(slots)
