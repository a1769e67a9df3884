"""El Mestre's estimates for one view, in the engine's own actions."""

from dataclasses import replace

import numpy as np

from ...engine import Action, Say, View, other
from ...engine.lazy import lazy
from ..holdings import Floats, Holding, Indices
from ..interface import Appraisal, Option
from ..spot import tree_seat
from .games import schooling_for
from .graph import ACCEPT, FOLD, FOLD_ENVIT
from .hands import hands_of, holding_of
from .lookahead import look_ahead
from .player import Master
from .positions import GRIPS, Position, after, best_count, with_envit
from .proofs import cards_instead, proved_answer
from .reading import Range, move_for, position_of, range_of
from .stakes import score_number
from .stored import load_master

_CLEARLY_WORSE = 0.2  # In points, beyond the look ahead's own error.
_ERRORS = 2


class MasterAppraisal(Appraisal):
    """It takes the other seat to play as he does. The same view always gives the same figures."""

    estimated = True

    def __init__(self, view: View, master: Master | None = None) -> None:
        self.view = view
        self._master = master or load_master(schooling_for(view.rules))
        self._seat, self._hands = tree_seat(view), hands_of(view.rules)

    def master_mix(self) -> dict[Action, float]:
        """How he plays. He never looks ahead for it: a best reply to himself is easy to exploit."""
        return {action: share for action, share in self._learnt.items() if share}

    @lazy
    def _position(self) -> Position:
        return position_of(self._master.play, self.view)

    @lazy
    def _moves(self) -> dict[Action, int]:
        hand, position = self.view.hand, self._position
        return {
            action: int(move_for(hand, position, self._seat, action))
            for action in self.view.legal_actions
        }

    @lazy
    def _learnt(self) -> dict[Action, float]:
        shares, moves = self._master.policy(self._position), [*self._moves.values()]
        if (answer := proved_answer(self.view)) is not None:
            either = shares[ACCEPT] + shares[FOLD]
            shares[ACCEPT] = shares[FOLD] = 0
            shares[self._moves[answer]] = either
        for hopeless, better in cards_instead(self.view).items():
            shares[self._moves[better]] += shares[self._moves[hopeless]]
            shares[self._moves[hopeless]] = 0
        return {action: float(shares[at]) / moves.count(at) for action, at in self._moves.items()}

    @property
    def _range(self) -> Range:
        """It is large for a review to keep, so only the hands are kept."""
        grips, chances, position = self._believed
        positions = position.repeat(len(grips), axis=1)
        positions[GRIPS + other(self._seat)] = grips
        return Range(positions, chances)

    @lazy
    def _believed(self) -> tuple[np.ndarray, Floats, Indices]:
        positions, chances = range_of(self._master, self.view)
        grips = positions[GRIPS + other(self._seat)].astype(np.int32)
        return grips, chances, positions[:, :1].copy()

    @lazy
    def _estimates(self) -> dict[Action, tuple[float, float]]:
        """Each action's chance to win the game, and its error as compared with the best."""
        moves = sorted(set(self._moves.values()))
        outlook = look_ahead(self._master, self._range, np.array(moves))
        for_ma = outlook.chances.mean(axis=1)
        chances = np.clip(1 - for_ma if self._seat else for_ma, 0, 1)
        best = int(chances.argmax())
        places = {action: moves.index(move) for action, move in self._moves.items()}
        return {a: (float(chances[at]), outlook.error(at, best)) for a, at in places.items()}

    def margin(self, action: Action) -> float:
        """The standard error of an action's cost, in points."""
        return self._estimates[action][1] / self.point

    def _options(self) -> dict[Action, Option]:
        best = max(chance for chance, _ in self._estimates.values())
        weighed = self._master.allowed(self._position)
        options, kept = {}, {}
        for action, (chance, _) in self._estimates.items():
            cost, sensible = (best - chance) / self.point, bool(weighed[self._moves[action]])
            options[action] = Option(action, 0.0, chance, cost, sensible)
            if self._learnt[action] and cost <= _CLEARLY_WORSE + _ERRORS * self.margin(action):
                kept[action] = self._learnt[action]
        if not kept:
            least = min(option.cost for option in options.values() if option.sensible)
            kept = {a: 1.0 for a, each in options.items() if each.sensible and each.cost == least}
        for action, share in kept.items():
            options[action] = replace(options[action], frequency=share / sum(kept.values()))
        return options

    @lazy
    def point(self) -> float:
        view, stakes = self.view, self._master.play.stakes
        ma, dealer = view.score[view.ma], view.score[other(view.ma)]
        return float(stakes.point[score_number(view.rules, ma, dealer)])

    def chance_after(self, points: int, *, won: bool) -> float:
        """An envit that is owed is paid first, to whoever probably has the best count."""
        play, (positions, chances) = self._master.play, self._range
        scores = with_envit(play, positions, best_count(play, positions))
        taker = self._seat if won else other(self._seat)
        for_ma = play.stakes.after[
            play.stakes.gained[taker, min(points, self.view.rules.target), scores]
        ]
        return float(np.average(1 - for_ma if self._seat else for_ma, weights=chances))

    @property
    def belief(self) -> dict[Holding, float]:
        return self._belief

    @lazy
    def _belief(self) -> dict[Holding, float]:
        chances = _summed(self._runs, self._believed[1])
        return {holding_of(run): chance for run, chance in chances.items()}

    @property
    def counts(self) -> dict[int, float]:
        """The chance of each count that the opponent may have been dealt, and of no other."""
        return _summed(self._counts, self._believed[1]) if self.view.envit else {}

    def folds(self, call: Say) -> dict[Holding, float]:
        shares = self._refusals(call, FOLD, self._runs)
        return {holding_of(run): share for run, share in shares.items()}

    def count_folds(self, call: Say) -> dict[int, float]:
        """By count: how often the opponent refuses if this seat makes that call of the envit."""
        return self._refusals(call, FOLD_ENVIT, self._counts)

    @property
    def _runs(self) -> Indices:
        runs: Indices = self._hands.held[self._believed[0]]
        return runs

    @property
    def _counts(self) -> Indices:
        counts: Indices = self._hands.count_values[self._hands.counts[self._believed[0]]]
        return counts

    def _refusals(self, call: Say, refusal: int, kinds: Indices) -> dict[int, float]:
        play, (positions, chances) = self._master.play, self._range
        asked = after(play, positions, self._moves[call])
        policy = self._master.policy(asked)
        shares = policy[refusal]
        if refusal == FOLD:
            # Whoever opens the envit first still has the truc to answer, and does so as they would.
            answers = self._master.likelihood(asked)[:FOLD_ENVIT]
            waits = 1 - policy[:FOLD_ENVIT].sum(axis=0)
            shares = shares + np.maximum(waits, 0) * answers[FOLD] / answers.sum(axis=0)
        refused, whole = _summed(kinds, chances * shares), _summed(kinds, chances)
        return {kind: min(refused[kind] / whole[kind], 1.0) for kind in whole}


def _summed(kinds: Indices, weights: Floats) -> dict[int, float]:
    found, places = np.unique(kinds, return_inverse=True)
    return dict(zip(found.tolist(), np.bincount(places, weights).tolist(), strict=True))
