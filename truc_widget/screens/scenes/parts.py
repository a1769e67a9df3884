"""The pieces that every scene is made of."""

from typing import NotRequired, TypedDict

from .intents import Do


class Look(TypedDict, total=False):
    """What a control may have beyond its label and intent."""

    action: str  # The public hook of a control that moves the game on.
    note: str
    tone: str
    icon: str
    portrait: str | None
    fan: list[str]  # Cards, in a portrait's place.
    key: str  # Its shortcut.
    field: str  # The name of the field whose text is its value.
    file: str  # The name under which its value is downloaded.
    upload: bool  # Its value is a file that the user picks, in base64.
    many: bool  # The user may pick several. Each is then a line, which ends in its name as JSON.
    hinted: bool  # It is the move that the coach names.
    off: bool
    on: bool


class Button(Look):
    label: str
    do: Do
    value: str


class Face(Look):
    """A card. With `do`, it can be pressed."""

    card: str
    label: str
    do: NotRequired[Do]
    value: NotRequired[str]


class Figures(TypedDict):
    heads: list[str]
    rows: list[list[str]]


class Field(TypedDict):
    name: str
    label: str
    rows: NotRequired[int]
    text: NotRequired[str]  # It is there to be copied from.
    start: NotRequired[str]


class QrCode(TypedDict):
    size: int
    path: str
    label: str


class Anchor(TypedDict):
    label: str
    href: str


class NotedAnchor(Anchor):
    note: str


class Notice(TypedDict):
    text: str
    pressing: NotRequired[bool]  # Someone waits for an answer, so no panel may hide it.
    buttons: NotRequired[list[Button]]


class Captioned(TypedDict):
    portrait: str
    label: str
    note: str


class Section(TypedDict):
    title: str  # Empty for one that needs no heading.
    text: NotRequired[str]
    cards: NotRequired[list[Face]]
    faces: NotRequired[list[Captioned]]
    figures: NotRequired[Figures]
    field: NotRequired[Field]
    code: NotRequired[QrCode]
    buttons: NotRequired[list[Button]]


class Panel(TypedDict):
    title: str
    sections: list[Section]
    look: NotRequired[str]  # For the stylesheet.
    grading: NotRequired[bool]  # As for a screen.
    close: Button


class Message(TypedDict):
    tone: str
    title: str
    lines: list[str]
    figures: NotRequired[Figures]
    buttons: NotRequired[list[Button]]


class Dot(Button):
    number: int
    stars: int
    skipped: bool


class Stars(TypedDict):
    count: int
    label: str


class Head(TypedDict):
    """The bar above a level."""

    back: Button
    title: str
    dots: list[Dot]
    stars: Stars | None
    tools: list[Button]
    learner: str  # Whose stars these are.
    handover: Button | None  # What a press on that name does.
    notices: list[Notice]


class Surround(TypedDict, total=False):
    """What any screen may show around itself."""

    head: Head | None
    panel: Panel | None
    winner: int | None
    grading: str  # How far its grades have got, if not to the end. The page asks for the rest.
    read_on: bool  # An exercise is over, and the notebook's text comes next.
