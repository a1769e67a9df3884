"""The part of a session that leaves a screen whose learner has been removed in another tab."""

from collections.abc import Callable

from ...engine import InvalidSetup
from ..scenes.intents import Do, Intent
from ..screen import Screen
from ..session import SessionPart
from ..table.screen import TableScreen
from .games import DRAFT_PREFIX, SavedGames
from .removals import Removals


class RemovalWatch(SessionPart):
    """`way_out` gives the screen to show instead."""

    def __init__(self, games: SavedGames, way_out: Callable[[], Screen]) -> None:
        self._games, self._way_out = games, way_out
        self._learner = ""  # Who was playing after the last intent.
        self._erased: set[str] = set()  # Those whose typing this tab has deleted.

    def before(self, intent: Intent) -> None:
        games = self._games
        games.learners.load()
        Removals(games).sweep()
        self._delete_drafts()
        if games.learners.removed(self._learner) or games.went_with_learner(self._game_shown()):
            self._learner = ""
            self.session.show(self._way_out())
            if intent.do not in (Do.GO_TO, Do.RETRACE):  # Any other was meant for their screen.
                raise InvalidSetup("learner_removed")

    def after(self, intent: Intent) -> None:
        self._learner = self._games.learners.current
        self._delete_drafts()

    def _delete_drafts(self) -> None:
        erased = self._games.learners.erased_ids
        for key in erased - self._erased:
            self._games.browser.discard(DRAFT_PREFIX + key)
        self._erased = erased

    def _game_shown(self) -> str:
        """Its id, also from a review or an explorer that lies over it."""
        screen: Screen | None = self.session.screen
        while screen:
            at_table = self._games.name_of(screen.seat) if isinstance(screen, TableScreen) else ""
            if name := at_table or screen.route().table:
                return name
            screen = screen.back
        return ""
