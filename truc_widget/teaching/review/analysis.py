"""A game gone over for one seat: its decisions graded, and luck set apart from skill. No words."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp
from statistics import fmean
from typing import NamedTuple

from ...engine import Action, Card, Game, InvalidSetup, Rules, Say, Score, Seat, View, other
from ...engine.endings import envit_decides_game
from ...engine.events import Deal
from ...engine.lazy import lazy
from ...engine.opening import checked_seat
from ...engine.view import game_winner
from ...players import Player, opponent_of
from ...players.policies import policy_of
from ...players.roster import Character, with_known_habits
from ...strategy.chances import solution_for
from ...strategy.spot import tree_seat
from ...strategy.walk import Walk
from ..adviser import adviser_for
from ..adviser.graded.advice import known_opponent
from ..adviser.graded.appraising import chance_before_deal
from ..adviser.graded.grading import Grade, same_move
from ..adviser.graded.verdict import Verdict
from .habits import Kinds, Tally, fault_of, is_bluff, kinds_in, tallies
from .memory import Fault, GradedGame, pooled, puzzles_from
from .steps import hands_seen, moves_before, moves_in

_COST_SCALE = 0.3  # Points. A small slip keeps most of its accuracy, and a big mistake hardly any.
_ESTIMATES_AT_A_TIME = 10  # Moves, to the end of their hand.


class Decision(Verdict):
    """The verdict on a move that was made in a game."""

    @property
    def accuracy(self) -> float:
        return exp(-self.weight / _COST_SCALE)

    @property
    def fault(self) -> str:
        """The kind of mistake, or nothing for a fine move."""
        return "" if self.grade.fine else fault_of(self)

    @lazy
    def kinds(self) -> Kinds:
        return kinds_in(self)

    @property
    def number(self) -> int:
        """How many moves of the game came before it."""
        return moves_before(self.view)

    def record(self) -> dict[str, object]:
        view = self.view
        return {
            "hand": view.dealt.number + 1,
            "move": self.number,
            "my_score": view.score[view.seat],
            "their_score": view.score[other(view.seat)],
            "stake": view.stake,
            "cards": " ".join(map(str, view.cards)),
            "action": str(self.action),
            "best": str(self.best),
            "grade": self.grade.value,
            "fault": self.fault,
            "cost": float(self.cost),
            "chance_lost": float(self.lost),
            "win_chance": float(self.chance),
            "accuracy": self.accuracy,
        }


@dataclass(frozen=True, eq=False)
class HandReview:
    """`start` and `end` are the seat's chance to win the game. A hand in play keeps its secrets."""

    last: View
    start: float
    end: float
    decisions: tuple[Decision, ...]
    their_decisions: tuple[Decision, ...]
    their_bluffs: tuple[Decision, ...]
    their_cards: tuple[Card | None, ...]
    gaps: frozenset[str]  # Why moves went ungraded: own_cards, their_cards, out_of_turn, stand_in.
    edge: float | None  # What the seat stood to gain from the opponent's habits, if known.

    @property
    def finished(self) -> bool:
        return self.last.turn is None


class Ledger(NamedTuple):
    """How the chance to win got from `start` to `end`. The other fields add up to the change.

    Luck is what no mistake explains: the deal, and how sound guesses and bluffs came out. It
    averages close to zero. A character's mistakes are what its habits were worth to the seat.
    """

    start: float
    own_mistakes: float
    their_mistakes: float
    luck: float
    unknown: float  # What would be luck, in hands where some move could not be graded.
    end: float


@dataclass(frozen=True, eq=False, repr=False)
class Review:
    """What `analyse` finds."""

    seat: Seat
    opponent: Character | None
    hands: tuple[HandReview, ...]
    decisions: tuple[Decision, ...]
    ledger: Ledger
    against: Character | None  # Whose habits its figures count on, if not best play's.
    estimated: bool  # Whether its figures are El Mestre's estimates, and not a solution's.

    @lazy
    def tallies(self) -> list[Tally]:
        return tallies([decision.kinds for decision in self.decisions])

    @property
    def knows_habits(self) -> bool:
        """Whether its figures are against a character, and not best play."""
        return self.against is not None

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1, or None if the seat made no decision that can be graded."""
        return accuracy_of(self.decisions)

    @property
    def their_decisions(self) -> list[Decision]:
        return [move for hand in self.hands for move in hand.their_decisions]

    @property
    def their_accuracy(self) -> float | None:
        return accuracy_of(self.their_decisions)

    @property
    def grades(self) -> Counter[Grade]:
        return Counter(decision.grade for decision in self.decisions)

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.decisions if not decision.grade.fine]

    def records(self) -> list[dict[str, object]]:
        """A flat dict of plain values for each of the seat's decisions, in order.

        `hand` counts from 1, and `move` is the index in `game.moves`. `my_score`, `their_score`,
        `stake` and `cards` are as they stood. `action` was played, and `best` is the coach's move.
        `grade` and `accuracy` judge it, and `fault` names the kind of mistake, if any. `cost` is in
        points, `chance_lost` in the chance to win the game, and `win_chance` is what remained.
        """
        return [decision.record() for decision in self.decisions]

    def __repr__(self) -> str:
        figure = "None" if self.accuracy is None else f"{self.accuracy:.2f}"
        counts = f"decisions={len(self.decisions)} mistakes={len(self.mistakes)}"
        return f"<Review seat={self.seat} accuracy={figure} {counts}>"


def faults_in(decisions: Iterable[Decision]) -> tuple[Fault, ...]:
    return pooled(Fault(move.fault, 1, move.weight) for move in decisions if not move.grade.fine)


def graded_game(
    decisions: Sequence[Decision], *, check: int, day: int, before: GradedGame | None = None
) -> GradedGame:
    """What is kept of a game that was played on `day`. `before` is how it was once graded."""
    worst = sorted((d for d in decisions if not d.grade.fine), key=lambda move: -move.weight)
    puzzles = puzzles_from([move.number for move in worst], day, before)
    share = round(accuracy_of(decisions) or 0.0, 4)
    return GradedGame(check, len(decisions), share, faults_in(worst), puzzles)


def analyse(game: Game, seat: Seat = 0, *, opponent: str | Player | None = None) -> Review:
    """What the review shows, as data: a seat's decisions, each with its grade.

    A move is a mistake only if it is one both against `opponent`, a built-in player, and against
    best play. By default that is the game's own opponent, and best play alone if it has none.

    `.accuracy` runs from 0 to 1, and is None with no decision to grade. `.records()` gives a flat
    dict for each decision. The game may be unfinished, but El Mestre must play its rules. Where
    they are not solved, `.estimated` is true, and the grades and figures are his estimates.
    """
    if not isinstance(game, Game):
        raise InvalidSetup("not_a_game", text=type(game).__name__)
    reviewer = Reviewer(game, checked_seat(seat, game.rules.seats), opponent)
    reviewer.finish()
    return reviewer.review()


class Grader:
    """It grades a seat's own decisions. Estimates are slow, so a screen takes them in parts."""

    def __init__(self, game: Game, seat: Seat, opponent: str | Player | None = None) -> None:
        self._game, self._seat = game, seat
        named = opponent_of(game, seat) if opponent is None else opponent
        self._opponent = known_opponent(named, game.rules)
        self._estimated = adviser_for(game.rules).estimated
        self._seen, self._reached = hands_seen(game.view(seat)), 0
        self.decisions: list[Decision] = []

    @property
    def progress(self) -> tuple[int, int]:
        """How many hands it has gone over, and how many there are."""
        return self._reached, len(self._seen)

    @property
    def done(self) -> bool:
        return self._reached == len(self._seen)

    @property
    def accuracy(self) -> float | None:
        return accuracy_of(self.decisions)

    def go_on(self) -> None:
        """Go over the next part, which in a solved game is all of it."""
        moves = 0
        for steps in self._seen[self._reached :]:
            self.decisions += self._go_over(steps)
            self._reached += 1
            moves += len(steps)
            if self._estimated and moves >= _ESTIMATES_AT_A_TIME:
                break

    def finish(self) -> list[Decision]:
        while not self.done:
            self.go_on()
        return self.decisions

    def _go_over(self, steps: list[View]) -> Sequence[Decision]:
        return _decisions(steps, self._game.deals, self._opponent)


class Reviewer(Grader):
    """It also grades the other side, and follows the chance to win, which is twice the work."""

    def __init__(
        self,
        game: Game,
        seat: Seat,
        opponent: str | Player | None = None,
        *,
        ungraded: Collection[int] = (),
    ) -> None:
        """`ungraded` has the places in the game's moves of those that a stand-in made."""
        self._start = _chance(game.rules, seat, game.opening.score, game.opening.ma)
        super().__init__(game, seat, opponent)
        self._ungraded = ungraded
        self._hands: list[HandReview] = []

    def _go_over(self, steps: list[View]) -> Sequence[Decision]:
        self._hands.append(_review_hand(self._game, steps, self._opponent, self._ungraded))
        return self._hands[-1].decisions

    def review(self) -> Review:
        """Of the hands so far."""
        hands, decisions = tuple(self._hands), tuple(self.decisions)
        ledger = _ledger(self._start, hands)
        against = with_known_habits(self._opponent, self._game.rules)
        return Review(
            self._seat, self._opponent, hands, decisions, ledger, against, self._estimated
        )


def _decisions(
    steps: list[View],
    deals: Sequence[Deal],
    opponent: Player | None,
    ungraded: Collection[int] = (),
) -> tuple[Decision, ...]:
    seat = steps[0].seat
    if None in deals[steps[0].dealt.number][seat]:
        return ()
    return tuple(
        Decision.on(view, move.action, opponent)
        for _, view, move in moves_in(steps)
        if move.seat == view.turn == seat and not _forced(view, move.action)
        if not ungraded or moves_before(view) not in ungraded
    )


def _forced(view: View, action: Action) -> bool:
    """Playing the only card is no decision, and would flatter the accuracy."""
    if envit_decides_game(view):
        return True
    playing_on = (legal for legal in view.legal_actions if legal is not Say.CONCEDE)
    return all(same_move(action, legal, view.rules) for legal in playing_on)


def _review_hand(
    game: Game, steps: list[View], opponent: Character | None, ungraded: Collection[int]
) -> HandReview:
    last, deals = steps[-1], game.deals
    seat, them, number = last.seat, other(last.seat), last.dealt.number
    start = _chance(game.rules, seat, last.dealt.score, last.ma)
    decisions = _decisions(steps, deals, opponent, ungraded)
    gaps = {"own_cards"} if None in deals[number][seat] else set()
    if ungraded and any(moves_before(view) in ungraded for _, view, _ in moves_in(steps)):
        gaps.add("stand_in")
    edge = _edge(last, with_known_habits(opponent, game.rules), decisions)
    if last.turn is not None:
        end = decisions[-1].chance if decisions else start
        return HandReview(last, start, end, decisions, (), (), (), frozenset(gaps), edge)
    if None in deals[number][them]:
        gaps.add("their_cards")
    if any(move.seat != view.turn for _, view, move in moves_in(steps)):
        gaps.add("out_of_turn")
    theirs = _decisions(game.view(them).steps(number), deals, None, ungraded)
    bluffs = tuple(d for d in theirs if is_bluff(d.appraisal, d.action))
    end = _chance(game.rules, seat, last.score, other(last.ma))
    cards = deals[number][them]
    return HandReview(last, start, end, decisions, theirs, bluffs, cards, frozenset(gaps), edge)


def _edge(last: View, opponent: Character | None, decisions: Sequence[Decision]) -> float | None:
    """What the best reply to an opponent's habits gains, less what fine moves left of it."""
    if opponent is None:
        return None
    if last.turn is not None and not decisions:
        return 0.0
    score = last.dealt.score[last.ma], last.dealt.score[other(last.ma)]
    left = sum(move.appraisal.chance_lost(move.action) for move in decisions if move.grade.fine)
    return _habits_worth(opponent, last.rules, score, tree_seat(last)) - left


@lru_cache(maxsize=512)
def _habits_worth(opponent: Character, rules: Rules, score: Score, seat: Seat) -> float:
    """Before the deal, in the chance to win the game. Mà is seat 0, and first in `score`."""
    payoffs = solution_for(rules).payoffs(score)
    value = Walk(seat, payoffs.value, policy_of(opponent, rules, score)).whole_hand(rules, score)
    return payoffs.chance(seat, value) - _chance(rules, seat, score, ma=0)


def _chance(rules: Rules, seat: Seat, score: Score, ma: Seat) -> float:
    """The seat's chance to win the game before a deal."""
    if (winner := game_winner(score, rules)) is not None:
        return float(winner == seat)
    for_ma = chance_before_deal(rules, score[ma], score[other(ma)])
    return for_ma if seat == ma else 1 - for_ma


def _ledger(start: float, hands: Sequence[HandReview]) -> Ledger:
    own = theirs = luck = unknown = 0.0
    for hand in hands:
        given = _lost(hand.decisions)
        received = _lost(hand.their_decisions) if hand.edge is None else hand.edge
        own, theirs = own - given, theirs + received
        rest = hand.end - hand.start + given - received
        if hand.gaps:
            unknown += rest
        else:
            luck += rest
    if theirs < 0:  # Fine moves left more than there was to gain.
        theirs, luck = 0.0, luck + theirs
    return Ledger(start, own, theirs, luck, unknown, hands[-1].end if hands else start)


def _lost(decisions: Iterable[Decision]) -> float:
    return sum(decision.lost for decision in decisions)


def accuracy_of(decisions: Sequence[Decision]) -> float | None:
    return fmean(decision.accuracy for decision in decisions) if decisions else None
