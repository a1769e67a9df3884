"""Going over a game: graded where the rules are solved, and else replayed with open cards."""

from ...engine import Game, InvalidSetup, Seat
from ...players import Player, own_seat
from ...strategy.chances import is_solved
from ..review.going_over import GoingOver
from ..screen import Screen


def review_screen(
    game: Game,
    *,
    seat: Seat | None = None,
    opponent: Player | None = None,
    back: Screen | None = None,
) -> GoingOver:
    """By default from the seat of whoever played it."""
    if not isinstance(game, Game):
        raise InvalidSetup("not_a_game", text=type(game).__name__)
    seat = own_seat(game) if seat is None else seat
    # Each is imported on first use. The graded one needs numpy, and a plain game does not.
    if is_solved(game.rules):
        from ..review.screen import ReviewScreen

        return ReviewScreen(game, seat=seat, opponent=opponent, back=back)
    from .screen import ReplayScreen

    return ReplayScreen(game, seat=seat, opponent=opponent, back=back)
