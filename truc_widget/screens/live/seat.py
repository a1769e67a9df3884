"""A seat at a live game. It hears of the others' changes only when its session asks."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ...engine import Game, InvalidText, Rules, Say, Seat, TrucError
from ...match.live import LiveGame, Wish, seating, talk
from ...match.live.chairs import Concession
from ...teaching.review.steps import moves_before
from ...words.names import clean_name
from ..saved.learners import Learners
from ..scenes.intents import Do
from ..screen import on
from ..table.seat import TableSeat
from ..table.state import Help, TableState
from .notes import most_missed

AGREEMENTS = (Wish.HINTS, Wish.TAKE_BACKS)


class LiveSeat(TableSeat):
    """Each change is asked of the live game, which decides whether this seat may make it."""

    def __init__(self, live: LiveGame, visitor: str, learners: Learners) -> None:
        self.live, self._visitor, self._learners = live, visitor, learners
        with live.lock:
            self.seen = live.view(self._seat)
            self._start(Help())
            self.catch_up()

    @property
    def game(self) -> Game:
        return self._game.named(self.state.names)

    @property
    def _seat(self) -> Seat:
        """Ask with the lock held: before the game, the host may move people."""
        seat = self.live.seat_of(self._visitor)
        if seat is None or self.live.chairs[seat].reopened:
            raise TrucError("seat_freed")
        return seat

    @property
    def behind(self) -> bool:
        """Whether anything that this seat may know of has changed."""
        with self.live.lock:
            return not self._same_game or self.live.view(self._seat) != self.seen

    @property
    def _same_game(self) -> bool:
        return self.live.game.seed == self._game.seed

    @property
    def _moves_seen(self) -> int:
        return moves_before(self.state.view)

    def _start(self, help: Help) -> None:
        self._game, view = self.live.game, self.seen.view
        # After a reload, a hand that has just ended is still to be seen.
        signalled = any(signal.seat == view.seat for signal in view.signals)
        begun = signalled or bool(view.hand.moves)
        ended = view.dealt.number > self.seen.first_hand and not begun
        self.state = TableState(view, None, view.dealt.number - ended, help, apart=True)
        self.show(news_from=self.state.last_round)

    def catch_up(self) -> bool:
        """Take in what has happened. Returns whether a click made before it has lost its sense."""
        with self.live.lock:
            before, was_full, moved = self.state, self.seen.full, False
            self.seen = seen = self.live.view(self._seat)
            if not self._same_game or seen.view.seat != before.seat or seen.full != was_full:
                self._start(replace(before.help, hints=0, take_backs=0))
                self.show(news_from=0, animate=True)
                moved = True
            elif seen.view != before.view:
                self._game = self.live.game
                self._hear(self.live.match)
                moved = _on_the_marble(self.state) != _on_the_marble(before)
                if not moved:  # While a page plays frames, a click only skips them.
                    grown = len(self.state.steps) >= len(before.steps)
                    looking_at = before.looking_at if grown else None
                    self.show(animate=False, hint_step=before.hint_step, looking_at=looking_at)
        hints = Wish.HINTS in seen.agreed
        self.show(
            names=tuple(occupant.name for occupant in seen.occupants),
            help=replace(self.state.help, coach="hints" if hints else "off"),
            hint_step=self.state.hint_step if hints else 0,
            may_take_back=Wish.TAKE_BACKS in seen.agreed and seen.view.winner is None,
            awaited=seen.awaited,
            result=seen.result,
        )
        return moved

    @contextmanager
    def _change(self) -> Iterator[Seat]:
        """With the game's lock held, for the seat that is ours at that moment."""
        with self.live.lock:
            try:
                yield self._seat
            finally:
                self.catch_up()

    # Before the game.

    def choose_game(self, rules: Rules, opponent: str) -> None:
        with self._change() as seat:
            seating.choose_rules(self.live, seat, rules)

    @on(Do.KEEP_SEAT)
    def _keep_seat(self, value: str) -> None:
        with self._change() as seat:
            seating.keep_seat(self.live, seat, self._other_seat(value))

    @on(Do.SWAP_SEATS)
    def _swap_seats(self, value: str) -> None:
        one, _, another = value.partition(" ")
        with self._change() as seat:
            seating.swap(self.live, seat, self._other_seat(one), self._other_seat(another))

    def _other_seat(self, text: str) -> Seat:
        if text == str(self._seat) or text not in map(str, range(len(self.live.chairs))):
            raise InvalidText("unknown_intent", text=text)
        return int(text)

    @on(Do.FILL_SEATS)
    def _fill_seats(self, _: str) -> None:
        with self._change() as seat:
            seating.fill_with_bots(self.live, seat)

    # In play.

    def act(self, move: str) -> None:
        partner = self.state.view.partner
        partner_would_concede = partner is not None and self.seen.concession == Concession(partner)
        if move == Say.CONCEDE and partner_would_concede:
            return self._settle_concession("yes")
        with self._change() as seat:
            return self.live.act(seat, move, self._moves_seen)

    @on(Do.SETTLE_CONCESSION)
    def _settle_concession(self, answer: str) -> None:
        with self._change() as seat:
            if self.state.may_move:
                self.live.settle_concession(seat, self._moves_seen, agreed=answer == "yes")

    def signal(self, sign: str) -> None:
        with self._change() as seat:
            if self._same_game:
                self.live.signal(seat, sign, self.state.hand_number)

    def undo_sign(self) -> None:
        with self._change() as seat:
            self.live.undo_sign(seat)

    def stop_waiting(self) -> None:
        with self._change() as seat:
            self.live.stop_waiting(seat)

    def deal(self) -> None:
        lingering = self.state.lingering
        with self._change():
            self.live.carry_on()
        if lingering and self.state.lingering:
            self.show(hand_number=self.state.hand_number + 1, news_from=0, animate=True)

    def take_back(self) -> None:
        with self._change() as seat:
            self.live.take_back(seat)

    # Between the people.

    @property
    def may_rename(self) -> bool:
        """Another name is another learner, who could not go on with a tournament's game."""
        return not (self.live.one_game and self.seen.own.name)

    def rename(self, typed: str) -> None:
        if self.may_rename and clean_name(typed):
            self._learners.introduce(typed)
            with self._change() as seat:
                self.live.chairs[seat].learner = self._learners.current
                self.live.rename(seat, self._learners.reading.name)

    def hand_over(self) -> None:
        """To whichever learner comes to it next, in this browser."""
        with self._change() as seat:
            self.live.chairs[seat].learner = ""

    def play_again(self, opponent: str) -> None:
        self.answer_rematch(wanted=True)

    def answer_rematch(self, *, wanted: bool) -> None:
        with self._change() as seat:
            if wanted:
                talk.ask_for_rematch(self.live, seat)
            else:
                talk.decline_rematch(self.live, seat)

    def set_coach(self, mode: str) -> None:
        """The players decide that together, by a wish."""

    @on(Do.WISH)
    def _wish(self, value: str) -> None:
        name, _, answer = value.partition(" ")
        with self._change() as seat:
            if name in AGREEMENTS:
                talk.wish(self.live, seat, Wish(name), wanted=answer == "yes")

    @on(Do.SAY)
    def _say(self, phrase: str) -> None:
        with self._change() as seat:
            talk.say(self.live, seat, phrase)

    @on(Do.HAND_TO_BOT)
    def _hand_to_bot(self, _: str) -> None:
        missed = most_missed(self.seen)
        with self._change() as seat:
            still_missed = missed == most_missed(self.live.view(seat))
            if missed is not None and still_missed and not self.live.chairs[seat].bot:
                self.live.hand_to_bot(missed)

    @on(Do.RESUME_SEAT)
    def _resume_seat(self, _: str) -> None:
        with self._change() as seat:
            self.live.resume(seat)

    @on(Do.FREE_SEAT)
    def _free_seat(self, value: str) -> None:
        with self._change() as seat:
            seating.free_seat(self.live, seat, self._other_seat(value))


def _on_the_marble(state: TableState) -> object:
    """What a click is about: the moves of the hand in sight, and no signal."""
    return state.hand_number, state.steps[-1].hand.events
