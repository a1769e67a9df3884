"""Who sat where, as a game's `names` say it: a character by its id, and anyone else by name."""

from ..engine import Game, Seat
from .bots import Player, bot_name
from .roster import PLAYERS, Character


def seat_name(bot: Player) -> str:
    """Somebody's own bot must not pass for a character, whatever they called it."""
    name = bot_name(bot)
    return name.capitalize() if name in PLAYERS and not isinstance(bot, Character) else name


def opponent_of(game: Game, seat: Seat) -> str | None:
    """The id of the character that this seat played against, if it was one."""
    name = game.names[game.rules.next_seat(seat)]
    return name if name in PLAYERS else None


def own_seat(game: Game) -> Seat:
    """The seat of whoever played against a character. In any other game it is the first."""
    people = (seat for seat, name in enumerate(game.names) if name not in PLAYERS)
    return next((seat for seat in people if opponent_of(game, seat)), 0)
