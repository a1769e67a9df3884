"""Errors carry their cause as data. The message catalogs put it into words."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Self

LONGEST_QUOTE = 60


class Cause(StrEnum):
    """What is wrong with an input that is not a move."""

    UNKNOWN_CARD = "unknown_card"
    REPEATED_CARD = "repeated_card"
    NO_SUIT_LEFT = "no_suit_left"
    CARD_COUNT = "card_count"
    DEAL_SHAPE = "deal_shape"
    TOO_MANY_DEALS = "too_many_deals"
    IMPOSSIBLE_SCORE = "impossible_score"
    UNKNOWN_SEAT = "unknown_seat"
    BAD_SEED = "bad_seed"
    BAD_TARGET = "bad_target"
    BAD_LADDER = "bad_ladder"
    BAD_RANKING = "bad_ranking"
    BAD_DECK = "bad_deck"
    BAD_SEAT_COUNT = "bad_seat_count"
    NOT_IN_DECK = "not_in_deck"
    NOT_TEXT = "not_text"
    TOO_LONG = "too_long"
    NO_HEADER = "no_header"
    NEWER_VERSION = "newer_version"
    UNKNOWN_RULES = "unknown_rules"
    UNEXPECTED_WORD = "unexpected_word"
    REPEATED_HEADING = "repeated_heading"
    MISSING_VALUE = "missing_value"
    HAND_UNFINISHED = "hand_unfinished"
    HAND_FINISHED = "hand_finished"
    WRONG_SCORE = "wrong_score"
    WRONG_MA = "wrong_ma"
    TWO_NAMES = "two_names"
    UNKNOWN_NAME = "unknown_name"
    DEALT_TWICE = "dealt_twice"
    NUMBER_OR_CARD = "number_or_card"
    WHICH_CARD = "which_card"
    WHOSE_SIGNAL = "whose_signal"
    UNCLEAR_ENVIT = "unclear_envit"
    NO_CARDS = "no_cards"
    HAND_MISSING = "hand_missing"
    TITLE_OR_PART = "title_or_part"
    OTHER_GAME = "other_game"
    NO_FLOR = "no_flor"
    WRONG_COUNT = "wrong_count"
    COUNT_OR_CARD = "count_or_card"


class Phrase(NamedTuple):
    """A fact that is itself a message, to be said in the error's language."""

    key: str
    fields: dict[str, Any]


class TrucError(ValueError):
    """Any refusal of ours. `cause` names it, and `line` places it in a text, if there is one."""

    # The package swaps in whole sentences: the engine cannot import the catalogs.
    describe: ClassVar[Callable[["TrucError"], str]] = repr

    def __init__(self, cause: str, **facts: Any) -> None:
        super().__init__(cause)
        self.cause = cause
        self.wording = cause  # Which message says it. Whoever knows more may pick a fuller one.
        self.facts = facts
        self.line: int | None = None
        if "text" in facts:
            facts["text"] = _quote(facts["text"])

    def worded(self, wording: str) -> Self:
        self.wording = wording
        return self

    def on_line(self, line: int) -> Self:
        """Place the error, unless it has its place already."""
        self.line = self.line or line
        return self

    def __str__(self) -> str:
        return TrucError.describe(self)


def _quote(value: object) -> str:
    """Enough of a bad input to recognise it, however large or strange it is."""
    try:
        text = str(value)
    except ValueError:  # An integer with too many digits to print.
        text = "…"
    text = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)


class IllegalAction(TrucError):
    """A move that the rules forbid."""

    @property
    def rule(self) -> str:
        """The rule that forbids it."""
        return self.cause


class InvalidCard(TrucError):
    """Something that is not a card of the deck."""


class InvalidSetup(TrucError):
    """A deal, score, seat, seed or option that no game can have."""


class InvalidText(TrucError):
    """Text that does not follow its format."""
