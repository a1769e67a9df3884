"""What the graded review and the replay share: whose game it is, and the links to it."""

from ...engine import Game, Seat
from ...players import Player
from ...words.catalog import Catalog
from ..links.route import Route
from ..parts.opponents import character_id
from ..scenes.intents import Do
from ..screen import Screen, on


class GoingOver(Screen):
    game: Game
    seat: Seat
    _opponent: Player | None
    saved_as = ""  # The id of its game, if that is stored and has no table behind it.

    @on(Do.LEAVE_REVIEW)
    def _leave(self, _: str) -> Screen | None:
        return self.back

    def summary(self, words: Catalog) -> str:
        return words.say("summary.review")

    def route(self) -> Route:
        if self.saved_as:
            return Route("review", table=self.saved_as, seat=self.seat)
        return self._link()

    def _link(self) -> Route:
        opponent = character_id(self._opponent)
        return Route("review", game=self.game, seat=self.seat, opponent=opponent)

    def offers(self) -> dict[str, Route]:
        others = self.back.offers() if self.back else {}
        return {"review": self._link()} | {k: v for k, v in others.items() if k != "review"}
