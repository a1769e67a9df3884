"""The last card of a hand: how many bluffs leave the opponent with no better answer?

The learner calls with every card that wins, and with so many of those that lose. The opponent
knows that plan, and takes each card that they have not seen to be as likely as any other.
"""

from dataclasses import dataclass
from fractions import Fraction

from ....engine import Card, Game, Say
from ....engine.lazy import lazy
from ....players.odds import takes_hand
from ...explanations.voice import Voice
from ..tasks import THEM, YOU, Given
from .quiz import OddsQuiz
from .working import Average, unbroken

EITHER = "either"


@dataclass(frozen=True)
class LastCard(OddsQuiz):
    game: Game

    @property
    def is_posed(self) -> bool:
        """The opponent's last card is down, and some number of bluffs is just right."""
        view = self.game.view(YOU)
        is_last = self.game.hand_number == 0 and len(view.cards) == 1 and view.hand.lead
        if not (is_last and self._calls and self.winners):
            return False
        return any(self.answer_to(bluffs) == EITHER for bluffs in range(len(self.losers) + 1))

    @property
    def _calls(self) -> list[Say]:
        view = self.game.view(YOU)
        return [] if view.open_call else [c for c in self.rules.calls if c in view.legal_actions]

    @lazy
    def call(self) -> Say:
        return self._calls[0]

    @property
    def led(self) -> Card:
        return self.game.view(YOU).hand.on_table[0][1]

    @lazy
    def losers(self) -> list[Card]:
        """The weakest first."""
        view, strength = self.game.view(THEM), self.rules.strength
        return sorted((c for c in view.unseen if takes_hand(view, (strength(c),))), key=strength)

    @lazy
    def winners(self) -> list[Card]:
        return [card for card in self.game.view(THEM).unseen if card not in self.losers]

    def averages(self, bluffs: int) -> dict[Say, Average]:
        """What each answer brings the opponent, over all the cards that the learner calls with."""
        (paid, stake), good = self.rules.price(self.call), len(self.winners)
        calls = good + bluffs
        accept = f"({bluffs} × {stake} − {good} × {stake}) ÷ {calls}"
        return {
            Say.ACCEPT: Average(accept, Fraction(bluffs * stake - good * stake, calls)),
            Say.FOLD: Average(f"−{calls} × {paid} ÷ {calls}", Fraction(-paid)),
        }

    def answer_to(self, bluffs: int) -> str:
        """The opponent's better answer, or EITHER."""
        accept, fold = (average.value for average in self.averages(bluffs).values())
        return EITHER if accept == fold else str(Say.ACCEPT if accept > fold else Say.FOLD)

    def comparison(self, bluffs: int, voice: Voice) -> str:
        accept, fold = (average.result(voice.words) for average in self.averages(bluffs).values())
        return voice.say(f"odds.better.{self.answer_to(bluffs)}", accept=accept, fold=fold)


@dataclass(frozen=True)
class Respond(LastCard):
    """The better answer to someone who always bluffs, or never does."""

    always: bool

    @property
    def bluffs(self) -> int:
        return len(self.losers) if self.always else 0

    def options(self, given: Given) -> tuple[str, ...]:
        return str(Say.ACCEPT), str(Say.FOLD), EITHER

    def label(self, option: str, voice: Voice) -> str:
        return voice.say(f"odds.answer.{option}")

    def judge(self, given: Given) -> bool | None:
        return given[0] == self.answer_to(self.bluffs) if given else None

    def prompt(self, voice: Voice) -> str:
        return voice.say("odds.always.ask" if self.always else "odds.never.ask")

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        return [self.comparison(self.bluffs, voice)]


class Balance(LastCard):
    """An answer is a number of bluffs."""

    def options(self, given: Given) -> tuple[str, ...]:
        return tuple(map(str, range(len(self.losers) + 1)))

    def label(self, option: str, voice: Voice) -> str:
        return voice.say("odds.bluffs", number=option)

    def judge(self, given: Given) -> bool | None:
        return self.answer_to(int(given[0])) == EITHER if given else None

    def prompt(self, voice: Voice) -> str:
        return voice.say("odds.balance.ask")

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        bluffs = int(given[0])
        if not self.judge(given):
            advice = voice.say(f"odds.balance.{self.answer_to(bluffs)}")
            return [self.comparison(bluffs, voice), advice]
        (paid, stake), good = self.rules.price(self.call), len(self.winners)
        saved, lost = stake + paid, stake - paid
        line = voice.say(
            "odds.balance.right",
            gain=unbroken(f"{stake} + {paid} = {saved}"),
            loss=unbroken(f"{stake} − {paid} = {lost}"),
            bluffs=bluffs,
            winners=good,
            sum=unbroken(f"{bluffs} × {saved} = {good} × {lost}"),
        )
        return [line]
