"""The dashboard's own screens, and what it shows around every screen."""

from typing import Literal, TypedDict

from .parts import Anchor, Button, NotedAnchor, Notice, Panel, Section, Surround


class Regular(Button):
    beaten: str  # Says so, if they have been.


class Company(TypedDict):
    """The rest of Home, for someone who has been here before."""

    title: str
    regulars: list[Regular]
    tiles: list[Button]
    tools: list[Button]
    book: NotedAnchor | None


class HomeScene(Surround):
    kind: Literal["home"]
    title: str
    pitch: str
    cards: list[str]
    portrait: str | None  # Of whoever is to be played next.
    learner: Button | None
    ways: list[Button]  # The first is the one that we suggest.
    company: Company | None
    notices: list[Notice]


class GameRow(TypedDict):
    open: Button
    tools: list[Button]


class GamesScene(Surround):
    kind: Literal["games"]
    title: str
    empty: str
    others: str  # Says that other learners' games are left out.
    progress: Button | None
    games: list[GameRow]
    paging: list[Button]
    paste: Section
    editing: str  # The id of the game that is in the box, if it is one from the list.
    drafts: list[str]  # The keys of this learner's typing. The page writes to the first.
    notices: list[Notice]


class Nav(TypedDict):
    label: str
    home: Button
    tabs: list[Button]
    tools: list[Button]
    notices: list[Notice]


class Address(TypedDict):
    query: str
    fresh: bool  # The back button should return to the address before.
    title: str


class Rescue(TypedDict):
    """The way on from a server that will not come back."""

    title: str
    lines: list[str]
    link: Anchor | None
    buttons: list[Button]


class DashboardFrame(TypedDict):
    nav: Nav
    route: Address
    arrival: str  # A line for someone who came by a link.
    panel: Panel | None
    rescue: Rescue | None
    leave_for: str  # The path of another page of this server, to which to go now.
    clock: float  # Python's, in seconds.
