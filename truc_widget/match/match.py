"""A match owns a game. It moves for the bots, and says when one has failed."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..engine import Action, Game, Seat, Sign, View
from ..engine.unshown import playable
from ..players import PLAYERS, BotError, Player, seat_name, take_turn, with_signals
from ..players.bots import interrupted


class _State(NamedTuple):
    game: Game
    bots: tuple[Player | None, ...]
    # The engine deals at once, but bots wait until a person has seen the last hand end.
    open_hand: int
    failure: BotError | None = None


class Match:
    """`bots` go by seat, with None for a person. If `paused`, the hand has yet to be opened.

    With `waits`, a bot holds its first move of a hand until its human partner could signal.
    """

    def __init__(
        self,
        game: Game,
        bots: Sequence[Player | None],
        *,
        paused: bool = False,
        waits: bool = False,
    ) -> None:
        self.waits = waits
        self._state = _seated(game, bots, paused)
        self._let_bots_move()

    @property
    def game(self) -> Game:
        """With every hidden card: for keeping it and for its review, never for a scene."""
        return self._state.game

    @property
    def bots(self) -> tuple[Player | None, ...]:
        return self._state.bots

    @property
    def failure(self) -> BotError | None:
        """Why the bot to act has not moved."""
        return self._state.failure

    @property
    def waiting(self) -> Seat | None:
        """The person whose partner is waiting for them, if one is."""
        game, bots, open_hand, failure = self._state
        return None if failure or game.hand_number != open_hand else _awaited(game, bots)

    def view(self, seat: Seat) -> View:
        return self.game.view(seat)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """An error undoes all that has happened inside."""
        before = self._state
        try:
            yield
        except BaseException:
            self._state = before
            raise

    def act(self, seat: Seat, action: Action | str) -> None:
        """Make a person's move, and let the bots answer. Raises `IllegalAction`."""
        self._go_on(self.game.apply(action, seat), self.game.hand_number)

    def signal(self, seat: Seat, sign: Sign | str) -> None:
        """Raises `IllegalAction`."""
        self._go_on(self.game.signal(sign, seat), self.game.hand_number)

    def carry_on(self) -> None:
        """Open the next hand, or ask a bot that failed again."""
        self._go_on(self.game, self.game.hand_number)

    def stop_waiting(self) -> None:
        """The same, and no partner waits in this hand."""
        self._go_on(self.game, self.game.hand_number, hurry=True)

    def reach_a_person(self) -> None:
        """The same, through any hands that the bots settle among themselves."""
        with self.all_or_nothing():
            self.stop_waiting()
            while not self.failure and (seat := self.game.turn) is not None:
                if self.bots[seat] is None:
                    break
                self.stop_waiting()

    def take_back(self, seats: Collection[Seat]) -> None:
        """Go back to before the last move of any of these seats."""
        history = self.game.history
        moves = (at for at, (_, move) in enumerate(history) if not isinstance(move, Sign))
        if places := [place for place in moves if history[place][0] in seats]:
            game = self.game.replayed(history[: places[-1]])
            self._go_on(game, game.hand_number)

    def reseat(self, game: Game, bots: Sequence[Player | None], *, paused: bool = False) -> None:
        """Another game, other players, or both."""
        with self.all_or_nothing():
            self._state = _seated(game, bots, paused, leaving=self.bots)
            self._let_bots_move()

    def rename(self, names: Sequence[str]) -> None:
        """Name the people, by seat. A bot keeps its own name, and so does anyone given none."""
        seats = zip(self.bots, self.game.names, names, strict=False)
        kept = [
            new if bot is None and new not in ("", *PLAYERS) else old for bot, old, new in seats
        ]
        self._state = self._state._replace(game=self.game.named(kept))

    def _go_on(self, game: Game, open_hand: int, *, hurry: bool = False) -> None:
        with self.all_or_nothing():
            self._state = _State(game, self.bots, open_hand)
            self._let_bots_move(hurry=hurry)

    def _let_bots_move(self, *, hurry: bool = False) -> None:
        game, bots, open_hand, _ = self._state
        failure = None
        while not failure and game.hand_number == open_hand and (seat := game.turn) is not None:
            bot = bots[seat]
            try:
                game = with_signals(game, bots)
                if bot is None or (self.waits and not hurry and _awaited(game, bots) is not None):
                    break
                game = take_turn(game, bot)
            except BotError as error:
                failure = error
            except KeyboardInterrupt as stop:
                if bot is None:
                    raise
                failure = interrupted(bot, game.view(seat), stop)
        self._state = _State(game, bots, open_hand, failure)


def _awaited(game: Game, bots: Sequence[Player | None]) -> Seat | None:
    """The human partner of a bot that is to act, while neither has moved in this hand."""
    seat = game.turn
    if seat is None or bots[seat] is None or (partner := game.rules.partner(seat)) is None:
        return None
    moved = (move.seat for move in game.view(seat).hand.moves)
    return partner if bots[partner] is None and {seat, partner}.isdisjoint(moved) else None


def _seated(
    game: Game, bots: Sequence[Player | None], paused: bool, leaving: Sequence[Player | None] = ()
) -> _State:
    game = playable(game)
    if game.winner is None or not any(game.names):  # A finished game stays with who played it.
        # A person keeps the seat's name, unless it is that of a bot who sat there.
        not_people = {*PLAYERS, *(seat_name(bot) for bot in leaving if bot is not None)}
        people = {seat: name for seat, name in enumerate(game.names) if name not in not_people}
        game = game.named(
            people.get(seat, "") if bot is None else seat_name(bot) for seat, bot in enumerate(bots)
        )
    return _State(game, tuple(bots), game.hand_number - paused)
