"""A position as both players see it, with what the solution says there for every holding."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..engine import CALLS, Card, Say, Score, Seat, View, other
from ..engine.lazy import lazy
from .afresh import gap, solved_afresh
from .caches import Cache
from .chances import Solution, solution_for
from .holdings import Flags, Floats, Holding
from .layers import Layer, Ranges, Step, first_layer
from .mistakes import Prospects, mistake_rate, possible, prospects, sensible
from .payoffs import Payoffs
from .table import load_table
from .tree import LAST_CARD, Node, hand_tree
from .walk import Policy, Walk

Line = tuple[int | Say, ...]  # The hand so far. A card is its strength.

_CLEARLY_WORSE = 0.15  # In points: well above the noise of solving and rounding.
_FAINT = 0.01
POOR_GAP = 0.1  # In points. From here the rest of the hand is solved afresh.
_UNHEARD_OF = 1e-5  # The chance given to a move that a known opponent never makes.


class Rival(NamedTuple):
    """An opponent whose probabilities are known: `policy(who, rules, score)` gives them."""

    seat: Seat
    policy: Callable[..., Policy]
    who: object


@dataclass(eq=False)
class Spot:
    """Seats are the tree's: mà is 0. Arrays are by action and then by row of `row`."""

    solution: Solution
    score: Score
    node: Node
    layer: Layer
    before: "Spot | None" = None
    move: int | Say | None = None  # What led here from `before`,
    step: Step | None = None  # and its step, if it was a card.
    rival: Rival | None = None  # With none, both seats are taken to play well.

    @lazy
    def payoffs(self) -> Payoffs:
        return self.solution.payoffs(self.score)

    def holdings(self, seat: Seat) -> list[Holding]:
        return self.layer.deck.of_size[self.layer.held[seat]]

    def row(self, holding: Holding) -> int:
        if self.node.played < LAST_CARD or not holding:
            return self.layer.deck.index[holding]
        assert self.layer.leads is not None
        return self.node.last_card.row(holding[0], int(self.layer.leads[0]))

    def place(self, holding: Holding, move: int | Say) -> int:
        return self.node.place(move) if isinstance(move, Say) else holding.index(move)

    @lazy
    def policy(self) -> Floats:
        """The stored strategy's, or the rival's."""
        return self._assumed(self.node, self.layer)[..., 0]

    @property
    def _assumed(self) -> Policy:
        if self.rival:
            return self.rival.policy(self.rival.who, self.solution.rules, self.score)
        return load_table(self.solution, self.score).policy

    @lazy
    def gap(self) -> float:
        """How far the stored strategy is from its own best reply, from here on."""
        return gap(self.node, self.layer, self.ranges, self.payoffs.value, self._assumed)

    @lazy
    def _fresh(self) -> Policy | None:
        """Only once a trick is played is the rest of the hand small enough."""
        if self.rival or not self.node.hand.winners or self.gap <= POOR_GAP:
            return None
        return solved_afresh(self.node, self.layer, self.ranges, self.payoffs.value)

    @property
    def strategy(self) -> Policy:
        """How the coach expects the hand to go on."""
        return self._fresh or self._assumed

    @lazy
    def values(self) -> Floats:
        """Each action's worth in points, against the opponent's range, with best play after it."""
        if self._fresh is None:
            return self._assumed_values
        return self.values_by(Walk(self.node.actor, self.payoffs.value, self._fresh))

    @lazy
    def _assumed_values(self) -> Floats:
        opening = {} if self.rival else load_table(self.solution, self.score).opening
        if self.node in opening:
            return opening[self.node]
        return self.values_by(Walk(self.node.actor, self.payoffs.value, self._assumed))

    @lazy
    def quiet_values(self) -> Floats:
        """`values` for a seat that will make no call later in this hand."""
        return self.values_by(_Quiet(self.node.actor, self.payoffs.value, self.strategy))

    def values_by(self, walk: Walk) -> Floats:
        seat = self.node.actor
        reach = self.ranges[other(seat)]
        totals, mass = walk.by_action(self.node, self.layer, reach), self.layer.mass(seat, reach)
        fits = possible(self.node, self.layer) & (mass > 0)
        values: Floats = np.divide(totals, mass, out=np.full_like(totals, -6), where=fits)
        return values[..., 0]

    def answers(self, call: Say) -> Floats:
        """By the opponent's row: how often it folds if the actor makes this call."""
        child = self.node.says[call]
        assert isinstance(child, Node)
        folds: Floats = self.strategy(child, self.layer)[child.place(Say.FOLD), :, 0]
        return folds

    @lazy
    def prospects(self) -> Prospects:
        return prospects(self.solution.rules, self.node, self.layer)

    @lazy
    def sensible(self) -> Flags:
        if self.rival:  # Against some, even a call with the last card face up makes sense.
            return possible(self.node, self.layer)[..., 0]
        return sensible(self.node, self.layer, self.prospects, self.payoffs)[..., 0]

    @lazy
    def costs(self) -> Floats:
        """What each action loses against the best sensible one, in points."""
        best = np.where(self.sensible, self.values, -np.inf).max(axis=0)
        costs: Floats = np.maximum(best - self.values, 0)
        return costs

    @lazy
    def best_play(self) -> Floats:
        """`policy`, mended where earlier mistakes have made one of its actions clearly worse."""
        kept = self.strategy(self.node, self.layer)[..., 0] * self.sensible
        kept *= self.costs <= _CLEARLY_WORSE
        best = np.where(self.sensible, self.values, -np.inf).argmax(axis=0)
        kept[best, np.arange(len(best))] += np.float32(1) * (kept.sum(axis=0) < _FAINT)
        shares: Floats = kept / kept.sum(axis=0)
        return shares

    @lazy
    def fallible_policy(self) -> Floats:
        """Best play, with the mistakes that anyone makes. No possible action has no chance."""
        if self.node.actions == 1:
            return self.policy
        if self.rival:  # The other seat's own range plays no part then.
            rate = np.array(_UNHEARD_OF if self.node.actor == self.rival.seat else 1, np.float32)
        else:
            rate = mistake_rate(self._assumed_values.max(axis=0) - self._assumed_values)
        shares: Floats = np.maximum(self.policy, rate) * possible(self.node, self.layer)[..., 0]
        shares /= shares.sum(axis=0)
        return shares

    @lazy
    def ranges(self) -> Ranges:
        """How well each row explains a seat's play so far, before card removal."""
        if self.before is None:
            return {0: self.layer.deck.dealt, 1: self.layer.deck.dealt}
        actor, ranges = self.before.node.actor, self.before.ranges
        flow = ranges[actor] * self.before.fallible_policy[..., None]
        if self.step is not None:
            ranges = self.step.down(flow, ranges)
        else:
            assert isinstance(self.move, Say)
            ranges = {**ranges, actor: flow[self.before.node.place(self.move)]}
        return {seat: reach / reach.max() for seat, reach in ranges.items()}

    def weights(self, seat: Seat) -> Floats:
        """`ranges` by holding, even where the rows have merged."""
        if self.node.played < LAST_CARD or not self.layer.held[seat]:
            return self.ranges[seat][:, 0]
        assert self.before is not None
        weights = self.before.weights(seat)
        if isinstance(self.move, Say) and self.before.node.actor == seat:
            shares = self.before.fallible_policy[self.before.node.place(self.move)]
            weights = weights * shares[[self.row(holding) for holding in self.holdings(seat)]]
        return weights

    def ways(self, seat: Seat, seen: Holding = ()) -> np.ndarray:
        """How many ways, in order, each holding of a seat can be drawn from the cards not seen."""
        deck = self.layer.deck
        unseen = self.layer.unseen[:, 0] - np.bincount(seen, minlength=deck.ranks)
        cards = deck.cards[self.layer.held[seat]]
        ways = np.ones(len(cards))
        for place in range(cards.shape[1]):
            repeats = (cards[:, :place] == cards[:, place, None]).sum(axis=1)
            ways *= np.maximum(unseen[cards[:, place]] - repeats, 0)
        return ways

    def belief(self, seat: Seat, seen: Holding = ()) -> np.ndarray:
        """The chance of each of a seat's holdings, to an opponent who holds `seen`."""
        weights: np.ndarray = self.weights(seat) * self.ways(seat, seen)
        weights /= weights.sum()
        return weights

    def after(self, move: int | Say) -> "Spot":
        step = None if isinstance(move, Say) else self.layer.step_with(self.node, move)
        node = self.node.plays[step.result] if step else self.node.says[Say(str(move))]
        assert isinstance(node, Node)
        layer = step.layer if step else self.layer
        return Spot(self.solution, self.score, node, layer, self, move, step, self.rival)


class _Quiet(Walk):
    def choose(self, node: Node, layer: Layer, reach: Floats, by_action: Floats) -> Floats:
        calls = [node.place(say) for say in node.says if say in CALLS]
        best: Floats = np.delete(by_action, calls, axis=0).max(axis=0)
        return best


def _spot_at(solution: Solution, score: Score, line: Line, rival: Rival | None = None) -> Spot:
    if line:
        return spot_at(solution, score, line[:-1], rival).after(line[-1])
    rules = solution.rules
    return Spot(solution, score, hand_tree(rules, score), first_layer(rules), rival=rival)


spot_at = Cache(_spot_at, size=24)


def remember_more() -> None:
    """For a server, whose visitors are at many scores at once."""
    load_table.resize(24)
    spot_at.resize(400)


def spot_of(view: View, solution: Solution | None = None, rival: Rival | None = None) -> Spot:
    """The spot of a hand that is still being played."""
    solution = solution or solution_for(view.rules)
    score = view.score[view.ma], view.score[other(view.ma)]
    line = tuple(move_of(view, move.action) for move in view.hand.moves)
    return spot_at(solution, score, line, rival)


def move_of(view: View, action: Card | Say) -> int | Say:
    return view.rules.strength(action) if isinstance(action, Card) else action


def holding_of(view: View) -> Holding:
    return tuple(sorted(map(view.rules.strength, view.cards)))


def tree_seat(view: View) -> Seat:
    """Mà is 0."""
    return int(view.seat != view.ma)
