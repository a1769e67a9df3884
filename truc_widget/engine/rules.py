"""The numbers of a rule set, and a name for every rule that decides or forbids something."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from .cards import DECK, Card

Seat = int
Score = tuple[int, int]

SEATS = (0, 1)
CARDS_EACH = 3


class Rule(StrEnum):
    """The reason behind an event or a refusal."""

    FIRST_DEAL = "first_deal"
    DEAL_ALTERNATES = "deal_alternates"
    LEAD = "lead"
    FOLLOW = "follow"
    STRONGER_CARD = "stronger_card"
    EQUAL_RANKS = "equal_ranks"
    TWO_TRICKS = "two_tricks"
    EARLIEST_TRICK = "earliest_trick"
    THREE_TIES = "three_ties"
    CALL = "call"
    RAISE_AS_ANSWER = "raise_as_answer"
    ACCEPT = "accept"
    FOLD = "fold"
    CONCEDE = "concede"
    TARGET = "target"

    UNKNOWN_ACTION = "unknown_action"
    GAME_OVER = "game_over"
    TAKE_TURNS = "take_turns"
    OWN_CARDS = "own_cards"
    CALL_WHEN_DUE = "call_when_due"
    ANSWER_FIRST = "answer_first"
    AWAIT_ANSWER = "await_answer"
    NOTHING_TO_ANSWER = "nothing_to_answer"
    ONE_TRUC = "one_truc"
    TRUC_FIRST = "truc_first"
    RIGHT_TO_RAISE = "right_to_raise"
    CAP = "cap"


@dataclass(frozen=True, repr=False)
class Rules:
    """A rule set. Saved games and solved tables carry its `id`, so an id never changes meaning."""

    id: str
    deck: tuple[Card, ...]
    ranking: tuple[int, ...]  # Strongest first.
    stakes: tuple[int, int, int]  # Plain, after truc, after retruc.
    target: int

    @cached_property
    def _strengths(self) -> dict[int, int]:
        return {rank: strength for strength, rank in enumerate(reversed(self.ranking))}

    def strength(self, card: Card) -> int:
        """0 for the weakest rank, and upwards. Suits never matter."""
        return self._strengths[card.rank]

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Rules {self.id}>"


CATALAN = Rules(
    id="catalan",
    deck=DECK,
    ranking=(3, 2, 1, 12, 11, 10, 7, 6, 5, 4),
    stakes=(1, 2, 3),
    target=12,
)
RULE_SETS = {CATALAN.id: CATALAN}


def other(seat: Seat) -> Seat:
    return 1 - seat
