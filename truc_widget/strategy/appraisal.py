"""The solution's verdict on one view, in the engine's own actions."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..engine import Action, Card, Say, View, other
from .chances import Solution
from .holdings import Floats, Holding
from .spot import holding_of, move_of, spot_of, tree_seat


@dataclass(frozen=True)
class Option:
    action: Action
    frequency: float  # Shared evenly between cards of one rank.
    win_chance: float
    cost: float  # What it loses against the best action, in points at this score.
    sensible: bool


class Appraisal:
    """For a seat that is to act. Everything is worked out on first use."""

    def __init__(self, view: View, solution: Solution | None = None) -> None:
        self.view = view
        self.spot = spot_of(view, solution)
        self.seat, self.holding = tree_seat(view), holding_of(view)
        self.row = self.spot.row(self.holding)

    def _place(self, action: Action) -> int:
        return self.spot.place(self.holding, move_of(self.view, action))

    def _shares(self, policy: Floats) -> dict[Action, float]:
        actions = [action for action in self.view.legal_actions if action is not Say.CONCEDE]
        places = [self._place(action) for action in actions]
        shares = [float(policy[place, self.row]) / places.count(place) for place in places]
        return {action: share / sum(shares) for action, share in zip(actions, shares, strict=True)}

    def master_mix(self) -> dict[Action, float]:
        """The stored strategy, which is what the perfect adversary is measured against."""
        return {action: share for action, share in self._shares(self.spot.policy).items() if share}

    @cached_property
    def options(self) -> dict[Action, Option]:
        spot, row, payoffs = self.spot, self.row, self.spot.payoffs
        options = {}
        for action, share in self._shares(spot.best_play).items():
            at = self._place(action), row
            chance = min(max(payoffs.chance(self.seat, float(spot.values[at])), 0.0), 1.0)
            cost, sensible = float(spot.costs[at]), bool(spot.sensible[at])
            options[action] = Option(action, share, chance, cost, sensible)
        chance = self.chance_after(self.view.stake, won=False)
        best = max(option.win_chance for option in options.values() if option.sensible)
        cost = max(best - chance, 0) / payoffs.point
        options[Say.CONCEDE] = Option(Say.CONCEDE, 0.0, chance, cost, not self.alive)
        return options

    def chance_after(self, points: int, *, won: bool) -> float:
        """The seat's chance to win the game once this hand ends that way."""
        for_ma = self.spot.payoffs.chances[self.seat if won else other(self.seat), points]
        return 1 - for_ma if self.seat else for_ma

    @property
    def sure(self) -> bool:
        """The cards take the hand, whatever the opponent holds."""
        return bool(self.spot.prospects.sure[:, self.row].any())

    @property
    def alive(self) -> bool:
        return bool(self.spot.prospects.alive[:, self.row].any())

    def keeps_alive(self, card: Card) -> bool:
        return bool(self.spot.prospects.alive[self._place(card), self.row].any())

    @cached_property
    def belief(self) -> dict[Holding, float]:
        """What the opponent probably holds, by strengths. No possible holding is ruled out."""
        them = other(self.seat)
        chances = self.spot.belief(them, self.holding).tolist()
        return {h: p for h, p in zip(self.spot.holdings(them), chances, strict=True) if p}

    def fold_chance(self, call: Say) -> float:
        """How often best play folds if this seat calls now."""
        answer = self.spot.after(call)
        folds = answer.policy[answer.node.place(Say.FOLD)]
        return float(np.sum([p * folds[answer.row(held)] for held, p in self.belief.items()]))
