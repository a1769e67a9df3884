"""What the pocket card says. The player, the printed card and the coach all read this."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ...engine import CATALAN, Rules

POCKET_RULES = CATALAN  # What the card was worked out for.


def has_pocket_card(rules: Rules) -> bool:
    return rules == POCKET_RULES


class PocketRule(StrEnum):
    """In the card's order."""

    FIRST_LEAD = "first_lead"
    FIRST_TIE = "first_tie"
    WIN_CHEAPLY = "win_cheaply"
    SECOND_LEAD = "second_lead"
    KEY_CARD = "key_card"
    SURE = "sure"
    HOPELESS = "hopeless"
    ENOUGH = "enough"
    LAST_CHANCE = "last_chance"


class Standing(StrEnum):
    """A row of the table: how the tricks stand once you have answered any card that was led."""

    OPENING = "opening"
    AHEAD = "ahead"
    TIED = "tied"
    BEHIND = "behind"
    LAST_TIE_WINS = "last_tie_wins"
    LAST_TIE_LOSES = "last_tie_loses"
    LAST_SHOWN = "last_shown"


class Decided(StrEnum):
    """The hand is over once you have answered the card that was led."""

    WON = "won"
    LOST = "lost"


class Limits(NamedTuple):
    """Ranks for the key card. None is never, and a bluff is for that rank or worse."""

    truc: int | None
    bluff: int | None
    accept: int | None
    retruc: int | None
    accept_retruc: int | None


@dataclass(frozen=True)
class PocketCard:
    lead_middle_from: int | None  # With a middle card this good, lead it. Else lead the best.
    lead_best_up_to: int | None  # But a best card above this is never led first.
    tie_from: int | None  # Tie the first trick rather than win it with a lone card this good.
    second_low_from: int | None  # Having won the first, keep a card this good for the last.
    bluffs: float  # How often.
    hopeless_bluffs: float
    bluff_against: int | None  # With no hope left, always bluff against this card or worse.
    table: tuple[Limits, ...]  # By `Standing`.

    def limits(self, standing: Standing) -> Limits:
        return self.table[list(Standing).index(standing)]


POCKET = PocketCard(
    lead_middle_from=11,
    lead_best_up_to=2,
    tie_from=3,
    second_low_from=10,
    bluffs=1 / 2,
    hopeless_bluffs=1 / 4,
    bluff_against=6,
    table=(
        Limits(None, None, 11, 3, 1),
        Limits(3, 5, 10, 3, 1),
        Limits(3, 6, 12, 3, 2),
        Limits(None, None, 10, 3, 2),
        Limits(2, 4, 10, 3, 1),
        Limits(3, None, 7, 3, 11),
        Limits(None, None, 10, None, 6),
    ),
)
