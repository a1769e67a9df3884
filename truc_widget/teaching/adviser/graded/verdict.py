"""The one verdict on a move. Hints, the tutor, reviews, puzzles and lessons all ask for it here."""

from dataclasses import dataclass
from typing import Self

from ....engine import CALLS, Action, Say, View
from ....players import Player
from ....players.roster import with_known_habits
from ....strategy.master.prospects import certain_result
from ....words.catalog import Catalog, Percent, Share
from ...explanations.voice import Voice
from ..deductions import deduced_for
from ..interface import Numbers
from ..remarks import Remark, hedged, move_name, opponent_name, reason
from .appraising import appraise
from .grading import MISTAKE, Grade, GradedAppraisal
from .numbers import number_heads, number_rows
from .reasons import reasons_for
from .reasons.calls import for_call
from .reasons.habits import against_this_opponent

_HARDLY = 0.002  # Of the chance to win the game.


@dataclass(frozen=True, eq=False)
class Verdict:
    """A move is a mistake only if it is one both against this opponent and against best play.

    Every figure, and every claim about likely cards, comes from `appraisal` alone.
    """

    appraisal: GradedAppraisal
    action: Action
    grade: Grade
    excuse: str = ""  # Why it passes though another move does better: "sound" or "taught".

    @classmethod
    def on(cls, view: View, action: Action, opponent: Player | None = None) -> Self:
        return cls.within(appraise(view, opponent), action)

    @classmethod
    def within(cls, appraisal: GradedAppraisal, action: Action) -> Self:
        if appraisal.same_move(action, appraisal.best):
            return cls(appraisal, action, Grade.BEST)
        here, usually = appraisal.grades[action], appraisal.usual.grades[action]
        if here.fine:  # Only best play has a reason to mix several best moves.
            return cls(appraisal, action, Grade.GOOD if appraisal.opponent else here)
        if usually.fine:
            return cls(appraisal, action, Grade.GOOD, "sound")
        if action in appraisal.taught:
            return cls(appraisal, action, Grade.GOOD, "taught")
        return cls(appraisal, action, min(here, usually, key=list(Grade).index))

    @property
    def view(self) -> View:
        return self.appraisal.view

    @property
    def best(self) -> Action:
        """The move that a hint names."""
        return self.appraisal.best

    @property
    def unbeaten(self) -> bool:
        """No move does clearly better against this opponent, so it needs no excuse."""
        return self.grade.fine and not self.excuse

    @property
    def chance(self) -> float:
        """The player's chance to win the game once the move is made."""
        return self.appraisal.options[self.action].win_chance

    @property
    def cost(self) -> float:
        """In points at that score: the smaller of its two losses. A fine move costs none."""
        if self.grade.fine:
            return 0.0
        return min(each.cost(self.action) for each in (self.appraisal, self.appraisal.usual))

    @property
    def weight(self) -> float:
        """Its cost, but a hand that is thrown away weighs as a mistake however poor it was."""
        return max(self.cost, MISTAKE) if self.grade.serious else self.cost

    @property
    def lost(self) -> float:
        """The chance to win the game that it gives away. A fine move gives away none."""
        return 0.0 if self.grade.fine else self.appraisal.chance_lost(self.action)

    @property
    def reasons(self) -> list[Remark]:
        """The main reason, and at most one sentence beside it."""
        appraisal, action, best = self.appraisal, self.action, self.best
        main, *more = reasons_for(appraisal, action)
        if self.excuse:
            if isinstance(best, Say) and best in CALLS:
                main = for_call(appraisal, best)[0]
            return [reason(self.excuse, instead=best), main]
        if self.grade.fine and appraisal.opponent:
            more = [*against_this_opponent(appraisal, action), *more]
        if known := self.known:
            return [*known, main]
        return [main, *more[:1]]

    @property
    def known(self) -> list[Remark]:
        """What opens its reasons, in place of any guess at the hidden cards."""
        return [] if self.excuse else deduced_for(self.view, self.action, certain_result)

    def _voice(self, words: Catalog) -> Voice:
        return Voice(words, self.view.seat, rules=self.view.rules)

    def title(self, words: Catalog) -> str:
        return move_name(self.action, self._voice(words))

    def why(self, words: Catalog) -> list[str]:
        voice = self._voice(words)
        name = opponent_name(self.appraisal.opponent, words)
        return [each.said(voice, name) for each in self.reasons]

    def grade_name(self, words: Catalog) -> str:
        name = words.say(f"grade.{self.grade}")
        return words.say("as_estimate", title=name) if self.appraisal.estimated else name

    def standing(self, words: Catalog) -> str:
        """How the move compares with the best."""
        key, facts = self._standing()
        name = opponent_name(self.appraisal.opponent, words)
        key = hedged(f"standing.{key}", self.appraisal.estimated)
        return self._voice(words).words.say(key, name=name, **facts)

    def _standing(self) -> tuple[str, dict[str, Share | Percent]]:
        appraisal = self.appraisal
        if self.unbeaten:
            mixes = len(appraisal.mix) > 1 and not appraisal.opponent
            if mixes and self.action in appraisal.mix:
                return "mixed", {"share": Share(appraisal.share(self.action))}
            return "best" if appraisal.same_move(self.action, self.best) else "good", {}
        best = appraisal.options[self.best].win_chance
        if best - self.chance < _HARDLY:
            return "hardly", {}
        return "worse", {"best": Percent(best), "chance": Percent(self.chance)}

    def numbers(self, words: Catalog) -> Numbers:
        """For every move of the position, the best first."""
        appraisal, commonest, footnotes = self.appraisal, self.appraisal.mix[0], []
        voice = self._voice(words)
        if appraisal.estimated:
            footnotes = [voice.say("numbers.estimates")]
        elif not (appraisal.opponent or appraisal.same_move(commonest, self.best)):
            footnotes = [words.say("numbers.simpler", move=move_name(commonest, voice))]
        elif {self.within(appraisal, move).excuse for move in appraisal.taught} == {"taught"}:
            footnotes = [words.say("numbers.card_short")]
        heads = number_heads(appraisal.opponent, words, estimated=appraisal.estimated)
        return Numbers(heads, number_rows(appraisal.advised, voice), footnotes)


def objection(view: View, action: Action, opponent: Player | None) -> Verdict | None:
    """The verdict on a serious mistake. Most moves are cleared without the costlier appraisal."""
    if with_known_habits(opponent, view.rules):
        usual = appraise(view)
        if action in usual.taught or not usual.grades[action].serious:
            return None
    verdict = Verdict.on(view, action, opponent)
    return verdict if verdict.grade.serious else None


def suggested(view: View, opponent: Player | None = None) -> Verdict:
    """The verdict on the move that a hint names."""
    appraisal = appraise(view, opponent)
    return Verdict.within(appraisal, appraisal.best)
