"""What a question of chance lets a learner try out."""

from typing import NotRequired, TypedDict

from .intents import Do
from .parts import Button, Face


class Holder(TypedDict):
    label: str
    cards: list[Face]


class Rung(TypedDict):
    """The cards of one number, with a gap for each that has been seen."""

    label: str
    cards: list[Face | None]
    mark: Button | None


class Legend(TypedDict):
    label: str
    tone: str  # Of the cards that it counts.


class Pile(TypedDict):
    title: str
    rungs: list[Rung]
    legend: NotRequired[list[Legend]]
    overlapping: bool  # Only the cards' numbers show.


class Slider(TypedDict):
    """Each move of it sends `do`, with the new value."""

    label: str
    do: Do
    value: int
    most: int
    steps: list[Button]  # Down, and up.


class Settling(TypedDict):
    """Shares against the number of deals. Each point is `[across, up]`, both from 0 to 1."""

    title: str
    levels: list[str]
    ends: list[str]
    run: list[tuple[float, float]]
    earlier: list[list[tuple[float, float]]]
    new_from: float
    guess: float
    guess_label: str
    label_below: bool  # Where it is out of the line's way.


class Reckoning(TypedDict):
    """A sum, and its result as a bar between two places from 0 to 1."""

    label: str
    note: str
    working: str
    bar: tuple[float, float]
    signed: bool  # The bar starts in the middle, with losses to the left.
    tone: str


class Bench(TypedDict, total=False):
    question: str  # In place of the level's, until that is due.
    holders: list[Holder]
    pile: Pile
    settling: Settling
    slider: Slider
    lines: list[str]
    reckonings: list[Reckoning]
    buttons: list[Button]
    guess: Slider
    choices: list[Button]
