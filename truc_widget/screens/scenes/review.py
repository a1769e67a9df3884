"""A review's summary, one moment of it, and a learner's games pooled."""

from typing import Literal, NotRequired, TypedDict

from .parts import Button, Figures, Section, Surround
from .table import Frame, Ranking


class ChartPoint(Button):
    before: float  # The chance with best play.
    chance: float
    hand: int
    grade: str | None
    mistaken: bool
    bluff: bool
    here: bool


class ChanceChart(TypedDict):
    title: str
    start: float
    points: list[ChartPoint]
    levels: list[str]  # From the top down.
    hands: str
    bluff: str


class MoveNote(TypedDict):
    title: str
    lines: list[str]
    grade: NotRequired[str]
    heading: NotRequired[str]


class Moment(TypedDict):
    title: str
    frame: Frame
    notes: list[MoveNote]
    tools: list[Button]
    steps: NotRequired[list[Button]]
    asides: NotRequired[list[str]]
    bluffed: NotRequired[bool]
    figures: NotRequired[Figures | None]


class GradeCount(TypedDict):
    grade: str
    label: str
    count: int


class Accuracy(TypedDict):
    title: str
    share: float
    figure: str
    text: str
    caution: str  # What the figure means, or that it rests on few decisions.
    grades: list[GradeCount]


class LuckRow(TypedDict):
    label: str
    figure: str
    bar: float  # Below zero for what went against the seat.


class Luck(TypedDict):
    title: str
    text: str
    rows: list[LuckRow]


class Habits(TypedDict):
    title: str
    text: str
    found: list[str]
    figures: NotRequired[Figures]


class Findings(TypedDict):
    accuracy: Accuracy
    luck: Luck
    habits: Habits


class Overview(TypedDict):
    title: str
    result: str
    findings: Findings | None
    empty: str  # What to say when there are none.
    buttons: list[Button]


class OverviewScene(Surround):
    kind: Literal["review"]
    overview: Overview
    chart: ChanceChart


class MomentScene(Surround):
    kind: Literal["review"]
    moment: Moment
    portrait: str | None
    chart: ChanceChart | None
    ranking: Ranking | None


class TrendBar(TypedDict):
    label: str
    share: float
    few: bool  # It rests on few decisions.


class Trend(TypedDict):
    title: str
    text: str
    bars: list[TrendBar]  # A game each, the oldest first.
    levels: list[str]  # From the top down.
    ends: list[str]


class ProgressScene(Surround):
    kind: Literal["progress"]
    title: str
    back: Button
    games: list[Button]  # To choose among, once several have been played.
    trend: Trend
    habits: Habits | None  # Neither, while the first game is being graded.
    puzzles: Section | None
