"""What every screen is: a typed intent goes in, and a typed scene comes out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar

from ..engine import InvalidText, TrucError
from ..engine.cards import Pack
from ..words.catalog import Catalog
from .links.route import Route
from .scenes.intents import Do, Intent
from .scenes.page import ScreenScene

H = TypeVar("H", bound=Callable[[Any, str], "Screen | None"])
T = TypeVar("T")


def on(*intents: Do) -> Callable[[H], H]:
    """Marks the method that takes these intents' value. A screen that it returns is shown next."""

    def mark(method: H) -> H:
        method.intents = intents  # type: ignore[attr-defined]
        return method

    return mark


class Handles:
    """It takes the intents that its methods are marked with, and those of the parts it holds."""

    handlers: ClassVar[dict[Do, str]] = {}
    parts: Sequence["Handles"] = ()

    def __init_subclass__(cls) -> None:
        members = (member for base in reversed(cls.__mro__) for member in vars(base).items())
        cls.handlers = {do: name for name, each in members for do in getattr(each, "intents", ())}

    def takes(self, do: Do) -> bool:
        return do in self.handlers or any(part.takes(do) for part in self.parts)

    def handle(self, intent: Intent) -> "Screen | None":
        for part in self.parts:
            if part.takes(intent.do):
                return part.handle(intent)
        if intent.do not in self.handlers:
            raise InvalidText("unknown_intent", text=intent.do)
        following: Screen | None = getattr(self, self.handlers[intent.do])(intent.value)
        return following

    def find(self, kind: type[T]) -> T | None:
        """Itself or the part that is of this kind."""
        return next((each for each in (self, *self.parts) if isinstance(each, kind)), None)


class Screen(Handles, ABC):
    """There is one way from a screen to another: a handler returns it, and the session shows it."""

    panel = ""  # The name of the one that is open.
    back: "Screen | None" = None  # The one that this was opened from, if it leads back there.

    @property
    def seats_one(self) -> bool:
        """Whether it is a table with one person at this screen."""
        return False

    @property
    def left_to_chance(self) -> bool:
        """Whether the same code would show other cards the next time."""
        return False

    @property
    def only_pack(self) -> Pack | None:
        """That of every card in its scene, if it can tell."""
        return None

    @abstractmethod
    def scene(self, words: Catalog) -> ScreenScene: ...

    def summary(self, words: Catalog) -> str:
        """A stable sentence for where a session that opens with this screen cannot be drawn."""
        return words.say("home.pitch")

    def tells_of(self, trouble: TrucError) -> bool:
        """Whether its scene says this already, so that the session need not."""
        return False

    def route(self) -> Route:
        """The link that leads here."""
        return Route()

    def offers(self) -> dict[str, Route]:
        """The links that can be shared from here, by kind."""
        return {}

    def rest(self, coming: Do | None = None) -> None:
        """Called before each intent or change, to put away what only the last scene showed."""

    def keep(self) -> None:
        """Called after each intent, to store what a reload must bring back."""

    @on(Do.SHOW_PANEL)
    def _show_panel(self, name: str) -> None:
        self.panel = name
