"""Who holds a seat at a live game, and all that one seat may know of the table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ...engine import Rules, Seat, View
from ...players import PARTNER
from ...words.names import name_key
from ..result import Result

STAND_IN = "joana"
_FILLERS = (STAND_IN, "quim", "montse", "pau")


class Wish(StrEnum):
    """It holds once everyone at the table has it."""

    HINTS = "hints"
    TAKE_BACKS = "take_backs"
    REMATCH = "rematch"


@dataclass
class LiveChair:
    holder: str = ""  # A digest of the visitor's secret. Empty while the seat is free.
    name: str = ""
    bot: str = ""  # A character who has the seat, or who keeps it for its holder.
    wishes: set[Wish] = field(default_factory=set)
    learner: str = ""  # Which of the browser's learners sat down, if it had any.
    opener: bool = False
    reopened: bool = False  # Freed in play, so a bot has it until a newcomer is dealt in.
    first_hand: int = 0  # In earlier hands, the cards here were somebody else's.
    pages: int = 0  # How many of the holder's pages are open here.
    left_at: float = 0.0
    thought: float = 0.0  # Seconds for which this move was awaited before, so a reload gains none.
    spoke_at: float = 0.0
    bot_hand: int | None = None  # The last hand of this game in which a stand-in moved.
    bot_scored: bool = False  # A stand-in has made a point for the holder in this game.
    bot_points: int = 0  # What this side scored in hands in which either had a stand-in.
    stand_in_moves: list[int] = field(default_factory=list)  # Places in the game's moves.

    @property
    def stood_in(self) -> bool:
        return bool(self.holder and self.bot)

    @property
    def free(self) -> bool:
        return not (self.holder or self.bot)


class Utterance(NamedTuple):
    seat: Seat
    key: str


class Concession(NamedTuple):
    """One that a seat has put to its partner. It lasts until the next move."""

    seat: Seat
    declined: bool = False


class Occupant(NamedTuple):
    """A chair as the others see it."""

    name: str  # A character's id, if the seat is its own.
    person: bool
    bot: bool  # With `person`, it plays for them.
    wishes: frozenset[Wish]
    away: bool
    slow: bool  # Here, and warned that the others are waiting.
    overdue: bool  # Away or slow for long enough to be replaced.
    reopened: bool
    missing: bool  # For long enough that their seat may be freed.

    @property
    def free(self) -> bool:
        return not (self.person or self.bot)


class LiveView(NamedTuple):
    """A page is drawn from this alone, so it stays as it is for as long as this does."""

    view: View
    occupants: tuple[Occupant, ...]
    agreed: frozenset[Wish]
    phrase: Utterance | None
    concession: Concession | None  # Only its own side's.
    awaited: bool  # Its partner is a bot who waits for a signal.
    hosting: bool  # It arranges the seats before the game.
    next_seat: Seat | None  # Where a newcomer would sit.
    saved: bool  # The game would outlast its server.
    result: Result | None
    may_free_seats: bool
    first_hand: int  # The earliest that it may look at.

    @property
    def own(self) -> Occupant:
        return self.occupants[self.view.seat]

    @property
    def full(self) -> bool:
        return self.next_seat is None

    @property
    def may_choose_game(self) -> bool:
        return not self.full and sum(not occupant.free for occupant in self.occupants) == 1


def seat_bots(chairs: Sequence[LiveChair], rules: Rules) -> None:
    """A different character for each free seat, the careful one first as a person's partner."""
    for seat, chair in enumerate(chairs):
        if chair.free:
            partner = rules.partner(seat)
            careful = [PARTNER] if partner is not None and chairs[partner].holder else []
            taken = {name_key(name) for other in chairs for name in (other.name, other.bot)}
            chair.bot = next(name for name in (*careful, *_FILLERS) if name not in taken)
