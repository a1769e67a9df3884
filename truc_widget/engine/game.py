"""The game that programs are given."""

from .game_state import GameState
from .text.writing import write_game


class Game(GameState):
    """An immutable game of Truc.

    `deals` gives the first hands by seat, such as `[("3o 7c 4b", "2e 12o 5c")]`. Later deals come
    from `seed`, and so does `ma`, who plays first in the first hand, unless it is given.
    """

    __slots__ = ()

    def to_text(self) -> str:
        """The whole game, with its names and hidden cards, as text that `from_text` reads back."""
        return write_game(self)

    @staticmethod
    def from_text(text: str) -> "Game":
        from .text.reading import read_game  # Large, and a first game needs none of it.

        return Game.copy_of(read_game(text))
