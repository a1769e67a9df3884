"""The players that come with the package, by name."""

from collections.abc import Callable
from dataclasses import dataclass

from ..engine import InvalidSetup, View
from .bots import Mix, Player
from .thumb import RuleOfThumb, at_random


@dataclass(frozen=True, repr=False)
class Character:
    """A built-in player: call it with a view to get `{action: probability}`."""

    id: str
    decide: Callable[[View], Mix]

    def __call__(self, view: View) -> Mix:
        return self.decide(view)

    @property
    def __name__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"truc.player({self.id!r})"


PLAYERS = {
    character.id: character
    for character in (Character("joana", RuleOfThumb()), Character("random", at_random))
}
DEFAULT_OPPONENT = "joana"


def player(name: str) -> Character:
    """A built-in player: a function from a view to `{action: probability}`."""
    if not isinstance(name, str) or name.lower() not in PLAYERS:
        raise InvalidSetup("unknown_player", text=name, choices=", ".join(PLAYERS))
    return PLAYERS[name.lower()]


def as_player(name_or_bot: str | Player) -> Player:
    return name_or_bot if callable(name_or_bot) else player(name_or_bot)
