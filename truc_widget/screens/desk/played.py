"""The part of a pupil's session that puts their tournament games among their saved games."""

from ..dashboard.navigation import Guide
from ..live.keeping import keep_live_game
from ..live.seat import LiveSeat
from ..saved.games import SavedGames
from ..scenes.intents import Intent
from .door import Door


class PlayedGames(Guide):
    """Also those that ended while they were away from the table."""

    def __init__(self, door: Door, games: SavedGames) -> None:
        self._door, self._games = door, games

    def after(self, intent: Intent) -> None:
        """Only an intent shows that the page is awake, and will store what it is sent."""
        room, games = self._door.identity.room, self._games
        with room.lock:
            if (pupil := self._door.pupil) and games.browser.can_store:
                for live in room.rounds.hand_over(self._door.key):
                    keep_live_game(LiveSeat(live, pupil.secret, games.learners), games)
