"""How a screen wants the board."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...engine import Action, Card, Say, Seat, Sign, View
from ...engine.actions import SAYS
from ..scenes.parts import Button, Look
from ..scenes.table import Banner, Reaction, Speech

_EVERY_SAY = SAYS.values()


@dataclass(frozen=True)
class BoardOptions:
    """The defaults are those of a seat in play."""

    # "past" keeps the controls in sight, but offers none.
    hand: Literal["live", "past", "faces", "backs"] = "live"
    tags: bool = True  # What each card would do.
    says: Collection[Say] = _EVERY_SAY  # The calls and answers to show.
    actions: Sequence[Button] | None = None  # In their place.
    marks: Mapping[Action, Look] | None = None  # A review's, in place of the controls' own tones.
    hinted: Action | None = None
    open_hands: Mapping[Seat, Sequence[Card | None]] = field(default_factory=dict)
    their_speech: Speech | None = None
    faces: Mapping[Seat, str] = field(default_factory=dict)  # Portraits, at a table for four.
    signs: Collection[Sign] = ()  # Those that it offers to make.
    meanings: bool = True  # What each sign claims.
    envit: bool = True
    count: bool = True  # The seat's own envit.
    roles: bool = True
    raising: bool = True  # Who may raise.
    # For a question: the moment before the last move, whose score stands in for the present one.
    asking_from: View | None = None
    asking_trick: bool = False  # The last trick's result is held back too.
    prompt: Sequence[str] = ()
    banner: Banner | None = None
    reaction: Reaction | None = None
    uncover: Button | None = None
    told: int = 0
    earlier_hands: int = 0  # Of a lesson's match, whose every hand is a game of its own.
    looking_back: bool = False

    def offer(self, view: View, action: Action) -> Look:
        off = self.hand != "live" or action not in view.legal_actions
        marked: Look = {} if self.marks is None else self.marks.get(action, {"tone": ""})
        if action == self.hinted:
            marked = {**marked, "hinted": True}
        return {"action": str(action), "off": off, **marked}
