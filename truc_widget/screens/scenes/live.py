"""A page of plain sections: an invitation, or word that there can be none."""

from typing import Literal, NotRequired, TypedDict

from .parts import Button, Section, Surround


class SeatRow(TypedDict):
    name: str
    note: str
    portrait: str  # Empty for a free seat.
    buttons: list[Button]


class PairOfSeats(TypedDict):
    title: str
    seats: list[SeatRow]


class SeatingPlan(TypedDict):
    pairs: list[PairOfSeats]
    choices: list[Section]


class SheetScene(Surround):
    kind: Literal["sheet"]
    title: str
    text: str
    sections: list[Section]
    buttons: NotRequired[list[Button]]  # Beside the title.
    seating: NotRequired[SeatingPlan | None]
    invitation: NotRequired[str]  # The link, for the page's hook.
