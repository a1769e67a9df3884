"""What a level asks. Our tasks hold no key: the engine or the coach judges each answer."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, field

from ...engine import CATALAN, Card, Game, Rules, Say, View
from ...words.catalog import Catalog
from ..explanations.voice import Voice
from .confusions import card_confusion

YOU, THEM, PARTNER = 0, 1, 2
CAST = ("you", "joana", "biel", "remei")  # Who sits at each seat in a lesson.
SIDE_WORDS = ("you", "them")
EXTREMES = ("strongest", "weakest")
MISSING = "missing"

Given = tuple[str, ...]  # The learner's answers so far, in this try.


def seat_words(rules: Rules) -> tuple[str, ...]:
    """How a lesson file and an answer name each seat."""
    return CAST if rules.partners else SIDE_WORDS


def says_shown(rules: Rules, shows: Collection[str]) -> tuple[Say, ...]:
    """In every game, "truc" stands for its first call and "retruc" for the raises."""
    parts = {
        "truc": rules.calls[:1],
        "retruc": rules.calls[1:],
        "envit": rules.envit_calls,
        "concede": (Say.CONCEDE,),
    }
    return tuple(say for part, says in parts.items() if part in shows for say in says)


@dataclass(frozen=True)
class Wording:
    """A teacher's own words, or else the catalog's under `key`, or else none."""

    key: str = ""
    own: str = ""

    def said(self, words: Catalog) -> str:
        return self.own or (words.say(self.key) if self.key and words.has(self.key) else "")


class Task(ABC):
    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @abstractmethod
    def options(self, given: Given) -> tuple[str, ...]:
        """The answers that may come next."""

    @abstractmethod
    def judge(self, given: Given) -> bool | None:
        """Right, wrong, or None while the try goes on."""

    @abstractmethod
    def prompt(self, voice: Voice) -> str:
        """The question, for a level that does not word it itself."""

    @abstractmethod
    def feedback(self, given: Given, voice: Voice) -> list[str]:
        """Why a finished try was right or wrong."""

    @property
    def needs_coach(self) -> bool:
        """Judging it reads best play, which the static site has to download."""
        return False

    @property
    def is_marked(self) -> bool:
        """If not, it has no right answer, and `judge` says only that a try is over."""
        return True

    def allows(self, given: Given, answer: str) -> bool:
        return answer in self.options(given)

    def tries(self, right: bool, given: Given = ()) -> Given | None:
        """Some finished try with this verdict, if there is one."""
        verdict = self.judge(given)
        if verdict is not None:
            return given if verdict == right else None
        found = (self.tries(right, (*given, option)) for option in self.options(given))
        return next(filter(None, found), None)


@dataclass(frozen=True)
class CardTask(Task):
    """A task with loose cards, and no hand in play."""

    cards: tuple[Card, ...]
    rules: Rules = field(default=CATALAN, kw_only=True)

    def options(self, given: Given) -> tuple[str, ...]:
        return tuple(str(card) for card in self.cards if str(card) not in given)

    def rival(self, given: Given) -> Card | None:
        """The card that shows a wrong answer to be wrong."""
        return None


@dataclass(frozen=True)
class Pick(CardTask):
    find: str  # A suit letter, a rank, MISSING, or one of EXTREMES.

    def _right(self) -> list[Card]:
        if self.find == MISSING:
            return [card for card in self.cards if card not in self.rules.deck]
        if self.find not in EXTREMES:
            return [card for card in self.cards if self.find in (card.suit, str(card.rank))]
        end = (max if self.find == "strongest" else min)(map(self.rules.strength, self.cards))
        return [card for card in self.cards if self.rules.strength(card) == end]

    def judge(self, given: Given) -> bool | None:
        return Card.from_text(given[0]) in self._right() if given else None

    def rival(self, given: Given) -> Card | None:
        return self._right()[0] if self.find in EXTREMES and self.judge(given) is False else None

    def prompt(self, voice: Voice) -> str:
        if self.find in (*EXTREMES, MISSING, *self.rules.pack.suits):
            return voice.say(f"task.pick.{self.find}")
        return voice.words.say("task.pick.rank", card=self.rules.pack.any_card(int(self.find)))

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        chosen, right = Card.from_text(given[0]), self._right()[0]
        if self.judge(given):
            return []
        if self.find in EXTREMES:
            low, high = sorted((chosen, right), key=self.rules.strength)
            return card_confusion(low, high, voice)
        if self.find == MISSING:
            return [voice.say("confusion.in_deck", card=chosen)]
        clue = self.rules.dialect.form(voice.words, f"clue.{self.find}")
        clue = clue if voice.words.has(clue) else "clue.number"
        return [voice.say("miss.other_card", card=chosen), voice.say(clue)]


@dataclass(frozen=True)
class Order(CardTask):
    """Choose the cards from the strongest down."""

    def rival(self, given: Given) -> Card | None:
        left, strength = [c for c in self.cards if str(c) not in given], self.rules.strength
        best = max(left, key=strength, default=None)
        if given and best and strength(best) > strength(Card.from_text(given[-1])):
            return best
        return None

    def judge(self, given: Given) -> bool | None:
        if self.rival(given):
            return False
        return len(given) == len(self.cards) or None

    def prompt(self, voice: Voice) -> str:
        return voice.say("task.order")

    def feedback(self, given: Given, voice: Voice) -> list[str]:
        rival = self.rival(given)
        return card_confusion(Card.from_text(given[-1]), rival, voice) if rival else []


@dataclass(frozen=True)
class Position:
    """What lies on the real table. `game` is at its first hand, or has just finished it."""

    game: Game

    @property
    def rules(self) -> Rules:
        return self.game.rules

    def played(self, given: Given) -> Game:
        return self.game

    def steps(self, given: Given) -> list[View]:
        return self.played(given).view(YOU).steps(0)


@dataclass(frozen=True)
class TableTask(Position, Task):
    """A task that is done at the real table."""
