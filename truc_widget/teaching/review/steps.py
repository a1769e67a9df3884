"""A game's hands as steps, and the moves between them."""

from collections.abc import Iterator
from itertools import pairwise

from ...engine import View
from ...engine.events import Acted


def hands_seen(view: View) -> list[list[View]]:
    """The steps of each hand in which something happened."""
    return [steps for n in range(view.dealt.number + 1) if len(steps := view.steps(n)) > 1]


def moves_before(view: View) -> int:
    """The place in the game's moves of the one that comes next."""
    return sum(isinstance(event, Acted) for event in view.events)


def moves_in(steps: list[View]) -> Iterator[tuple[int, View, Acted]]:
    """Each move, after the place of the step that it leads to and the view before it."""
    for place, (before, after) in enumerate(pairwise(steps), 1):
        if isinstance(move := after.since(before)[0], Acted):
            yield place, before, move
