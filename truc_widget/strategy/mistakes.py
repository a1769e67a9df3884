"""Mistakes, and moves that make no sense whatever the opponent holds."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..engine import Rules, Say
from .holdings import Flags, Floats
from .layers import Layer
from .payoffs import Payoffs
from .tree import LAST_CARD, Leaf, Node, without_calls
from .walk import Walk

MISTAKE_RATE = 0.001
MISTAKE_COST = 0.1  # In points: a mistake that costs this much is half as common as a free one.


def mistake_rate(cost: Floats) -> Floats:
    """How often any player is assumed to err, by what the mistake costs in points."""
    ratio = cost / MISTAKE_COST
    rate: Floats = MISTAKE_RATE / (1 + ratio * ratio)
    return rate


class Prospects(NamedTuple):
    """(card, holding, column) flags, or one row of them if the seat's card is not due."""

    sure: Flags  # The hand is won, whatever the opponent holds and plays.
    safe: Flags  # It is won or void, likewise.
    alive: Flags  # It can still be won.
    savable: Flags  # It can still be won or void.


def prospects(rules: Rules, node: Node, layer: Layer) -> Prospects:
    """What the node's actor can hope for from the cards alone."""
    key = "prospects", node
    if key not in layer.memo:
        layer.memo[key] = _prospects(rules, node, layer)
    found: Prospects = layer.memo[key]
    return found


def _prospects(rules: Rules, node: Node, layer: Layer) -> Prospects:
    seat, cards_only = node.actor, without_calls(rules, node)
    reach = np.ones((layer.rows(1 - seat), len(layer.columns)), np.float32)

    def anything(node: Node, layer: Layer) -> Floats:
        return np.ones((node.actions, 1, 1), np.float32)

    def count(won: float, void: float, lost: float) -> Floats:
        worths = {seat: won, None: void}
        walk = Walk(seat, lambda _, taker, __: worths.get(taker, lost), anything)
        if node.slots:
            return walk.by_action(cards_only, layer, reach)
        return walk.values(cards_only, layer, reach)[None]

    sure, alive = count(0, -1, -1) == 0, count(1, 0, 0) > 0
    if not rules.customs.ties.may_void:
        return Prospects(sure, sure, alive, alive)
    return Prospects(sure, count(0, 0, -1) == 0, alive, count(1, 1, 0) > 0)


def possible(node: Node, layer: Layer) -> Flags:
    """(action, holding, column): all but the second card of a pair."""
    flags = np.ones((node.actions, layer.rows(node.actor), len(layer.columns)), bool)
    if node.slots > 1:
        flags[: node.slots] = layer.deck.distinct(node.slots)[..., None]
    return flags


def sensible(node: Node, layer: Layer, ahead: Prospects, payoffs: Payoffs) -> Flags:
    """(action, holding, column): what is left once senseless moves are struck out."""
    flags = possible(node, layer)
    hand, seat = node.hand, node.actor

    def strike(place: int | slice, where: ArrayLike) -> None:
        left = flags.copy()
        left[place] &= np.logical_not(where)
        np.copyto(flags, left, where=left.any(axis=0))

    cards = slice(node.slots)
    sure, safe, _, savable = (by_card.any(axis=0) for by_card in ahead)
    if node.slots > 1:
        # On the first trick best play does risk a sure hand: it ties, keeps a 3, and lies in wait.
        strike(cards, sure & ~ahead.sure & bool(hand.winners))
        strike(cards, savable & ~ahead.savable)
        if _lead_decides(node):
            strike(0, flags[1])
    if hand.open_call:
        costs_more = payoffs.risks(seat, hand.stake, hand.next_stake)
        strike(node.place(Say.FOLD), safe | (not costs_more))
        strike(node.place(Say.ACCEPT), ~savable & costs_more)
    for call in hand.rules.calls:
        if call in node.says:
            useless = not payoffs.gains(seat, *hand.rules.price(call))
            # With its last card face up, a seat has nothing left to bluff with.
            strike(node.place(call), useless or (node.played == LAST_CARD and not node.slots))
            if node.played == LAST_CARD and node.slots:
                strike(0, sure)  # Nothing can be lost by calling first.
    return flags


def _lead_decides(node: Node) -> bool:
    """After a tie, a trick that is won or lost ends the hand: the best card must go now."""
    reply = node.plays.get(None)
    return isinstance(reply, Node) and all(isinstance(reply.plays[r], Leaf) for r in (-1, 1))
