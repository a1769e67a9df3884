"""Going over a game: graded where the rules are solved, and else replayed with open cards."""

from ...engine import Game, InvalidSetup, Seat
from ...players import Player
from ...strategy.chances import is_solved
from ..screen import Screen


def review_screen(
    game: Game,
    *,
    seat: Seat,
    opponent: Player | None = None,
    back: Screen | None = None,
    saved_as: str = "",
) -> Screen:
    """`saved_as` is the id of a game that is stored and has no table behind it."""
    if not isinstance(game, Game):
        raise InvalidSetup("not_a_game", text=type(game).__name__)
    # Each is imported on first use. The graded one needs numpy, and a plain game does not.
    if is_solved(game.rules):
        from ..review.screen import ReviewScreen

        graded = ReviewScreen(game, seat=seat, opponent=opponent, back=back)
        graded.saved_as = saved_as
        return graded
    from .screen import ReplayScreen

    return ReplayScreen(game, seat=seat, opponent=opponent, back=back, saved_as=saved_as)
