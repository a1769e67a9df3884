"""What the graded review and the replay share: whose game it is, and the links to a place in it."""

from abc import abstractmethod
from dataclasses import replace

from ...engine import Game, Seat
from ...engine.opening import checked_seat
from ...players import PLAYERS, Player, opponent_of
from ...words.catalog import Catalog
from ..links.route import Attempt, Route
from ..parts.opponents import character_id
from ..scenes.intents import Do, Intent
from ..screen import Screen, on


class GoingOver(Screen):
    """The game says which character played it. `opponent` counts only as somebody's own bot."""

    saved_as = ""  # The id of its game, if that is stored and has no table behind it.
    attempt: Attempt | None = None  # That game as a challenge, if it can be one.

    def __init__(
        self, game: Game, seat: Seat, opponent: Player | None, back: Screen | None
    ) -> None:
        self.game, self.seat, self.back = game, checked_seat(seat, game.rules.seats), back
        own_bot = None if character_id(opponent) else opponent
        self._opponent = PLAYERS.get(opponent_of(game, self.seat) or "", own_bot)

    @property
    @abstractmethod
    def place(self) -> tuple[str, str]:
        """What is on show, as a route's `tab` and `at`."""

    @abstractmethod
    def turn_to(self, tab: str, at: str) -> None:
        """Show a `place` again. One that this game does not have is passed over."""

    def seen_from(self, seat: Seat) -> "GoingOver":
        """The same game from another seat, where the review offers that."""
        return self

    @on(Do.LEAVE_REVIEW)
    def _leave(self, _: str) -> Screen | None:
        return self.back

    @on(Do.CLAIM_GAME)
    def _claim(self, _: str) -> None:
        """The list that it was opened from keeps the game."""
        if self.back and self.saved_as:
            self.back.handle(Intent(Do.CLAIM_GAME, self.saved_as))

    def summary(self, words: Catalog) -> str:
        return words.say("summary.review")

    def route(self) -> Route:
        if self.saved_as:
            return replace(self._link(), game=None, opponent="", table=self.saved_as)
        return self._link()

    def _link(self) -> Route:
        opponent, (tab, at) = character_id(self._opponent), self.place
        return Route("review", game=self.game, seat=self.seat, opponent=opponent, tab=tab, at=at)

    def offers(self) -> dict[str, Route]:
        others = self.back.offers() if self.back else {}
        if self.attempt:
            others = {"challenge": Route("play", challenge=self.attempt)}
        return {"review": self._link()} | {k: v for k, v in others.items() if k != "review"}
