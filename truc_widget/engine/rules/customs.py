"""What makes each game of the family its own, whatever house rules a table adds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..actions import Say, says
from ..cards import SPANISH, Pack
from ..seats import Score, Side, other
from ..signals import Meaning
from .envit import Envit


class Lead(StrEnum):
    """Who leads after a tied trick."""

    SAME_LEADER = "same_leader"
    FIRST_TO_TIE = "first_to_tie"  # Whoever played the earliest of the top cards.
    TIE_MAKER = "tie_maker"  # The first of the other side to equal that card.


class TiedHand(StrEnum):
    """Who takes a hand that has a tied trick. Nobody takes a void one."""

    EARLIEST_OR_MA = "earliest_or_ma"  # Whoever won the earliest trick; after three ties, mà.
    EARLIEST_OR_VOID = "earliest_or_void"
    MOST_OR_VOID = "most_or_void"  # Whoever has won more tricks, once all are played.


class Ties(NamedTuple):
    lead: Lead = Lead.SAME_LEADER
    hand: TiedHand = TiedHand.EARLIEST_OR_MA

    @property
    def settle(self) -> bool:
        """Whether one trick won and one tied take the hand."""
        return self.hand is not TiedHand.MOST_OR_VOID

    @property
    def may_void(self) -> bool:
        """Whether they can leave a hand to nobody."""
        return self.hand is not TiedHand.EARLIEST_OR_MA


class Scoring(NamedTuple):
    """Points are kept in bundles. A side that fills one wipes out the others' loose points."""

    bundle: int = 1  # With one point to a bundle, none is ever loose.
    halves: bool = False  # A side makes its malas first, and then its buenas.
    box: int = 0  # How many points are chalked up together, where they are not kept with beans.

    @property
    def has_longs(self) -> bool:
        return self.bundle > 1

    def malas(self, target: int) -> int:
        """How many of a side's points are malas. An odd target has no halves, and so has none."""
        return target // 2 if self.halves and target % 2 == 0 else 0

    def after(self, score: Score, winner: Side, points: int) -> Score:
        ours, theirs = score[winner] + points, score[other(winner)]
        if ours // self.bundle > score[winner] // self.bundle:
            theirs -= theirs % self.bundle
        return (theirs, ours) if winner else (ours, theirs)


class Doubtful(NamedTuple):
    """A rank that some tables deal and others do not."""

    rank: int
    below: int  # The rank that is just stronger.


class Variations(NamedTuple):
    """The points on which tables differ, and so the house rules that a screen offers."""

    targets: tuple[int, ...] = ()  # The likeliest, beside the game's own.
    doubtful: tuple[Doubtful, ...] = ()
    top_call: bool = False  # Some tables do without the highest call.


USUAL_TIES, USUAL_SCORING, NO_VARIATIONS = Ties(), Scoring(), Variations()
_TRUC_CALLS = says("truc retruc quatre jocfora")


@dataclass(frozen=True)
class Customs:
    name: str  # It also picks the players' own words from the catalogs.
    seat_counts: tuple[int, ...] = (2, 4)
    pack: Pack = SPANISH
    calls: tuple[Say, ...] = _TRUC_CALLS  # A shorter ladder has the first few.
    ties: Ties = USUAL_TIES
    scoring: Scoring = USUAL_SCORING
    envit: Envit | None = None
    signals: tuple[Meaning, ...] = ()
    concede_out_of_turn: bool = False
    # One point from the target nobody calls, and that side plays for the top stake or gives up.
    last_point: bool = False
    best_card_after_tie: bool = False  # To the second trick, once the first has tied.
    usually_in_pairs: bool = False
    varies: Variations = NO_VARIATIONS
