"""What the engine refuses. Each error carries its cause as data, and the catalogs word it."""

from enum import StrEnum

from ..words.errors import InvalidSetup, InvalidText, TrucError
from ..words.fields import Phrase

__all__ = [
    "Cause", "IllegalAction", "InvalidCard", "InvalidSetup", "InvalidText", "Phrase", "TrucError",
]  # fmt: skip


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


class IllegalAction(TrucError):
    """A move that the rules forbid."""

    @property
    def rule(self) -> str:
        """The rule that forbids it."""
        return self.cause


class InvalidCard(TrucError):
    """Something that is not a card of the deck."""
