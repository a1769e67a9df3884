"""What a player can do: play a card, or say something."""

import re
from collections.abc import Iterable
from typing import ClassVar

from ..words.fields import Mention
from ..words.messages import Catalog
from .cards import Card, Pack

SAYS: dict[str, "Say"] = {}  # Of every game.
_SPELLINGS = {"quatreval": "quatre", "vull": "accept", "novull": "fold", "menvaig": "concede"}


class Say(str):
    """A word that is a move. A game's `Customs` make up its calls. Each word exists only once."""

    __slots__ = ()

    ACCEPT: ClassVar["Say"]
    FOLD: ClassVar["Say"]
    CONCEDE: ClassVar["Say"]
    # Nobody says it: it is the open call while a side on the last point chooses.
    LAST_POINT: ClassVar["Say"]

    def __new__(cls, word: str) -> "Say":
        return SAYS.setdefault(word, super().__new__(cls, word))

    def in_words(self, words: Catalog) -> str:
        is_call = self not in (*ANSWERS, Say.LAST_POINT)
        return Mention(words.say(f"call.{self}")) if is_call else self

    def __reduce__(self) -> tuple[object, ...]:
        return Say, (str(self),)

    def __repr__(self) -> str:
        return f"<Say.{self.upper()}: '{self}'>"


ANSWERS = Say.ACCEPT, Say.FOLD, Say.CONCEDE = Say("accept"), Say("fold"), Say("concede")
Say.LAST_POINT = Say("lastpoint")

Action = Card | Say
Move = tuple[int, Action]


def says(words: str) -> tuple[Say, ...]:
    return tuple(map(Say, words.split()))


def say_named(word: str) -> Say | None:
    """What a program means by this word, if a player can say it."""
    say = SAYS.get(_SPELLINGS.get(word, word))
    return None if say is Say.LAST_POINT else say


def say_words() -> dict[str, Say]:
    return {word: say for word in (*SAYS, *_SPELLINGS) if (say := say_named(word))}


def read_action(text: str, held: Iterable[Card], pack: Pack) -> Action | None:
    """The action that a text names. A bare rank names the first such card in `held`."""
    if say := say_named(re.sub(r"[\s'’!]", "", text.lower())):
        return say
    found = pack.rank_and_suit(text)
    if found is None:
        return None
    rank, suit = found
    if suit:
        return Card(rank, suit)
    return next((card for card in held if card.rank == rank), pack.any_card(rank))
