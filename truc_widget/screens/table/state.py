"""All that one table shows, as one frozen value."""

from dataclasses import dataclass

from ...engine import Action, IllegalAction, InvalidSetup, Seat, View
from ...engine.claims import fresh_gesture
from ...engine.events import Acted
from ...engine.lazy import lazy
from ...engine.numbers import plain
from ...match.result import Result
from ...players import BotError, Player

COACH_MODES = ("tutor", "hints", "off")
DETAILS = ("full", "brief")


@dataclass(frozen=True)
class Help:
    """The help that the player wants, and how much of it they have had in this game."""

    coach: str = "hints"
    detail: str = DETAILS[0]
    hints: int = 0
    take_backs: int = 0
    meanings: bool = True  # What each signal means.


@dataclass(frozen=True)
class TableState:
    view: View  # Of whoever holds the screen.
    bot: Player | None
    hand_number: int  # A finished hand stays on the marble until the player moves on.
    help: Help
    covered: bool = False
    failure: BotError | None = None
    refusal: IllegalAction | None = None
    hint_step: int = 0
    questioned: Action | None = None  # The move that the tutor holds back.
    looking_at: int | None = None  # A past step of this hand.
    news_from: int = 0  # The first step that the player has not read about.
    animate: bool = False
    names: tuple[str, ...] = ()
    apart: bool = False  # The other seats are on other devices.
    may_take_back: bool = True
    awaited: bool = False  # This seat's partner holds its move, in case of a signal.
    sign_undone_by: Seat | None = None  # If that is the last thing that happened.
    result: Result | None = None  # Of a live game.

    @property
    def shared(self) -> bool:
        """Whether two people take turns at this screen."""
        return self.bot is None and not self.apart

    @property
    def seat(self) -> Seat:
        return self.view.seat

    @lazy
    def steps(self) -> list[View]:
        return self.view.steps(self.hand_number)

    @property
    def last_round(self) -> int:
        """The step from which each seat has had one turn."""
        return max(len(self.steps) - self.view.rules.seats, 0)

    @property
    def lingering(self) -> bool:
        return self.hand_number != self.view.dealt.number

    @property
    def hand_over(self) -> bool:
        return self.lingering or self.view.turn is None

    @property
    def may_move(self) -> bool:
        return not (self.looking_at is not None or self.covered or self.hand_over)

    @property
    def deciding(self) -> bool:
        return self.may_move and self.view.turn == self.seat

    @property
    def may_undo_sign(self) -> bool:
        return self.may_move and fresh_gesture(self.view) is not None

    @property
    def own_seats(self) -> range:
        return range(self.view.rules.seats) if self.shared else range(self.seat, self.seat + 1)

    @property
    def has_moved(self) -> bool:
        return any(isinstance(e, Acted) and e.seat in self.own_seats for e in self.view.events)

    @property
    def can_take_back(self) -> bool:
        """A finished game stays finished: it is in the list, and has its grades and stars."""
        return self.has_moved and self.view.winner is None


def coach_mode(setting: object) -> str:
    """The mode for what `truc.play` takes as `coach`."""
    setting = plain(setting)
    mode = ("tutor" if setting else "off") if isinstance(setting, bool | None) else setting
    if mode not in COACH_MODES:
        raise InvalidSetup("unknown_coach", text=setting)
    return str(mode)
