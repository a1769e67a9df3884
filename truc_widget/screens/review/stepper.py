"""Moving through a game's stops, whatever is noted at each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, Unpack

from ...engine import Seat
from ...teaching.explanations.voice import Voice
from ..parts.controls import button
from ..scenes.intents import Do
from ..scenes.page import ScreenScene
from ..scenes.parts import Button, Look
from ..screen import Handles, on

SUMMARY = -1  # The place before the first stop.
CONTENTS, NUMBERS = "contents", "numbers"  # A link's tabs.
ONWARD = ("on", "mistake")  # Ways that may lead to a stop that has no notes yet.


class Stop(NamedTuple):
    name: str  # In a link.
    mistaken: bool
    opens_hand: bool = False


class Stepper(Handles, ABC):
    """Each kind shows its own notes at a stop, which depend on what the game's adviser can give."""

    personal = False  # Whether they speak to their seat, even if someone else may be reading.
    may_swap = False  # Whether they offer the other side's.

    def __init__(self, stops: Sequence[Stop], at: int, *, contents: bool = False) -> None:
        self.stops, self.at = stops, at
        self.contents = contents  # Whether they lie open over the board.
        self.numbers = False
        self._opening = at, contents

    @abstractmethod
    def scene(
        self, voice: Voice, faces: dict[Seat, str], way_back: list[Button]
    ) -> ScreenScene: ...

    @property
    def place(self) -> tuple[str, str]:
        """What is on show, as a route's `tab` and `at`."""
        if (self.at, self.contents) == self._opening or self.at == SUMMARY:
            return "", ""
        tab = CONTENTS if self.contents else NUMBERS if self.numbers else ""
        return tab, self.stops[self.at].name

    def turn_to(self, tab: str, at: str) -> None:
        """Show a `place` again. One that this game does not have is passed over."""
        self._show(at)
        self.contents |= tab == CONTENTS
        self.numbers = tab == NUMBERS

    def _once(self, reached: Callable[[], bool], go: Callable[[], None]) -> None:
        """A kind that adds its stops a few at a time waits for the one that is asked for."""
        go()

    @on(Do.SHOW_MOMENT)
    def _show(self, name: str) -> None:
        def place() -> int | None:
            return next((at for at, stop in enumerate(self.stops) if stop.name == name), None)

        if name:
            self._once(lambda: place() is not None, lambda: self._go_to(place()))

    @on(Do.STEP)
    def _step(self, way: str) -> None:
        self._once(
            lambda: way not in ONWARD or self._target(way) > self.at,
            lambda: self._go_to(self._target(way)),
        )

    def _go_to(self, place: int | None) -> None:
        if place is not None:
            self.at, self.contents = place, False

    @on(Do.NEXT_MISTAKE)
    def _next_mistake(self, _: str) -> None:
        self._step("mistake")

    @on(Do.SHOW_PANEL)
    def _show_contents(self, name: str) -> None:
        self.contents = name == CONTENTS

    def _target(self, way: str) -> int:
        """Where a way of stepping leads. After the last mistake comes the first again."""
        stops, ahead = self.stops, range(self.at + 1, len(self.stops))
        behind = range(self.at - 1, -1, -1)
        ways = {
            "back": behind,
            "on": ahead,
            "earlier": [place for place in behind if stops[place].opens_hand],
            "later": [place for place in ahead if stops[place].opens_hand],
            "mistake": [place for place in (*ahead, *range(self.at)) if stops[place].mistaken],
        }
        return next(iter(ways.get(way, ())), self.at)

    def leads_anywhere(self, way: str) -> bool:
        return self._target(way) != self.at

    def step_button(self, label: str, way: str, **look: Unpack[Look]) -> Button:
        return {**button(label, Do.STEP, way, **look), "off": not self.leads_anywhere(way)}

    def to_next_mistake(self, voice: Voice) -> Button:
        label, off = voice.say("review.next_mistake"), not self.leads_anywhere("mistake")
        return button(label, Do.NEXT_MISTAKE, icon="on", key="m", off=off)
