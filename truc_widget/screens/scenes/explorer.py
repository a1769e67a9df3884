"""The explorer: a position to set up, and what the solution says about it."""

from typing import Literal, TypedDict

from .parts import Button, Face, Figures, Surround


class SideSetup(TypedDict):
    name: str
    score: list[str]  # A figure, or a line for each kind of counter.
    less: Button
    more: Button
    ma: Button


class CardSetup(TypedDict):
    title: str
    prompt: str
    places: list[Face]
    ranks: list[Button]


class MoveMade(TypedDict):
    who: str
    what: str
    mine: bool


class PlaySetup(TypedDict):
    title: str
    empty: str
    moves: list[MoveMade]
    prompt: str
    next: list[Button]
    tools: list[Button]


class BestMove(TypedDict):
    title: str
    lines: list[str]
    figures: Figures


class HandCell(TypedDict):
    value: str
    label: str
    letter: str
    shares: list[tuple[str, float]]
    mixed: bool
    rare: bool
    on: bool


class HandRow(TypedDict):
    rank: str
    cells: list[HandCell]


class HandGroup(TypedDict):
    best: str
    columns: list[str]
    rows: list[HandRow]


class LegendEntry(TypedDict):
    kind: str
    letter: str
    label: str


class HandChart(TypedDict):
    title: str
    reading: str
    pressing: str
    size: int  # How many cards a hand has.
    ranks: int
    groups: list[HandGroup]
    triangles: list[Button]  # To choose among, where there are too many to show at once.
    choosing: str
    legend: list[LegendEntry]
    marks: dict[str, str]


class OddsRow(TypedDict):
    name: str
    ranks: list[str]
    texts: list[str]
    now: float
    chance: float


class Odds(TypedDict):
    heads: list[str]
    rows: list[OddsRow]


class Belief(TypedDict):
    title: str
    reading: str
    tables: list[Odds]


class ScoreCell(TypedDict):
    value: str
    label: str
    chance: float
    text: str
    on: bool


class ScoreMap(TypedDict):
    title: str
    reading: str
    mine: str
    theirs: str
    rows: list[list[ScoreCell]]


class ExplorerScene(Surround):
    """The open tab fills one of `chart`, `belief`, `map` and `blank`."""

    kind: Literal["explorer"]
    title: str
    back: Button | None
    games: list[Button]
    sides: list[SideSetup]
    cards: CardSetup
    play: PlaySetup
    advice: BestMove | None
    waiting: str
    tabs: list[Button]
    chart: HandChart | None
    belief: Belief | None
    map: ScoreMap | None
    blank: str
