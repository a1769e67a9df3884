"""A move's grade against one kind of opponent. It looks at value lost, never at the outcome."""

from dataclasses import replace
from enum import StrEnum
from functools import lru_cache

from ....engine import Action, Card, Say, View, other
from ....engine.lazy import lazy
from ....players import Player
from ....players.pocket.play import card_applies, pocket_moves
from ....players.policies import policy_of
from ....players.roster import Character
from ....players.rule_of_thumb import check_to_act
from ....strategy.appraisal import Appraisal, Option
from ....strategy.holdings import Floats
from ....strategy.spot import Rival, tree_seat

# In points at the score in hand, so that a blunder is a blunder in a lopsided game too.
NEAR_EQUAL = 0.06  # Above the noise of the solution.
_NOTHING = 0.01
MISTAKE = 0.25
_BLUNDER = 0.6
_AS_GOOD = 0.005
_WORTH_CHANGING = 0.03  # Against a known opponent, best play's move stands unless it loses more.
_FAINT = 0.001
_IN_THE_MIX = 0.1  # How often a move must be made to count as one of the best.


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def fine(self) -> bool:
        return self in (Grade.BEST, Grade.GOOD)

    @property
    def serious(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


def same_move(one: Action, another: Action) -> bool:
    return _move(one) == _move(another)


def _move(action: Action) -> int | Say:
    """Cards of one rank are one move."""
    return action.rank if isinstance(action, Card) else action


class GradedAppraisal(Appraisal):
    """Against an opponent whose habits are known, or with none against best play."""

    def __init__(self, view: View, opponent: Character | None) -> None:
        rival = Rival(other(tree_seat(view)), policy_of, opponent) if opponent else None
        super().__init__(view, rival=rival)
        self.opponent = opponent
        self._usual = appraise(view) if opponent else None

    @property
    def usual(self) -> "GradedAppraisal":
        """The same position against best play."""
        return self._usual or self

    @property
    def _best_play(self) -> Floats:
        return self.usual.spot.best_play

    def _options(self) -> dict[Action, Option]:
        """Against an opponent it departs from best play only where that pays."""
        options = super()._options()
        if not self.opponent:
            return options
        kept = {a: o.frequency * (o.cost <= _WORTH_CHANGING) for a, o in options.items()}
        if sum(kept.values()) < _FAINT:
            playing_on = [a for a in options if a is not Say.CONCEDE and not self.throws_away(a)]
            # Risking a sure hand may pay more, but losses count from a move that we would advise.
            least = min(options[a].cost for a in playing_on)
            options = {a: replace(o, cost=max(o.cost - least, 0.0)) for a, o in options.items()}
            # Of moves that do equally well, the one that a good player punishes least.
            level = (a for a in playing_on if options[a].cost < _FAINT)
            best = min(level, key=self.usual.cost)
            kept = {action: float(action == best) for action in options}
        total = sum(kept.values())
        return {a: replace(o, frequency=kept[a] / total) for a, o in options.items()}

    def share(self, action: Action) -> float:
        """How often best play makes this move, with either card of a pair."""
        return sum(o.frequency for a, o in self.options.items() if same_move(a, action))

    @lazy
    def ranked(self) -> list[Option]:
        """Best first: by how often best play makes the move, and then by value."""

        def merit(option: Option) -> tuple[float, bool, float]:
            playing_on = option.sensible and option.action is not Say.CONCEDE
            return round(self.share(option.action), 3), playing_on, option.win_chance

        return sorted(self.options.values(), key=merit, reverse=True)

    @lazy
    def mix(self) -> list[Action]:
        """The different moves that best play really makes here, the commonest first."""
        moves: dict[int | Say, Action] = {}
        for option in self.ranked:
            if not moves or self.share(option.action) >= _IN_THE_MIX:
                moves.setdefault(_move(option.action), option.action)
        return list(moves.values())

    @lazy
    def grades(self) -> dict[Action, Grade]:
        """On this basis alone. The grade that people see is the `Verdict`'s, which weighs both.

        No move is a slip while one that wins less often passes, unless it throws the hand away.
        """
        best = set(map(_move, self.mix))
        # No noise excuses a move that is senseless whatever the opponent holds.
        passing = max(
            o.cost
            for o in self.options.values()
            if o.cost <= (NEAR_EQUAL if o.sensible else _NOTHING) or _move(o.action) in best
        )

        def grade(action: Action) -> Grade:
            cost = self.cost(action)
            if not self.throws_away(action):
                if _move(action) in best:
                    return Grade.BEST
                if cost <= passing:
                    return Grade.GOOD
                if cost < MISTAKE:
                    return Grade.SLIP
            return Grade.MISTAKE if cost < _BLUNDER else Grade.BLUNDER

        return {action: grade(action) for action in self.options}

    @lazy
    def taught(self) -> list[Action]:
        """The moves that the pocket card makes here, with either card of a pair."""
        moves = set(map(_move, pocket_moves(self.view))) if card_applies(self.view) else set()
        return [action for action in self.view.legal_actions if _move(action) in moves]

    @lazy
    def best(self) -> Action:
        """Of the best moves, the easiest to learn: the pocket card's, or the cheapest."""
        view, least = self.view, self.cost(self.mix[0]) + _AS_GOOD
        level = (a for a in self.options if self.cost(a) <= least and self.grades[a].fine)
        move = next((a for a in (*self.mix, *level) if a in self.taught), self.mix[0])
        if isinstance(move, Card) and (result := view.result_of(move)):
            alike = (card for card in view.cards if view.result_of(card) is result)
            cheapest = min(alike, key=view.rules.strength)
            as_good = self.cost(cheapest) <= self.cost(move) + _WORTH_CHANGING
            if as_good and self.grades[cheapest].fine:
                return cheapest
        return move

    @lazy
    def advised(self) -> list[Option]:
        """Every move, with `best` first. Against fixed habits there is no need to vary it."""
        options = sorted(self.ranked, key=lambda option: not same_move(option.action, self.best))
        if not self.opponent:
            return options
        alike = [option for option in options if same_move(option.action, self.best)]
        return [replace(option, frequency=(option in alike) / len(alike)) for option in options]


_appraised = lru_cache(maxsize=8)(GradedAppraisal)


def appraise(view: View, opponent: Player | None = None) -> GradedAppraisal:
    """Against best play, unless the opponent is a character whose habits are known."""
    check_to_act(view)
    known = isinstance(opponent, Character) and opponent.readable
    return _appraised(view, opponent if known else None)
