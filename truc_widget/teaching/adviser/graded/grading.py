"""A move's grade against one kind of opponent. It looks at value lost, never at the outcome."""

from abc import abstractmethod
from dataclasses import replace
from enum import StrEnum

from ....engine import Action, Card, Rules, Say
from ....engine.lazy import lazy
from ....players.pocket.play import card_applies, pocket_moves
from ....players.roster import Character
from ....strategy.interface import Appraisal, Option

# In points at the score in hand, so that a blunder is a blunder in a lopsided game too.
NEAR_EQUAL = 0.06  # Above the noise of the solution.
_NOTHING = 0.01
MISTAKE = 0.25
_BLUNDER = 0.6
_AS_GOOD = 0.005
WORTH_CHANGING = 0.03  # Against a known opponent, best play's move stands unless it loses more.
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


def same_move(one: Action, another: Action, rules: Rules) -> bool:
    return _move(one, rules) == _move(another, rules)


def _move(action: Action, rules: Rules) -> int | Say:
    """Cards of one strength are one move."""
    return rules.strength(action) if isinstance(action, Card) else action


class GradedAppraisal(Appraisal):
    """Against an opponent whose habits are known, or with none against best play.

    Each algorithm adds what the cards prove, whatever the opponent holds.
    """

    opponent: Character | None = None

    @property
    def usual(self) -> "GradedAppraisal":
        """The same position against best play."""
        return self

    @property
    @abstractmethod
    def sure(self) -> bool:
        """The cards take the hand."""

    @property
    @abstractmethod
    def alive(self) -> bool:
        """The cards may still take it."""

    @abstractmethod
    def makes_sure(self, card: Card) -> bool: ...

    @abstractmethod
    def keeps_alive(self, card: Card) -> bool: ...

    # These four differ from the four above only in a game where a hand can be void.

    @property
    def safe(self) -> bool:
        """The cards take the hand or make it void."""
        return self.sure

    @property
    def savable(self) -> bool:
        """The cards may still do either."""
        return self.alive

    def makes_safe(self, card: Card) -> bool:
        return self.makes_sure(card)

    def keeps_savable(self, card: Card) -> bool:
        return self.keeps_alive(card)

    def throws_away(self, action: Action) -> bool:
        """Whether a move gives up, for nothing, a hand that is won or could still be saved."""
        view = self.view
        if not self.savable:
            return False
        if isinstance(action, Card):
            # On the first trick best play does risk a sure hand, to lie in wait.
            risks = bool(view.hand.winners) and self.sure and not self.makes_sure(action)
            return risks or not self.keeps_savable(action)
        if view.open_call and action in (Say.FOLD, Say.CONCEDE):
            return self.safe or view.points_to_go[1] <= view.stake
        return action is Say.CONCEDE

    @abstractmethod
    def needs_later_call(self, action: Action, rival: Action) -> bool:
        """Whether an action beats another only by way of a call later in the hand."""

    def doubt(self, action: Action) -> float:
        """How much of a move's cost may be an estimate's own error, and is not held against it."""
        return 0.0

    def same_move(self, one: Action, another: Action) -> bool:
        return same_move(one, another, self.view.rules)

    def _move(self, action: Action) -> int | Say:
        return _move(action, self.view.rules)

    def share(self, action: Action) -> float:
        """How often best play makes this move, with either card of a pair."""
        return sum(o.frequency for a, o in self.options.items() if self.same_move(a, action))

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
                moves.setdefault(self._move(option.action), option.action)
        return list(moves.values())

    @lazy
    def grades(self) -> dict[Action, Grade]:
        """On this basis alone. The grade that people see is the `Verdict`'s, which weighs both.

        No move is a slip while one that wins less often passes, unless it throws the hand away.
        """
        best = set(map(self._move, self.mix))
        # No noise excuses a move that is senseless whatever the opponent holds.
        passing = max(
            o.cost
            for o in self.options.values()
            if o.cost - self.doubt(o.action) <= (NEAR_EQUAL if o.sensible else _NOTHING)
            or self._move(o.action) in best
        )

        def grade(action: Action) -> Grade:
            cost = self.cost(action) - self.doubt(action)
            if not self.throws_away(action):
                if self._move(action) in best:
                    return Grade.BEST
                if self.cost(action) <= passing:
                    return Grade.GOOD
                if cost < MISTAKE:
                    return Grade.SLIP
            return Grade.MISTAKE if cost < _BLUNDER else Grade.BLUNDER

        return {action: grade(action) for action in self.options}

    @lazy
    def taught(self) -> list[Action]:
        """The moves that the pocket card makes here, with either card of a pair."""
        moves = set(map(self._move, pocket_moves(self.view))) if card_applies(self.view) else set()
        return [action for action in self.view.legal_actions if self._move(action) in moves]

    @property
    def favourite(self) -> Action:
        """Of the best moves, the one to advise if none is easier to learn."""
        return self.mix[0]

    @lazy
    def best(self) -> Action:
        """Of the best moves, the easiest to learn: the pocket card's, or the cheapest."""
        view, least = self.view, self.cost(self.favourite) + _AS_GOOD
        level = (a for a in self.options if self.cost(a) <= least and self.grades[a].fine)
        move = next((a for a in (*self.mix, *level) if a in self.taught), self.favourite)
        if isinstance(move, Card) and (result := view.result_of(move)):
            alike = (card for card in view.cards if view.result_of(card) is result)
            cheapest = min(alike, key=view.rules.strength)
            as_good = self.cost(cheapest) - self.doubt(cheapest) <= self.cost(move) + WORTH_CHANGING
            if as_good and self.grades[cheapest].fine:
                return cheapest
        return move

    @lazy
    def advised(self) -> list[Option]:
        """Every move, with `best` first. Against fixed habits there is no need to vary it."""
        options = sorted(
            self.ranked, key=lambda option: not self.same_move(option.action, self.best)
        )
        if not self.opponent:
            return options
        alike = [option for option in options if self.same_move(option.action, self.best)]
        return [replace(option, frequency=(option in alike) / len(alike)) for option in options]
