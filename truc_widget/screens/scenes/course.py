"""The map of the course, and one level."""

from typing import Literal, NotRequired, TypedDict

from .bench import Bench
from .parts import Button, Face, Field, Message, NotedAnchor, Notice, Surround
from .table import Frame, Ranking


class Tile(Button):
    picture: str
    stars: list[int]
    skipped: list[bool]  # Beside `stars`, for a stage.
    remark: str  # It explains those.
    done: bool
    upcoming: bool


class CoursePart(TypedDict):
    title: str
    note: str
    stages: list[Tile]
    practice: list[Button]


class Beyond(TypedDict):
    """The later parts: a tile for each, and the stages of the one that is unfolded."""

    title: str
    note: str
    tiles: list[Tile]
    unfolded: CoursePart | None


class Laurels(TypedDict):
    """For a part that has just been finished."""

    title: str
    text: str


class MapScene(Surround):
    kind: Literal["course"]
    title: str
    standing: str  # The next goal.
    stars: str  # How many, once there are any.
    learner: str
    who: Button  # Opens the choice of learner.
    keeping: Notice | None  # Where stars are kept, once there are enough to miss.
    onward: Button
    parts: list[CoursePart]
    beyond: Beyond
    laurels: Laurels | None
    notices: list[Notice]
    tools: list[Button]
    book: NotedAnchor | None


class SignFace(TypedDict):
    portrait: str
    label: str  # The gesture in words.


class NumberBox(TypedDict):
    field: Field
    check: Button
    problem: str  # Why what was typed could not be taken for an answer.


class LevelScene(Surround):
    """It has either `frames` and their `story`, or a `spread` of loose cards and its `actions`."""

    kind: Literal["level"]
    text: str
    question: str
    frames: list[Frame]
    story: list[str]
    spread: list[Face]
    actions: list[Button]
    ranking: Ranking | None
    scoreboard: bool
    portrait: str
    advice: Message | None
    judged: bool
    bench: NotRequired[Bench | None]  # A question of chance has it in place of both.
    retort: NotRequired[str]  # What the opponent says as the `spread` is turned up.
    # Beside loose cards, or in their place.
    place: NotRequired[str]
    signer: NotRequired[SignFace | None]
    choices: NotRequired[list[Button] | None]
    # A teacher's own question may have `frames` too, and words of any length.
    own: NotRequired[bool]
    number: NotRequired[NumberBox | None]
