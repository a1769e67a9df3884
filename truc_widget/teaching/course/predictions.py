"""Questions about a position: who takes the trick or the hand, what a fold pays, and so on."""

from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING

from ...engine import Action, Card, IllegalAction, Seat, View
from ...engine.claims import claims_by
from ...engine.events import Signalled
from ...engine.signals import ALOUD
from ...words.catalog import Share
from ..explanations.voice import Voice
from .misreadings import misreading
from .quizzes import MOST_OPTIONS, meaning_line
from .tasks import SIDE_WORDS, THEM, YOU, Given, TableTask, seat_words

if TYPE_CHECKING:
    from ..adviser.graded.grading import GradedAppraisal

# The last move of a level answers these, and the table keeps its result back until then.
SEAT_QUESTIONS = ("lead", "turn", "next_ma", "envit")
SIDE_QUESTIONS = {"trick": "tie", "hand": "open", "raiser": "nobody", "game": "open"}  # Or else.
POINT_QUESTIONS = ("pays", "stake", "envit_pays")
RULE_QUESTIONS = (*SEAT_QUESTIONS, *SIDE_QUESTIONS, *POINT_QUESTIONS)
# The coach answers these, from what best play would hold here.
READING_QUESTIONS = {"ahead": ("likely", "unlikely"), "holds": ("likely", "unlikely")}
_FIXED_ANSWERS = READING_QUESTIONS | {
    "allowed": ("yes", "no"),
    "honest": ("true", "false", "unknown"),
}
QUESTIONS = (*RULE_QUESTIONS, *_FIXED_ANSWERS)
BET_QUESTIONS = (*POINT_QUESTIONS, "raiser")


def _side(side: Seat | None, nobody: str) -> str:
    return nobody if side is None else SIDE_WORDS[side]


@dataclass(frozen=True)
class Predict(TableTask):
    ask: str
    about: Action | None = None  # For "holds", this rank or better. For "allowed", the move.

    @property
    def view(self) -> View:
        return self.steps(())[-1]

    def options(self, given: Given) -> tuple[str, ...]:
        if self.ask in SEAT_QUESTIONS:
            return seat_words(self.rules)
        if self.ask in SIDE_QUESTIONS:
            return (*SIDE_WORDS, self._neither)
        if self.ask in POINT_QUESTIONS:
            offered = [*dict.fromkeys((int(self.answer() or 1), *self._prices()))]
            return tuple(map(str, sorted(offered[:MOST_OPTIONS])))
        return _FIXED_ANSWERS[self.ask]

    @property
    def _neither(self) -> str:
        """Where a hand may be void, "nobody yet" would not be true of it."""
        may_be_void = self.ask == "hand" and self.rules.customs.ties.may_void
        return "nobody" if may_be_void else SIDE_QUESTIONS[self.ask]

    def _prices(self) -> list[int]:
        """The likeliest answers to a question about points."""
        view, envit = self.view, self.rules.customs.envit
        if self.ask != "envit_pays" or not envit:
            level = view.hand.bets.level
            stakes = self.rules.stakes
            return sorted(stakes, key=lambda stake: abs(stakes.index(stake) - level - 0.25))
        calls, score, target = view.hand.envit.calls, view.dealt.score, self.rules.target
        places = range(len(calls), -1, -1)
        steps = [self.rules.envit_worth(calls[:place], (0, 0)) for place in places]
        lacking = [target - points for points in score] if envit.top in calls else []
        return [steps[0], *lacking, *steps, *(points for _, points in envit.steps), 4]

    def judge(self, given: Given) -> bool | None:
        return given[0] == self.answer() if given else None

    def prompt(self, voice: Voice) -> str:
        if self.ask == "allowed":
            if isinstance(self.about, Card):
                return voice.say("task.ask.allowed.card", card=self.about)
            return voice.say("task.ask.allowed", words=voice.say(f"say.{self.about}"))
        seat = signal.seat if self.ask == "honest" and (signal := self._gesture()) else THEM
        envit = next(iter(self.rules.envit_calls), "")
        return voice.about(seat, f"task.ask.{self.ask}", card=self.about, call=envit)

    @property
    def needs_coach(self) -> bool:
        return self.ask in READING_QUESTIONS

    @property
    def is_posed(self) -> bool:
        """Without working out an answer that would load numpy, or try every hidden hand."""
        if self.ask in READING_QUESTIONS:
            return self.view.hand.turn == YOU
        return bool(self._gesture() if self.ask == "honest" else self.answer())

    def answer(self) -> str | None:
        """None if the position does not pose the question."""
        view, seats = self.view, seat_words(self.rules)
        hand, outcome = view.hand, view.hand.outcome
        trick_over = bool(hand.winners) and hand.lead is None
        envit, paid = self.rules.customs.envit, hand.envit.paid
        match self.ask:
            case "trick" if trick_over:
                return _side(hand.winners[-1], "tie")
            case "lead" if trick_over and not outcome:
                return seats[hand.due]
            case "hand":
                return _side(outcome.winner if outcome else None, self._neither)
            case "turn" if hand.turn is not None:
                return seats[hand.turn]
            case "next_ma" if outcome and self.game.winner is None:
                return seats[self.game.ma]
            case "pays" if outcome and outcome.winner is not None:
                return str(outcome.points)
            case "stake" if not outcome:
                return str(hand.stake)
            case "raiser" if hand.bets.level and not outcome:
                return _side(hand.bets.raiser, "nobody")
            case "game" if outcome:
                return _side(view.winner, "open")
            case "envit" if envit:
                dealt = [[*filter(None, cards)] for cards in self.game.deals[0]]
                return seats[paid.seat if paid else envit.best(dealt, hand.ma).seat]
            case "envit_pays" if paid or hand.envit.owed:
                return str(paid.points if paid else hand.envit.owed)
            case "allowed" if not outcome:
                return "yes" if self.about in view.legal_actions else "no"
            case "honest" if signal := self._gesture():
                return _honesty(view, signal.seat)
            case "ahead" | "holds" if hand.turn == YOU and (self.ask == "ahead" or self.about):
                return "likely" if self.chance() >= 0.5 else "unlikely"
        return None

    def _gesture(self) -> Signalled | None:
        """The last that the learner saw."""
        seen = reversed(self.view.signals)
        return next((each for each in seen if each.seat != YOU and each.sign not in ALOUD), None)

    def chance(self) -> float:
        """For a reading question, the chance that the answer is yes."""
        from ..adviser.graded.outlook import hand_chance

        if not isinstance(self.about, Card):
            return hand_chance(self._appraisal())
        least = self.rules.strength(self.about)
        return sum(p for held, p in self._appraisal().belief.items() if held and held[-1] >= least)

    def _appraisal(self) -> "GradedAppraisal":
        from ..adviser.graded.appraising import appraise  # The rules stages never load numpy.

        return appraise(self.view)

    @property
    def has_working(self) -> bool:
        return self.ask in READING_QUESTIONS and self.view.hand.cards_left(THEM) > 0

    def working(self, voice: Voice) -> dict[str, str]:
        """For a reading question, the steps that lead to its chance, by their titles."""
        from .odds.reading import working  # Few levels need it.

        least = self.about if isinstance(self.about, Card) else None
        return working(self.view, least, self.chance(), voice)

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        if self.ask in READING_QUESTIONS:
            facts = {"odds": Share(self.chance()), "card": self.about}
            return [voice.about(THEM, f"reading.{self.ask}", **facts)]
        if self.ask == "allowed" and self.about:
            try:
                self.game.apply(self.about, YOU)
            except IllegalAction as refusal:
                return [refusal.in_words(voice.words)]
        if self.judge(given):
            return []
        if self.ask == "honest" and (signal := self._gesture()):
            verdict = voice.about(signal.seat, f"confusion.honest.{self.answer()}")
            return [meaning_line(signal.sign, voice), verdict]
        return misreading(self.ask, given[0], self.view, voice)


def _honesty(view: View, seat: Seat) -> str:
    """Whether a seat's last sign was true of every hand that it can have held, of none, or some."""
    claim, played = claims_by(view, seat)[-1], view.hand.played(seat)
    hands = combinations(view.unseen, view.hand.cards_left(seat))
    truths = {claim.true_of((*played, *hidden)) for hidden in hands}
    return "unknown" if len(truths) > 1 else "true" if True in truths else "false"
