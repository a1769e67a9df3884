"""The one verdict on a move. Hints, the tutor, reviews, puzzles and lessons all ask for it here."""

from dataclasses import dataclass
from typing import Self

from ....engine import CALLS, Action, Say, View
from ....players import Player
from ....strategy.appraisal import Appraisal, AppraisalAgainst
from ....words.catalog import Catalog
from .basis import basis_name
from .grading import MISTAKE, Grade, appraise, grade_on, same_move
from .reasons import Reason, reasons_for
from .reasons.calls import for_call
from .reasons.habits import against_this_opponent
from .simplest import best_move, pocket_makes


@dataclass(frozen=True, eq=False)
class Verdict:
    """A move is a mistake only if it is one both against this opponent and against best play.

    Every figure, and every claim about likely cards, comes from `appraisal` alone.
    """

    appraisal: Appraisal
    action: Action
    grade: Grade
    excuse: str = ""  # Why it passes though another move does better: "sound" or "taught".

    @classmethod
    def on(cls, view: View, action: Action, opponent: Player | None = None) -> Self:
        appraisal = appraise(view, opponent)
        if same_move(action, best_move(appraisal)):
            return cls(appraisal, action, Grade.BEST)
        here, usually = grade_on(appraisal, action), grade_on(appraisal.usual, action)
        if here.fine:  # Only best play has a reason to mix several best moves.
            return cls(appraisal, action, here if appraisal is appraisal.usual else Grade.GOOD)
        if usually.fine:
            return cls(appraisal, action, Grade.GOOD, "sound")
        if pocket_makes(view, action):
            return cls(appraisal, action, Grade.GOOD, "taught")
        return cls(appraisal, action, min(here, usually, key=list(Grade).index))

    @property
    def view(self) -> View:
        return self.appraisal.view

    @property
    def best(self) -> Action:
        """The move that a hint names."""
        return best_move(self.appraisal)

    @property
    def chance(self) -> float:
        """The player's chance to win the game once the move is made."""
        return self.appraisal.options[self.action].win_chance

    @property
    def cost(self) -> float:
        """In points at that score: the smaller of its two losses. A fine move costs none."""
        if self.grade.fine:
            return 0.0
        return min(
            each.options[self.action].cost for each in (self.appraisal, self.appraisal.usual)
        )

    @property
    def weight(self) -> float:
        """Its cost, but a hand that is thrown away weighs as a mistake however poor it was."""
        return max(self.cost, MISTAKE) if self.grade.serious else self.cost

    @property
    def lost(self) -> float:
        """The chance to win the game that it gives away. A fine move gives away none."""
        return 0.0 if self.grade.fine else self.appraisal.chance_lost(self.action)

    @property
    def reasons(self) -> list[Reason]:
        """The main reason, and at most one sentence beside it."""
        appraisal, action, best = self.appraisal, self.action, self.best
        main, *more = reasons_for(appraisal, action)
        if self.excuse:
            if isinstance(best, Say) and best in CALLS:
                main = for_call(appraisal, best)[0]
            return [Reason(self.excuse, instead=best), main]
        if self.grade.fine and isinstance(appraisal, AppraisalAgainst):
            more = [*against_this_opponent(appraisal, action), *more]
        return [main, *more[:1]]

    def why(self, words: Catalog) -> list[str]:
        name = basis_name(self.appraisal, words)
        return [reason.said(words, name) for reason in self.reasons]


def suggested(view: View, opponent: Player | None = None) -> Verdict:
    """The verdict on the move that a hint names."""
    return Verdict.on(view, best_move(appraise(view, opponent)), opponent)
