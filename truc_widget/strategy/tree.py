"""The shape of one hand, grown from the engine: every sequence of calls and trick results.

A node stands for all positions that differ only in which ranks were played; `layers` lays those
out side by side. Mà is seat 0 here. Conceding is left out: it is never better than playing on.
So is any envit.
A hand of one card is laid out as a last trick, with two cards each counted as played already.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from ..engine import CARDS_EACH, CATALAN, SIDES, Card, Hand, Rules, Say, Score, Seat
from ..engine.hand.bets import Bets
from ..engine.lazy import lazy
from ..engine.rules.customs import Ties

MA: Seat = 0
DEALER: Seat = 1
LAST_CARD = CARDS_EACH * len(SIDES) - 1

# How a card compares with the one that was led. A lead has nothing to be compared with.
Comparison = int | None
RESULTS = (-1, 0, 1)
Taker = Seat | None  # Nobody takes a void hand.
FIRST_SCORE: Score = (0, 0)

_LOW, _MIDDLE, _HIGH = (Card(rank, "o") for rank in (4, 11, 3))


class LastCard(NamedTuple):
    """The last card of all has a row for each way in which it can end the hand, worst first."""

    takers: tuple[Taker, ...]
    tie: int  # The row of a card that equals the lead.

    def row(self, card: int, lead: int) -> int:
        if card == lead:
            return self.tie
        return 0 if card < lead else len(self.takers) - 1


_NOT_YET = LastCard((), 0)


@dataclass(eq=False, slots=True)
class Leaf:
    """The end of a hand, and its stake. Where the last card decides, `winner` says nothing."""

    winner: Taker
    points: int
    by_last_card: tuple[Taker, ...] = ()

    def taker(self, row: int) -> Taker:
        return self.by_last_card[row] if self.by_last_card else self.winner


@dataclass(eq=False)
class Node:
    """A decision. Its actions are the actor's cards, weakest first, and then its `says`."""

    hand: Hand
    actor: Seat
    played: int  # Of the six cards of a full hand.
    slots: int  # Cards that the actor may play.
    says: dict[Say, "Node | Leaf"] = field(default_factory=dict)
    plays: dict[Comparison, "Node | Leaf"] = field(default_factory=dict)
    last_card: LastCard = _NOT_YET

    @lazy
    def actions(self) -> int:
        return self.slots + len(self.says)

    @lazy
    def only_the_last_card(self) -> bool:
        return self.played == LAST_CARD and not self.says

    @lazy
    def after_says(self) -> list[tuple[int, "Node | Leaf"]]:
        """What follows each call or answer, with its place among the actions."""
        return list(enumerate(self.says.values(), start=self.slots))

    def place(self, say: Say) -> int:
        return self.slots + list(self.says).index(say)

    def decisions(self) -> Iterator["Node"]:
        yield self
        for child in (*self.plays.values(), *self.says.values()):
            if isinstance(child, Node):
                yield from child.decisions()


def hand_tree(rules: Rules, score: Score = FIRST_SCORE, *, calls: bool = True) -> Node:
    """The whole tree, or with `calls` off the play of the cards alone.

    Scores share one tree, but for those with a side on the last point.
    """
    bets = Hand.dealt(rules, MA, score).bets if calls else Bets()
    return _tree(rules.customs.calls, rules.customs.ties, rules.stakes, rules.cards, bets, calls)


@cache
def _tree(
    ladder: tuple[Say, ...],
    ties: Ties,
    stakes: tuple[int, ...],
    cards: int,
    bets: Bets,
    calls: bool,
) -> Node:
    # Any three ranks serve to find out what follows a win, a tie or a loss.
    customs = replace(CATALAN.customs, calls=ladder, ties=ties)
    rules = replace(CATALAN, customs=customs, stakes=stakes, cards=cards)
    root = _grow(Hand(rules, MA, MA, bets=bets), calls)
    assert isinstance(root, Node)
    return root


@cache
def without_calls(rules: Rules, node: Node) -> Node:
    """The node with the same tricks in the tree that has no calls."""
    results = node.hand.winners, node.played
    plain = hand_tree(rules, calls=False).decisions()
    return next(twin for twin in plain if (twin.hand.winners, twin.played) == results)


def _grow(hand: Hand, calls: bool) -> Node | Leaf:
    if hand.turn is None:
        assert hand.outcome is not None
        return Leaf(hand.outcome.winner, hand.outcome.points)
    actor = hand.turn
    legal = hand.legal_actions(actor, (_MIDDLE,))
    played = CARDS_EACH * len(SIDES) - sum(map(hand.cards_left, SIDES))
    node = Node(hand, actor, played, hand.cards_left(actor) if _MIDDLE in legal else 0)
    for say in legal:
        if calls and isinstance(say, Say) and say is not Say.CONCEDE:
            node.says[say] = _grow(hand.after(actor, say), calls)
    if played == LAST_CARD:
        node.last_card = _last_card(hand)
    if not node.slots:
        return node
    if played == LAST_CARD:
        node.plays[None] = Leaf(None, hand.stake, node.last_card.takers)
    elif hand.lead is None:
        node.plays[None] = _grow(hand.after(actor, _MIDDLE), calls)
    else:
        for result, card in zip(RESULTS, (_LOW, _MIDDLE, _HIGH), strict=True):
            node.plays[result] = _grow(hand.after(actor, card), calls)
    return node


def _last_card(hand: Hand) -> LastCard:
    unasked = Hand(hand.rules, hand.ma, hand.due, hand.tricks)
    ends = (unasked.after(hand.due, card).outcome for card in (_LOW, _MIDDLE, _HIGH))
    loses, ties, wins = (end.winner for end in ends if end)
    takers = tuple(dict.fromkeys((loses, ties, wins)))
    return LastCard(takers, takers.index(ties))
