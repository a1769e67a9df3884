"""How a live game that is over gets into a player's list of games."""

from hashlib import sha256

from ..saved.game import SavedGame
from ..saved.games import SavedGames
from .seat import LiveSeat


def keep_live_game(seat: LiveSeat, games: SavedGames) -> None:
    """Once, whoever is renamed later. Its id is the game's, since two tabs may store it at once."""
    if seat.state.result is None:
        return
    saved = SavedGame.of(seat)
    same = saved.seed, saved.seat
    if all((kept.seed, kept.seat) != same for kept in games.readable().values()):
        games.add(saved, sha256(ascii(same).encode()).hexdigest()[:8])
