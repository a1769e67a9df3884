"""A seat at a match of its own: against bots, or among people who share the screen."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from ...engine import Action, Clause, Game, IllegalAction, InvalidSetup, Rules, Seat
from ...engine.luck import draw
from ...engine.opening import checked_seat
from ...match import Match
from ...players import BotError, Player, as_player
from ...players.bots import chosen_move
from ...players.roster import names_for, suggested_opponent
from ...players.signalling import without_fresh_gesture
from ..parts.opponents import HUMAN, character_id, seated
from ..parts.seats import last_move
from .names import renamed_seats
from .seat import TableSeat
from .state import Help, TableState


class LocalSeat(TableSeat):
    """With `lingering`, the hand that has just ended is still on the table.

    A partner waits for a signal before its first move of a hand. A seat that is `hurried`, as a
    program's is, goes on to the person's turn instead.
    """

    def __init__(
        self,
        game: Game,
        *,
        seat: Seat,
        opponent: str | Player,
        help: Help | None = None,
        lingering: bool = False,
        hurried: bool = False,
    ) -> None:
        seat, bots = _seating(game, seat, opponent)
        self.opponent = opponent
        self._match = Match(game, bots, paused=lingering, waits=True)
        self._sit(game, seat, help or Help(), lingering=lingering, hurried=hurried)

    @property
    def game(self) -> Game:
        return self._match.game

    @property
    def mover(self) -> Seat:
        """The seat for which a program moves: its own, or between people the one to act."""
        turn = self.game.turn
        return turn if self.state.shared and turn is not None else self.state.seat

    def _sit(self, game: Game, seat: Seat, help: Help, *, lingering: bool, hurried: bool) -> None:
        """`game` is as it was handed over, before a bot moved in it."""
        self.laid_out = game
        match, begun = self._match, bool(game.history)
        if hurried and not match.failure:
            match.reach_a_person()
        bot, number = match.bots[game.rules.next_seat(seat)], max(game.hand_number - lingering, 0)
        self.state = TableState(match.view(seat), bot, number, help, failure=match.failure)
        self.show(news_from=self.state.last_round if begun else 0, animate=not begun)
        self.show(names=self.game.names, awaited=match.waiting == seat)
        self._pass_screen()

    @contextmanager
    def _change(self) -> Iterator[Match]:
        before = self.state
        with self._match.all_or_nothing():
            yield self._match
        gone_on = self._hear(self._match)
        sign_undone = self.state.sign_undone_by is not None
        no_move_undone = gone_on or sign_undone or self.state.view == before.view
        # Cards stay face up only while their holder plays on. After anything else, both may look.
        playing_on = no_move_undone and not before.hand_over
        self._pass_screen(cover=before.covered or not playing_on)

    def _pass_screen(self, *, cover: bool = True) -> None:
        """Between people, the screen goes to whoever is to act, under a cover."""
        state, turn = self.state, self.state.view.turn
        if state.shared and turn is not None and not state.hand_over:
            looked = state.has_moved or state.view.signals or state.sign_undone_by is not None
            cover = cover or turn != state.seat or not looked
            self.show(view=self._match.view(turn), covered=cover)
            if turn != state.seat and state.view.rules.partners:
                self.show(news_from=_since_own_move(self.state))

    def step_away(self) -> None:
        if self.state.shared:  # Any of them may be the one who comes back.
            self.show(hint_step=0, questioned=None)
            self._pass_screen()

    def _show_hand(self, number: int) -> None:
        if number != self.state.hand_number:
            self.show(hand_number=number, news_from=0, animate=True)
            self._pass_screen()

    def act(self, move: str) -> None:
        with self._change() as match:
            match.act(self.state.seat, move)

    def signal(self, sign: str) -> None:
        """In the hand that is in play, even if the last one is still on the table."""
        number = self.game.hand_number
        with self._change() as match:
            match.signal(self.mover, sign)
        self._show_hand(number)

    def undo_sign(self) -> None:
        with self._change() as match:
            match.reseat(without_fresh_gesture(self.game, self.state.seat, match.bots), match.bots)

    def stop_waiting(self) -> None:
        with self._change() as match:
            match.stop_waiting()

    def deal(self) -> None:
        shown, latest = self.state.hand_number, self.game.hand_number
        if latest <= shown + 1:  # Or else a program has gone on, and a hand is yet to be seen.
            with self._change() as match:
                match.carry_on()
        if latest != shown:
            self._show_hand(shown + 1)

    def take_back(self) -> None:
        state = self.state
        if state.can_take_back:
            self.show(help=replace(state.help, take_backs=state.help.take_backs + 1))
            with self._change() as match:
                match.take_back(state.own_seats)

    def rename(self, typed: str) -> None:
        if self.state.shared:
            self.set_names(renamed_seats(typed, self.game.names))

    def set_coach(self, mode: str) -> None:
        self.show(help=replace(self.state.help, coach=mode), hint_step=0, questioned=None)

    def play_again(self, opponent: str) -> None:
        self._start_anew(opponent or self.opponent, self.game.rules)

    def choose_game(self, rules: Rules, opponent: str) -> None:
        name = character_id(self.state.bot)
        knows_the_game = not name or name in names_for(rules)
        staying = self.opponent if knows_the_game else suggested_opponent(rules)
        self._start_anew(opponent or staying, rules)

    def _start_anew(self, opponent: str | Player, rules: Rules) -> None:
        # The next seed follows from this one, so a seeded table stays repeatable.
        game = Game(seed=draw(self.game.seed, "next game") % 10**12, rules=rules)
        if not self.state.shared or opponent == HUMAN:
            staying, names = self.state.own_seats, self.game.names
            game = game.named(names[seat] if seat in staying else "" for seat in range(rules.seats))
        self.lay_out(game, opponent, hurried=False)

    # What only a program may do.

    def lay_out(
        self, game: Game, opponent: str | Player, *, lingering: bool = False, hurried: bool = True
    ) -> None:
        """Another game, or another opponent."""
        seats = game.rules.seats if isinstance(game, Game) else 1
        seat, bots = _seating(game, self.state.seat % seats, opponent)
        help = replace(self.state.help, hints=0, take_backs=0)
        with self._match.all_or_nothing():
            self._match.reseat(game, bots, paused=lingering)
            self._sit(game, seat, help, lingering=lingering, hurried=hurried and not lingering)
        self.opponent = opponent

    def take_over(self, another: "LocalSeat") -> None:
        """Become that seat, which must not be used again."""
        self._match, self.opponent = another._match, another.opponent
        self.state, self.laid_out = another.state, another.laid_out

    def set_names(self, names: Sequence[str]) -> None:
        with self._change() as match:
            match.rename(names)

    def apply(self, move: Action | str | Mapping[Any, float]) -> None:
        """A move with no "continue" before or after it. A refusal changes nothing."""
        with self._change() as match:
            match.reach_a_person()
            if match.failure:
                raise match.failure
            number, seat = self.game.hand_number, self.mover
            match.act(seat, _drawn(self.game, seat, move) if isinstance(move, Mapping) else move)
            match.reach_a_person()
        self._show_hand(number)

    def hurry(self) -> None:
        if not self._match.failure:
            with self._change() as match:
                match.reach_a_person()


def _since_own_move(state: TableState) -> int:
    """The first step that this seat has not had the screen for."""
    moves = (last_move(step) for step in state.steps)
    own = [place for place, move in enumerate(moves) if move and move.seat == state.seat]
    return min(own[-1] + 1, len(state.steps) - 1) if own else 0


def _drawn(game: Game, seat: Seat, mix: Mapping[Any, float]) -> Action:
    try:
        return chosen_move(game, seat, lambda _: mix)
    except BotError as failure:
        facts = {"text": failure.facts["text"], "seat": seat, "rules": game.rules}
        raise IllegalAction(Clause.UNKNOWN_ACTION, **facts) from None


def _seating(game: Game, seat: Seat, opponent: str | Player) -> tuple[Seat, list[Player | None]]:
    if not isinstance(game, Game):
        raise InvalidSetup("not_a_game", text=type(game).__name__)
    seat = checked_seat(seat, game.rules.seats)
    two_people = isinstance(opponent, str) and opponent == HUMAN
    bot = None if two_people else as_player(opponent, game.rules)
    return seat, seated(seat, bot, game.rules)
