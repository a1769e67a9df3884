"""What every screen is: a typed intent goes in, and a typed scene comes out."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from ..engine import InvalidText
from ..words.catalog import Catalog
from .links.route import Route
from .scenes.intents import Do, Intent
from .scenes.page import ScreenScene

H = TypeVar("H", bound=Callable[[Any, str], "Screen | None"])


def on(*intents: Do) -> Callable[[H], H]:
    """Marks the method that takes these intents' value. A screen that it returns is shown next."""

    def mark(method: H) -> H:
        method.intents = intents  # type: ignore[attr-defined]
        return method

    return mark


class Handles:
    handlers: ClassVar[dict[Do, str]] = {}

    def __init_subclass__(cls) -> None:
        marked = ((name, getattr(member, "intents", ())) for name, member in vars(cls).items())
        inherited = {do: name for base in cls.__mro__[:0:-1] for do, name in _own(base).items()}
        cls.handlers = inherited | {do: name for name, intents in marked for do in intents}

    def handle(self, intent: Intent) -> "Screen | None":
        if intent.do not in self.handlers:
            raise InvalidText("unknown_intent", text=intent.do)
        following: Screen | None = getattr(self, self.handlers[intent.do])(intent.value)
        return following


def _own(cls: type) -> dict[Do, str]:
    handlers: dict[Do, str] = vars(cls).get("handlers", {})
    return handlers


class Screen(Handles, ABC):
    """There is one way from a screen to another: a handler returns it, and the session shows it."""

    panel = ""  # The name of the one that is open.
    back: "Screen | None" = None  # The one that this was opened from, if it leads back there.

    @property
    def seats_one(self) -> bool:
        """Whether it is a table with one person at this screen."""
        return False

    @abstractmethod
    def scene(self, words: Catalog) -> ScreenScene: ...

    @abstractmethod
    def summary(self, words: Catalog) -> str:
        """A stable sentence for where the screen cannot be drawn."""

    @abstractmethod
    def route(self) -> Route:
        """The link that leads here."""

    def offers(self) -> dict[str, Route]:
        """The links that can be shared from here, by kind."""
        return {}

    def rest(self, coming: Do | None = None) -> None:
        """Called before each intent or change, to put away what only the last scene showed."""

    def keep(self) -> None:
        """Called after each intent, to store what a reload must bring back."""

    def changed(self) -> None:
        """The session that shows a screen puts its own redraw here, for changes with no click."""

    @on(Do.HELLO)
    def _greet(self, _: str) -> "Screen | None":
        return None

    @on(Do.SHOW_PANEL)
    def _show_panel(self, name: str) -> None:
        self.panel = name
