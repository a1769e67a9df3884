"""The table as a widget."""

from collections.abc import Callable, Mapping
from typing import Any

from ..engine import Action, Game, Score, Seat, Side
from ..players import Player
from ..screens.parts.seats import last_move
from ..screens.session import Session
from ..screens.table.screen import TableScreen
from .traits import ScreenTrait
from .widget import ScreenWidget


class Table(ScreenWidget):
    """A table. `game`, `opponent`, `coach` and `lang` can be set, observed and linked."""

    def __init__(self, table: TableScreen, lang: str | None) -> None:
        self._table = table
        super().__init__(Session(table, lang))

    @ScreenTrait
    def game(self) -> Game:
        """The game so far."""
        return self._table.game

    @game.setter
    def _set_game(self, game: Game) -> None:
        table = self._table
        if not (isinstance(game, Game) and game == table.game):
            table.lay_out(game, table.opponent, lingering=_ends_hand(table.game, game))
            self._session.show(table)
        elif game.names != table.game.names:
            table.match.rename(game.names)

    @ScreenTrait
    def opponent(self) -> str | Player:
        """A player's name, `"human"`, or your own bot."""
        return self._table.opponent

    @opponent.setter
    def _set_opponent(self, opponent: str | Player) -> None:
        table = self._table
        if type(opponent) is not type(table.opponent) or opponent != table.opponent:
            table.lay_out(table.game, opponent, lingering=table.state.lingering)

    @ScreenTrait
    def coach(self) -> bool | str:
        """True for hints and a tutor, `"hints"`, or False."""
        mode = self._table.state.help.coach
        return mode if mode == "hints" else mode == "tutor"

    @coach.setter
    def _set_coach(self, coach: bool | str | None) -> None:
        self._table.set_coach(coach)

    @ScreenTrait
    def seat(self) -> Seat:
        """The seat for which `apply` moves: yours, or between two people the one to act."""
        state, turn = self._table.state, self._table.game.turn
        return turn if state.bot is None and turn is not None else state.seat

    @ScreenTrait
    def score(self) -> Score:
        """The points, by side."""
        return self._table.game.score

    @ScreenTrait
    def winner(self) -> Side | None:
        """None until the game is over."""
        return self._table.game.winner

    def apply(self, action: Action | str | Mapping[Any, float]) -> None:
        """Make your move, past the tutor. The opponent answers, so that it is your turn again.

        `action` may also be what a bot returns, such as `{action: probability}`.
        """
        self._change(lambda: self._table.apply(action))

    def signal(self, sign: str) -> None:
        """Signal to your partner, such as `"wink"`, or call across the table: `"playlow"`."""
        self._change(lambda: self._table.signal(sign))

    def deal(self) -> None:
        """Clear a finished hand away and show the next, as "Next hand" does."""
        self._change(self._table.deal)
        if self._table.game.turn not in (None, self.seat):
            self._change(self._table.hurry)

    def _change(self, change: Callable[[], object]) -> None:
        """The table shows a bot's failure, but the stop button must also stop the running cell."""
        before = self._table.match.failure
        super()._change(change)
        failure = self._table.match.failure
        if failure and failure is not before and isinstance(failure.__cause__, KeyboardInterrupt):
            raise KeyboardInterrupt


def _ends_hand(before: Game, after: object) -> bool:
    """Whether a game goes on from another to the end of its hand, which should then be seen."""
    if not isinstance(after, Game) or after.opening != before.opening:
        return False
    fresh = after.hand_number == before.hand_number + 1 and last_move(after.view(0)) is None
    return fresh and after.moves[: len(before.moves)] == before.moves
