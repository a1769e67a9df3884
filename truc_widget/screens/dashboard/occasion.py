"""A game in the dashboard: it is saved, and can be sent as a challenge, or answer one."""

from ...players import DEFAULT_OPPONENT
from ...words.catalog import Catalog
from ..links.route import Attempt
from ..parts.controls import button, note
from ..parts.opponents import character_id
from ..saved.game import SavedGame
from ..saved.games import SavedGames
from ..scenes.intents import Do
from ..scenes.parts import Panel
from ..screen import on
from ..table.occasion import Occasion
from ..table.scene import Extras, play_again_button, review_button
from ..table.seat import TableSeat
from .challenge import Comparison


class DashboardOccasion(Occasion):
    """`challenge` is a friend's go at the same deals, and `lesson` the level that it was for."""

    opponent_unasked = False  # The link that dealt this game named nobody.
    _comparison: Comparison | None = None

    def __init__(
        self, seat: TableSeat, games: SavedGames, challenge: Attempt | None, lesson: str
    ) -> None:
        super().__init__(seat)
        self._offer_other_games(games.learners)
        self._games, self._seed = games, seat.game.seed
        self._challenge, self._lesson = challenge, lesson

    def extras(self, words: Catalog) -> Extras:
        state, again = self.seat.state, play_again_button(words)
        if not self._challenge:
            share = [button(words.say("share.challenge"), Do.SHARE, "challenge")]
            closing = [review_button(words, "main"), again, *(share if state.bot else ())]
            child = self.opponent_unasked and character_id(state.bot) == DEFAULT_OPPONENT
            return Extras(closing, foreword=words.say("table.child") if child else "")
        compare = button(words.say("challenge.compare"), Do.SHOW_PANEL, "compare", tone="main")
        intro = note(words.say("challenge.title"), words.say("challenge.intro"))
        return Extras(
            [compare, review_button(words), again], note=None if state.has_moved else intro
        )

    def panel(self, name: str, words: Catalog) -> Panel | None:
        if name == "compare" and self._challenge and self.seat.game.winner is not None:
            goes = self.seat.attempt, self._challenge
            if self._comparison is None or self._comparison.goes != goes:
                self._comparison = Comparison(*goes)
            return self._comparison.panel(words)
        return super().panel(name, words)

    @on(Do.GRADE_MORE)
    def _grade_more(self, _: str) -> None:
        if self._comparison:
            self._comparison.grade_more()

    def saved(self) -> SavedGame:
        return SavedGame.of(self.seat, self._challenge, self._lesson)

    def keep(self) -> None:
        if self.seat.game.seed != self._seed:
            self._challenge, self._lesson, self.opponent_unasked = None, "", False
        self._games.keep(self.seat, self.saved())
