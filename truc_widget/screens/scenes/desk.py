"""The teacher's desk, and the page for the projector."""

from typing import Literal, TypedDict

from .parts import Anchor, Button, Figures, Message, QrCode, Section, Surround
from .table import Frame


class PupilRow(TypedDict):
    name: str
    state: Literal["here", "stuck", "away"]
    place: str
    remark: str  # That they are away, or why they seem stuck.
    progress: str
    edit: Button


class DeskScene(Surround):
    kind: Literal["desk"]
    title: str
    count: str
    stuck: str  # Their names, since a long roster scrolls.
    joining: str
    classes: Button
    csv: Button
    waiting: Button | None  # While a pupil on a new device waits for a yes.
    projector: Anchor
    heads: list[str]
    pupils: list[PupilRow]
    empty: str
    activities: list[Section]


class VoteBar(TypedDict):
    label: str
    count: int
    share: float
    grade: str  # Empty until the verdict.
    sound: bool


class GameLine(TypedDict):
    names: list[str]
    score: str
    winner: int | None
    over: bool


class ProjectorScene(Surround):
    """It holds no control. Which parts are filled depends on `showing`."""

    kind: Literal["projector"]
    showing: str
    title: str
    lines: list[str]
    address: str
    code: QrCode
    names: list[str]
    position: Frame | None
    bars: list[VoteBar]
    verdict: Message | None
    standings: Figures | None
    games: list[GameLine]
    more: str  # Says what there was no room for.
