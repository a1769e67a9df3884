"""Why a game is played, and what that puts around its table."""

from dataclasses import replace

from ...engine import other
from ...words.catalog import Catalog
from ..links.offers import puzzle_offer
from ..links.route import Route
from ..parts.opponents import character_id
from ..saved.game import SavedGame
from ..scenes.intents import Do
from ..scenes.live import SheetScene
from ..scenes.parts import Panel
from ..screen import Handles
from .panels import table_panel
from .scene import Extras, play_again_button, review_button, voice_at
from .seat import TableSeat


class Occasion(Handles):
    """A game for its own sake. A level, a challenge and a live game each have more to say."""

    def __init__(self, seat: TableSeat) -> None:
        self.seat = seat

    def extras(self, words: Catalog) -> Extras:
        return Extras([review_button(words, "main"), play_again_button(words)])

    def panel(self, name: str, words: Catalog) -> Panel | None:
        return table_panel(name, self.seat.state, words)

    def before_the_game(self, panel: str, words: Catalog) -> SheetScene | None:
        """What is shown while a seat is still free."""
        return None

    def summary(self, words: Catalog) -> str:
        state = self.seat.state
        if state.bot is None:
            return words.say("summary.table_for_two")
        return voice_at(state, words).about(other(state.seat), "summary.table")

    def route(self) -> Route:
        return Route("play")

    def offers(self) -> dict[str, Route]:
        state, opponent = self.seat.state, character_id(self.seat.state.bot)
        if state.view.winner is None:
            return {} if state.covered or state.hand_over else puzzle_offer(state.view, opponent)
        offers = {"challenge": Route("play", challenge=self.seat.attempt)} if opponent else {}
        review = Route("review", game=self.seat.game, seat=state.seat, opponent=opponent)
        return offers | {"review": replace(review, result=state.result)}

    def rest(self, coming: Do | None = None) -> None:
        """As for a screen."""

    def keep(self) -> None:
        """As for a screen."""

    def saved(self) -> SavedGame | None:
        """The game as it would be stored."""
        return SavedGame.of(self.seat)
