"""The table as a widget."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from ..engine import Action, Game, Score, Seat, Side
from ..players import Player
from ..screens.parts.seats import last_move
from ..screens.recipes import Play
from ..screens.table.local_seat import LocalSeat
from ..screens.table.screen import TableScreen
from ..screens.table.state import coach_mode
from .screens import CellWidget
from .traits import ScreenTrait


class Table(CellWidget):
    """A table. `game`, `opponent`, `coach` and `lang` can be set, observed and linked."""

    def __init__(self, asked: Play, lang: str | None) -> None:
        session = asked.open(lang)
        screen = session.screen
        assert isinstance(screen, TableScreen) and isinstance(screen.seat, LocalSeat)
        self._seat, self._screen = screen.seat, screen
        self._asked, self._opening = asked, screen.seat.game.opening
        super().__init__(session, asked)

    def _recipe(self) -> Play:
        """Until a program has played, the game is as it was asked for, before any bot's move."""
        seat, state = self._seat, self._seat.state
        now = replace(self._asked, opponent=seat.opponent, coach=state.help.coach)
        since = seat.game.history[len(seat.laid_out.history) :]
        played = any(mover in state.own_seats for mover, _ in since)
        if now.game is None and seat.game.opening == self._opening and not state.has_moved:
            return now
        game = seat.game if played else seat.laid_out
        return replace(now, game=game, rules=game.rules, seat=state.seat, lingering=state.lingering)

    @ScreenTrait
    def game(self) -> Game:
        """The game so far."""
        return self._seat.game

    @game.setter
    def _set_game(self, game: Game) -> None:
        seat = self._seat
        if not (isinstance(game, Game) and game == seat.game):
            seat.lay_out(game, seat.opponent, lingering=_ends_hand(seat.game, game))
            self._session.show(self._screen)
        elif game.names != seat.game.names:
            seat.set_names(game.names)

    @ScreenTrait
    def opponent(self) -> str | Player:
        """A player's name, `"human"`, or your own bot."""
        return self._seat.opponent

    @opponent.setter
    def _set_opponent(self, opponent: str | Player) -> None:
        seat = self._seat
        if type(opponent) is not type(seat.opponent) or opponent != seat.opponent:
            seat.lay_out(seat.game, opponent, lingering=seat.state.lingering)

    @ScreenTrait
    def coach(self) -> bool | str:
        """True for hints and a tutor, `"hints"`, or False."""
        mode = self._seat.state.help.coach
        return mode if mode == "hints" else mode == "tutor"

    @coach.setter
    def _set_coach(self, coach: bool | str | None) -> None:
        self._seat.set_coach(coach_mode(coach))

    @ScreenTrait
    def seat(self) -> Seat:
        """The seat for which `apply` moves: yours, or between two people the one to act."""
        return self._seat.mover

    @ScreenTrait
    def score(self) -> Score:
        """The points, by side."""
        return self._seat.game.score

    @ScreenTrait
    def winner(self) -> Side | None:
        """None until the game is over."""
        return self._seat.game.winner

    def apply(self, action: Action | str | Mapping[Any, float]) -> None:
        """Make your move, past the tutor. The opponent answers, so that it is your turn again.

        `action` may also be what a bot returns, such as `{action: probability}`.
        """
        self._change(lambda: self._seat.apply(action))

    def signal(self, sign: str) -> None:
        """Signal to your partner, such as `"wink"`, or call across the table: `"playlow"`."""
        self._change(lambda: self._seat.signal(sign))

    def deal(self) -> None:
        """Clear a finished hand away and show the next, as "Next hand" does."""
        self._change(self._seat.deal)
        if self._seat.game.turn not in (None, self.seat):
            self._change(self._seat.hurry)

    def _change(self, change: Callable[[], object]) -> None:
        """The table shows a bot's failure, but the stop button must also stop the running cell."""
        before = self._seat.state.failure
        super()._change(change)
        failure = self._seat.state.failure
        if failure and failure is not before and isinstance(failure.__cause__, KeyboardInterrupt):
            raise KeyboardInterrupt


def _ends_hand(before: Game, after: object) -> bool:
    """Whether a game goes on from another to the end of its hand, which should then be seen."""
    if not isinstance(after, Game) or after.opening != before.opening:
        return False
    fresh = after.hand_number == before.hand_number + 1 and last_move(after.view(0)) is None
    return fresh and after.moves[: len(before.moves)] == before.moves
