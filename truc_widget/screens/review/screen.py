"""The screen for going over any game: whose it is, and the links to a place in it."""

from dataclasses import replace

from ...engine import Game, InvalidSetup, Seat, other
from ...engine.cards import Pack
from ...engine.opening import checked_seat
from ...match.result import Result
from ...players import PLAYERS, Player, opponent_of, own_seat
from ...teaching.adviser import adviser_for
from ...teaching.explanations.voice import Voice
from ...teaching.review.open_hands import open_hands
from ...words.catalog import Catalog
from ..links.route import Attempt, Route
from ..parts.controls import button
from ..parts.ending import with_ending
from ..parts.opponents import cast, character_id, faces_of, seated, voice_among
from ..scenes.intents import Do, Intent
from ..scenes.page import ScreenScene
from ..screen import Screen, on
from .open_notes import OpenNotes
from .stepper import Stepper


class ReviewScreen(Screen):
    """By default from the seat of whoever played the game.

    The game says which character played it. `opponent` counts only as somebody's own bot.
    `one_hand` is the hand of the day, which its own table sums up.
    """

    saved_as = ""  # The id of its game, if that is stored and has no table behind it.
    attempt: Attempt | None = None  # That game as a challenge, if it can be one.

    def __init__(
        self,
        game: Game,
        *,
        seat: Seat | None = None,
        opponent: Player | None = None,
        back: Screen | None = None,
        result: Result | None = None,
        one_hand: bool = False,
    ) -> None:
        if not isinstance(game, Game):
            raise InvalidSetup("not_a_game", text=type(game).__name__)
        self.game, self.back, self._result = game, back, result
        self._one_hand = one_hand
        self.seat = own_seat(game) if seat is None else checked_seat(seat, game.rules.seats)
        own_bot = None if character_id(opponent) else opponent
        self._opponent = PLAYERS.get(opponent_of(game, self.seat) or "", own_bot)
        self.stepper = self._take_notes()
        self.parts = [self.stepper]

    @property
    def only_pack(self) -> Pack:
        return self.game.rules.pack

    def _take_notes(self) -> Stepper:
        result = self._result
        ungraded = result.stand_in_moves if result else ()
        if not adviser_for(self.game.rules).grades:
            forfeited = bool(result and result.forfeits)
            hands = open_hands(self.game, self.seat, ungraded, forfeited=forfeited)
            return OpenNotes(self.game, self.seat, self._opponent, hands)
        from .graded_notes import GradedNotes  # It needs numpy, and a plain game does not.

        summed_up = not self._one_hand
        return GradedNotes(
            self.game, self.seat, self._opponent, self, ungraded, summed_up=summed_up
        )

    def seen_from(self, seat: Seat) -> "ReviewScreen":
        """The same game from another seat, where the review offers that."""
        if seat == self.seat or not self.stepper.may_swap:
            return self
        turned = ReviewScreen(self.game, seat=seat, back=self.back, result=self._result)
        turned.saved_as = self.saved_as
        return turned

    @on(Do.OTHER_SIDE)
    def _other_side(self, _: str) -> Screen:
        return self.seen_from(other(self.seat))

    @on(Do.ACT)
    def _act(self, _: str) -> None:
        """A past move's cards can be pressed, but only a retry takes a move."""

    @on(Do.LEAVE_REVIEW)
    def _leave(self, _: str) -> Screen | None:
        return self.back

    @on(Do.CLAIM_GAME)
    def _claim(self, _: str) -> None:
        """The list that it was opened from keeps the game."""
        if self.back and self.saved_as:
            self.back.handle(Intent(Do.CLAIM_GAME, self.saved_as))

    def scene(self, words: Catalog) -> ScreenScene:
        leave = button(words.say("review.leave"), Do.LEAVE_REVIEW, icon="back")
        return self.stepper.scene(*self._cast(words), [leave] if self.back else [])

    def _cast(self, words: Catalog) -> tuple[Voice, dict[Seat, str]]:
        game, rules = self.game, self.game.rules
        if self._opponent and not character_id(self._opponent):
            return cast(seated(self.seat, self._opponent, rules), self.seat, rules, words)
        # Nothing says which of the people in a written game, or at one screen, is reading it.
        people = [seat for seat, name in enumerate(game.names) if name not in PLAYERS]
        known = people == [self.seat] or (self.back and self.back.seats_one)
        you = self.seat if known or self.stepper.personal or not all(game.names) else None
        voice = voice_among(game.names, you, rules, words)
        return with_ending(voice, self._result), faces_of(game.names)

    def summary(self, words: Catalog) -> str:
        return words.say("summary.review")

    def route(self) -> Route:
        if self.saved_as:
            return replace(self._link(), game=None, opponent="", table=self.saved_as)
        return self._link()

    def _link(self) -> Route:
        opponent, (tab, at) = character_id(self._opponent), self.stepper.place
        link = Route("review", game=self.game, seat=self.seat, opponent=opponent, tab=tab, at=at)
        return replace(link, result=self._result)

    def offers(self) -> dict[str, Route]:
        others = self.back.offers() if self.back else {}
        if self._one_hand:
            return others  # A link to this review would spoil the hand of the day.
        if self.attempt:
            others = {"challenge": Route("play", challenge=self.attempt)}
        return {"review": self._link()} | {k: v for k, v in others.items() if k != "review"}
