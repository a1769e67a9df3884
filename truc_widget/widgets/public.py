"""The functions that open a screen."""

from urllib.parse import parse_qs

from ..engine import Game, InvalidSetup, Seat
from ..players import DEFAULT_OPPONENT, Player
from ..screens.session import Session
from ..screens.table import TableScreen
from .widget import ScreenWidget


class Table(ScreenWidget):
    def __init__(self, table: TableScreen, lang: str | None) -> None:
        super().__init__(Session(table, lang))
        self._table = table

    @property
    def game(self) -> Game:
        """The game so far."""
        return self._table.game


def play(
    game: Game | None = None,
    *,
    seat: Seat = 0,
    opponent: str | Player = DEFAULT_OPPONENT,
    seed: int | None = None,
    lang: str | None = None,
) -> Table:
    """A table at which to play `game`, or a new game dealt from `seed`.

    `opponent` is a player's name, `"human"` for two people at one screen, or your own bot.
    """
    if game is not None and seed is not None:
        raise InvalidSetup("game_and_seed")
    game = Game(seed=seed) if game is None else game
    return Table(TableScreen(game, seat=seat, opponent=opponent), lang)


def dashboard(query: str) -> ScreenWidget:
    """What Voilà serves, for the query string of its address."""
    asked = {name: values[-1] for name, values in parse_qs(query).items()}
    seed = int(asked["seed"]) if asked.get("seed", "").isdecimal() else None
    return play(seed=seed, opponent=asked.get("opponent", DEFAULT_OPPONENT), lang=asked.get("lang"))
