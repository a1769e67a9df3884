"""A seat at a match: a table's state kept in step with the game, and what a program may do."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...engine import Action, Clause, Game, IllegalAction, InvalidSetup, Seat, View
from ...engine.opening import checked_seat
from ...engine.signals import ALOUD
from ...match import Match
from ...players import BotError, Player, as_player
from ...players.bots import chosen_move
from ...players.signalling import without_fresh_gesture
from ..parts.opponents import HUMAN, seated
from ..parts.seats import last_move
from ..scenes.intents import Do
from ..screen import Screen
from .state import Help, TableState, coach_mode

# A hint, or the tutor's question, stays in sight through these.
_BESIDE_ADVICE = (
    *(Do.ACT, Do.HINT, Do.KEEP_MOVE, Do.SHOW_PANEL, Do.SET_LANGUAGE),
    *(Do.SHARE, Do.SHOW_LANGUAGES, Do.GO_TO, Do.RETRACE),
)


class Seated(Screen):
    """With `lingering`, the hand that has just ended is still on the table.

    A partner waits for a signal before its first move of a hand. A table that is `hurried`, as a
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
        self.match = Match(game, bots, paused=lingering, waits=True)
        if hurried:
            self.hurry()
        self.match.watch(self._hear)
        self._sit(game, seat, help or Help(), lingering)

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def seats_one(self) -> bool:
        return not self.state.shared

    def _sit(self, game: Game, seat: Seat, help: Help, lingering: bool) -> None:
        """`game` is as it was handed over, before a bot moved in it."""
        bot = self.match.bots[game.rules.next_seat(seat)]
        number = max(game.hand_number - lingering, 0)
        state = TableState(self.match.view(seat), bot, number, help, failure=self.match.failure)
        begun = bool(game.history)
        news_from = max(len(state.steps) - game.rules.seats, 0) if begun else 0
        self.state = replace(state, news_from=news_from, animate=not begun, names=self.game.names)
        self._set(awaited=self.match.waiting == seat)
        self._pass_screen(cover=True)

    def _hear(self) -> None:
        """The match has changed, by a click here or from elsewhere."""
        before = self.state
        view = self.match.view(before.seat)
        number = min(before.hand_number, view.dealt.number)
        now = TableState(view, before.bot, number, before.help, before.covered, self.match.failure)
        now = replace(now, apart=before.apart, awaited=self.match.waiting == before.seat)
        grown = number == before.hand_number and len(now.steps) > len(before.steps)
        if grown:
            now = replace(now, news_from=len(before.steps), animate=not now.shared)
        elif view == before.view or before.lingering == now.lingering is True:
            now = replace(now, news_from=before.news_from)
        else:
            now = replace(now, news_from=len(now.steps) - 1)
        undone_by = _who_undid_a_sign(before.view, view)
        self.state = replace(now, names=self.game.names, sign_undone_by=undone_by)
        # Cards stay face up only while their holder plays on. After anything else, both may look.
        no_move_undone = grown or view == before.view or undone_by is not None
        playing_on = no_move_undone and not before.hand_over
        self._pass_screen(cover=before.covered or not playing_on)
        self.changed()

    def _pass_screen(self, *, cover: bool) -> None:
        """Between two people, the screen goes to whoever is to act, under a cover."""
        state, turn = self.state, self.state.view.turn
        if state.shared and turn is not None and not state.hand_over:
            looked = state.has_moved or state.view.signals or state.sign_undone_by is not None
            cover = cover or turn != state.seat or not looked
            self.state = replace(state, view=self.match.view(turn), covered=cover)
            if turn != state.seat and state.view.rules.partners:
                self._set(news_from=_since_own_move(self.state))

    def _set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def rest(self, coming: Do | None = None) -> None:
        self._set(refusal=None, animate=False)
        if coming is not None and coming not in _BESIDE_ADVICE:
            self._set(hint_step=0, questioned=None)
        if coming in (Do.GO_TO, Do.RETRACE) and self.state.shared:
            self._set(hint_step=0, questioned=None)
            self._pass_screen(cover=True)  # Either of the two may be the one who comes back.

    # What a program may do.

    def lay_out(
        self, game: Game, opponent: str | Player, *, lingering: bool = False, hurried: bool = True
    ) -> None:
        """Another game, or another opponent."""
        seats = game.rules.seats if isinstance(game, Game) else 1
        seat, bots = _seating(game, self.state.seat % seats, opponent)
        help = replace(self.state.help, hints=0, take_backs=0)
        with self.match.one_change():
            self.match.reseat(game, bots, paused=lingering)
            if hurried and not lingering:
                self.hurry()
            self._set(view=self.match.view(seat))  # The old seat may not exist in this game.
        self.opponent = opponent
        self._sit(game, seat, help, lingering)

    def set_coach(self, setting: object) -> None:
        help = replace(self.state.help, coach=coach_mode(setting))
        self._set(help=help, hint_step=0, questioned=None)

    def apply(self, move: Action | str | Mapping[Any, float]) -> None:
        """A move with no "continue" before or after it. A refusal changes nothing."""
        match, before = self.match, self.state
        with match.one_change():
            match.reach_a_person()
            if match.failure:
                raise match.failure
            number, turn = match.game.hand_number, match.game.turn
            seat = turn if before.bot is None and turn is not None else before.seat
            if isinstance(move, Mapping):
                move = _drawn(match.game, seat, move)
            match.act(seat, move)
            match.reach_a_person()
        if number != before.hand_number:
            self._show_hand(number)

    def signal(self, sign: str) -> None:
        """In the hand that is in play, even if the last one is still on the table."""
        seat, number = self.state.seat, self.game.hand_number
        if self.state.shared and self.game.turn is not None:
            seat = self.game.turn
        self.match.signal(seat, sign)
        if number != self.state.hand_number:
            self._show_hand(number)

    def undo_sign(self) -> None:
        bots = self.match.bots
        self.match.reseat(without_fresh_gesture(self.game, self.state.seat, bots), bots)

    def hurry(self) -> None:
        if not self.match.failure:
            self.match.reach_a_person()

    def _show_hand(self, number: int) -> None:
        self._set(hand_number=number, news_from=0, animate=True)
        self._pass_screen(cover=True)


def _who_undid_a_sign(before: View, now: View) -> Seat | None:
    if (before.dealt, before.hand.events) != (now.dealt, now.hand.events):
        return None
    gone = Counter(before.signals) - Counter(now.signals)
    return next((signal.seat for signal in gone if signal.sign not in ALOUD), None)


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
