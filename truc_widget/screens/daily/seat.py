"""A seat at one hand, where no move is taken back and no other game is dealt."""

from ...engine import Game, Rules
from ...match import Match
from ...teaching.daily.hands import OPPONENT, SEAT, is_over
from ..table.local_seat import LocalSeat
from ..table.state import Help


class DailySeat(LocalSeat):
    def __init__(self, game: Game, help: Help) -> None:
        super().__init__(game, seat=SEAT, opponent=OPPONENT, help=help, lingering=is_over(game))
        self.show(may_take_back=False)

    def _hear(self, match: Match) -> bool:
        gone_on = super()._hear(match)
        self.show(may_take_back=False)
        return gone_on

    def deal(self) -> None:
        """There is no next hand."""

    def take_back(self) -> None:
        """It would have shown the opponent's answer."""

    def set_coach(self, mode: str) -> None:
        """The occasion decides."""

    def play_again(self, opponent: str) -> None:
        """The occasion does, with the same cards."""

    def choose_game(self, rules: Rules, opponent: str) -> None:
        """It is the same for everyone."""
