"""Does the opponent hold a card that beats your best? Found by dealing, and then by counting."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction

from ....engine import Card
from ....engine.lazy import lazy
from ...explanations.voice import Voice
from ..tasks import Given
from .quiz import OddsQuiz
from .working import Chance, Ratio, misses

_RIGHT = "right"


@dataclass(frozen=True)
class Threat(OddsQuiz):
    cards: tuple[Card, ...]

    @lazy
    def best(self) -> Card:
        return max(self.cards, key=self.rules.strength)

    @lazy
    def unseen(self) -> tuple[Card, ...]:
        return tuple(card for card in self.rules.deck if card not in self.cards)

    @lazy
    def stronger(self) -> frozenset[Card]:
        strength = self.rules.strength
        return frozenset(card for card in self.unseen if strength(card) > strength(self.best))

    @property
    def safe(self) -> int:
        return len(self.unseen) - len(self.stronger)

    @property
    def is_posed(self) -> bool:
        """It may go either way."""
        return bool(self.stronger) and self.safe >= len(self.cards)

    @property
    def misses(self) -> list[Ratio]:
        return misses(self.safe, len(self.unseen), len(self.cards))

    @property
    def chance(self) -> Chance:
        return Chance.of(*self.misses).opposite


@dataclass(frozen=True)
class Settle(Threat):
    """Where the share of many deals comes to rest. An answer is a percentage."""

    @property
    def _nearest(self) -> int:
        return 10 * round(10 * self.chance.value)

    def options(self, given: Given) -> tuple[str, ...]:
        """So far apart that the luck of a thousand deals does not point to the wrong one."""
        return tuple(map(str, range(self._nearest % 20, 101, 20)))

    def label(self, option: str, voice: Voice) -> str:
        return voice.words.percent(int(option) / 100, digits=0)

    def judge(self, given: Given) -> bool | None:
        return int(given[0]) == self._nearest if given else None

    def prompt(self, voice: Voice) -> str:
        return voice.say("odds.settle.ask")

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        return [] if self.judge(given) else [voice.say("odds.settle.miss")]


@dataclass(frozen=True)
class Count(Threat):
    """Choose the right sum from among those that the usual mistakes give."""

    @property
    @abstractmethod
    def name(self) -> str:
        """Its words are under `odds.NAME`."""

    @abstractmethod
    def _sums(self) -> dict[str, Chance]:
        """By the name of the reasoning behind each."""

    @property
    def turned(self) -> tuple[Card, ...]:
        """The opponent's cards that have been shown."""
        return ()

    def _offered(self, option: str) -> tuple[str, Chance]:
        return sorted(self._sums().items(), key=lambda each: each[1].value)[int(option)]

    def options(self, given: Given) -> tuple[str, ...]:
        return tuple(map(str, range(len(self._sums()))))

    def label(self, option: str, voice: Voice) -> str:
        _, chance = self._offered(option)
        return chance.written

    def judge(self, given: Given) -> bool | None:
        return self._offered(given[0])[0] == _RIGHT if given else None

    def prompt(self, voice: Voice) -> str:
        return voice.say(f"odds.{self.name}.ask", card=self.best)

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        reasoning, chance = self._offered(given[0])
        line = voice.say(
            f"odds.{self.name}.{reasoning}",
            card=self.best,
            sum=chance,
            stronger=len(self.stronger),
            safe=self.safe - len(self.turned),
            unseen=len(self.unseen) - len(self.turned),
        )
        return [line]


class FirstCard(Count):
    name = "first"

    def _sums(self) -> dict[str, Chance]:
        stronger, unseen = len(self.stronger), len(self.unseen)
        return {
            _RIGHT: Chance.of(Ratio(stronger, unseen)),
            "deck": Chance.of(Ratio(stronger, len(self.rules.deck))),
            "suits": Chance.of(Ratio(len({card.rank for card in self.stronger}), unseen)),
            "opposite": Chance.of(Ratio(self.safe, unseen)),
        }


class SecondCard(Count):
    name = "second"

    @property
    def turned(self) -> tuple[Card, ...]:
        return (min(self.unseen, key=self.rules.strength),)

    def _sums(self) -> dict[str, Chance]:
        first, second, *_ = self.misses
        return {
            _RIGHT: Chance.of(second),
            "same": Chance.of(first),
            "part": Chance.of(Ratio(first.part, second.whole)),
            "whole": Chance.of(Ratio(second.part, first.whole)),
        }


class AnyCard(Count):
    name = "any"

    def _sums(self) -> dict[str, Chance]:
        one, draws = Ratio(len(self.stronger), len(self.unseen)), len(self.cards)
        return {
            _RIGHT: self.chance,
            "added": Chance(f"{draws} × {one}", draws * Fraction(*one)),
            "opposite": Chance.of(*self.misses),
            "put_back": Chance.of(*[self.misses[0]] * draws).opposite,
        }
