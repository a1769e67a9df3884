"""One live game, from its players' arrival to its result. `seating` and `talk` change it too."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from hashlib import sha256
from threading import RLock

from ...engine import Action, Game, Rules, Say, Seat, TrucError, side_of
from ...engine.events import Dealt, LastPoint
from ...players import PARTNER, player
from ...players.signalling import without_fresh_gesture
from ...words.names import capitalised, told_apart
from ..clock import steady_time
from ..match import Match
from ..result import Result
from ..watchers import Watchers
from .chairs import STAND_IN, Concession, LiveChair, LiveView, Utterance, Wish
from .outcome import note_stand_ins, result_of
from .presence import FAIR_WAIT, Presence

SEED_BITS = 128


def secret_game(rules: Rules) -> Game:
    return Game(seed=secrets.randbits(SEED_BITS), rules=rules)


def digest(visitor: str) -> str:
    return sha256(visitor.encode(errors="replace")).hexdigest()


class LiveGame:
    """Safe for threads. Each change holds its lock, and checks that the seat may make it."""

    def __init__(
        self,
        key: str,
        code: str,
        game: Game,
        chairs: list[LiveChair],
        *,
        one_game: bool = False,
        result: Result | None = None,
        clock: Callable[[], float] = steady_time,
    ) -> None:
        self.key, self.code, self.chairs, self.clock = key, code, chairs, clock
        self.one_game = one_game  # As in a tournament: no rematch, hints or taking back.
        self.touched = clock()
        self.result = result  # Once the game is over, or has been stopped.
        self._kept_leavers: list[Seat] = []  # As of the last `keep`.
        self.phrase: Utterance | None = None
        self.concession: Concession | None = None
        self.kept_seat: Seat = 0  # For the next to come, while it is free.
        self.furthest_hand = game.hand_number  # Its cards were seen, whatever is taken back.
        self.lock = RLock()
        self.keep: Callable[[LiveGame], bool] = lambda _: True
        self.saved = True  # Whether the last `keep` succeeded.
        self.watchers = Watchers()
        self.presence = Presence(chairs, clock)
        for chair in chairs:
            chair.left_at = self.touched
            chair.wishes.discard(Wish.REMATCH)  # Whoever asked is not here yet.
        if not (one_game or any(chair.opener for chair in chairs)):
            chairs[0].opener = True
        self.match = Match(game, [None] * len(chairs))
        just_dealt = isinstance(game.events[-1], Dealt | LastPoint) and game.hand_number > 0
        self.seat_players(game, paused=just_dealt)
        self._settle(game)

    @property
    def game(self) -> Game:
        """With every hidden card and the seed: never for a scene until it is over."""
        return self.match.game

    @property
    def full(self) -> bool:
        return not any(chair.free for chair in self.chairs)

    @property
    def next_seat(self) -> Seat | None:
        free = [seat for seat, chair in enumerate(self.chairs) if chair.free]
        return self.kept_seat if self.kept_seat in free else next(iter(free), None)

    @property
    def seat_for_newcomer(self) -> Seat | None:
        freed = (s for s, chair in enumerate(self.chairs) if chair.reopened and not chair.holder)
        return next(freed, self.next_seat)

    @property
    def host(self) -> Seat | None:
        """Who arranges the seats: the opener, or the next who is here. None once they are full."""
        here = (seat for seat, chair in enumerate(self.chairs) if chair.pages)
        return None if self.full else next(here, None)

    def seat_of(self, visitor: str) -> Seat | None:
        holder = digest(visitor)
        return next((s for s, chair in enumerate(self.chairs) if chair.holder == holder), None)

    def may_free_seats(self, seat: Seat) -> bool:
        """The opener may. While the opener is missing too, so may anyone."""
        openers = (s for s, chair in enumerate(self.chairs) if chair.opener and chair.holder)
        return not self.one_game and all(s == seat or self.presence.missing(s) for s in openers)

    def agreed(self, wish: Wish) -> bool:
        return not self.one_game and all(wish in c.wishes for c in self.chairs if c.holder)

    @property
    def _to_answer(self) -> Seat | None:
        """Whoever must move, or consent to a concession."""
        if self.result or not self.full:
            return None
        asked = self.concession
        return (
            self.game.rules.partner(asked.seat) if asked and not asked.declined else self.game.turn
        )

    def view(self, seat: Seat) -> LiveView:
        with self.lock:
            asked = self.concession
            return LiveView(
                self.match.view(seat),
                tuple(map(self.presence.occupant, range(len(self.chairs)))),
                frozenset(filter(self.agreed, Wish)),
                self.phrase,
                asked if asked and side_of(asked.seat) == side_of(seat) else None,
                self.match.waiting == seat,
                self.host == seat,
                self.next_seat,
                self.saved,
                self.result,
                self.may_free_seats(seat),
                self.chairs[seat].first_hand,
            )

    @contextmanager
    def change(self) -> Iterator[None]:
        """Holds the lock, and afterwards settles, stores and announces what was done."""
        with self.lock:
            before = self.game
            yield
            note_stand_ins(self.chairs, before, self.game)
            self._deal_in_newcomers()
            self._rematch_if_agreed()
            self.furthest_hand = max(self.furthest_hand, self.game.hand_number)
            if (before.seed, before.moves) != (self.game.seed, self.game.moves):
                self.phrase = self.concession = None
                self.presence.start_over(*range(len(self.chairs)))
            self._settle(before)
            self.presence.wait_for(self._to_answer)
            self.touched, self._kept_leavers = self.clock(), self.presence.leavers
            self.saved = self.keep(self)
            self.watchers.wake()

    def _settle(self, before: Game) -> None:
        """A result stands until the next game, whoever comes or goes."""
        if before.seed != self.game.seed:
            self.result = None
            note_stand_ins(self.chairs, before, self.game)  # One may have led already.
        elif self.result is None and self.game.winner is not None:
            self.result = result_of(self.game, self.chairs, (), contest=self.one_game)

    def seat_players(self, game: Game, *, paused: bool = False) -> None:
        bots = [player(chair.bot) if chair.bot and self.full else None for chair in self.chairs]
        # A bot waits for its partner's signal only where that keeps no other person waiting.
        self.match.waits = bots.count(None) == 1
        if game is not self.game or tuple(bots) != self.match.bots or paused:
            self.match.reseat(game, bots, paused=paused)

    def arrive(self, visitor: str, name: str = "", learner: str = "") -> Seat | None:
        """The visitor's own seat, or else a free one. Each arrival needs its `leave`."""
        with self.lock:
            seat = self.seat_of(visitor)
            seat = self.seat_for_newcomer if seat is None else seat
            if seat is None:
                return None
            with self.change():
                self.presence.reconvene()
                chair = self.chairs[seat]
                if not chair.reopened:
                    chair.bot = ""
                elif not chair.holder:
                    under_way = bool(self.game.view(seat).hand.moves)
                    chair.first_hand = max(chair.first_hand, self.game.hand_number + under_way)
                chair.holder, chair.learner = digest(visitor), learner
                named_by_the_class = self.one_game and chair.name
                if name and not named_by_the_class:
                    chair.name = self._told_apart(seat, name)
                chair.pages += 1
                self.seat_players(self.game)
            return seat

    def leave(self, visitor: str) -> None:
        with self.change():
            if (seat := self.seat_of(visitor)) is not None:
                chair = self.chairs[seat]
                chair.pages, chair.left_at = max(chair.pages - 1, 0), self.clock()
                if not chair.pages:
                    chair.wishes.discard(Wish.REMATCH)

    def rename(self, seat: Seat, name: str) -> None:
        with self.change():
            self.chairs[seat].name = self._told_apart(seat, name)

    def _told_apart(self, seat: Seat, name: str) -> str:
        others = (self.presence.occupant(s).name for s in range(len(self.chairs)) if s != seat)
        return told_apart(capitalised(name), others)

    def _deal_in_newcomers(self) -> None:
        for chair in self.chairs:
            due = self.game.hand_number >= chair.first_hand or self.game.winner is not None
            if chair.reopened and chair.pages and due:
                chair.reopened, chair.bot = False, ""
                self.seat_players(self.game)

    def _rematch_if_agreed(self) -> None:
        """Whoever is here has a say, even if a bot ended the last game for them."""
        asked = [chair for chair in self.chairs if chair.pages or not chair.bot]
        if asked and all(Wish.REMATCH in chair.wishes for chair in asked):
            self.deal_afresh()

    def deal_afresh(self) -> None:
        self.furthest_hand = 0
        for chair in self.chairs:
            chair.first_hand = 0
            chair.wishes.discard(Wish.REMATCH)
        self.seat_players(secret_game(self.game.rules))

    # What the referee or a teacher does.

    def adjourn(self) -> None:
        """Nobody can play for now, so no absence grows until someone is back at the table."""
        with self.lock:
            self.presence.adjourn()

    def keep_leavers(self) -> None:
        """Nothing happens as an absence grows, so nothing else would tell the file of it."""
        with self.lock:
            if self.presence.leavers != self._kept_leavers:
                self._kept_leavers = self.presence.leavers
                self.saved = self.keep(self)

    def stop(self, forfeiting: Collection[Seat] | None = None) -> Result:
        """End it where it stands. By default it is the leavers who forfeit."""
        with self.change():
            gone = self.presence.leavers if forfeiting is None else forfeiting
            if self.result is None:
                self.result = result_of(self.game, self.chairs, gone, contest=self.one_game)
            return self.result

    # In play. `number` counts the moves that the player had seen, so that none is played twice.

    def act(self, seat: Seat, action: Action | str, number: int) -> None:
        """A concession is only put to a partner who is a person."""
        with self.change():
            playing = self.full and not (self.result or self.chairs[seat].bot)
            if not playing or number != len(self.game.moves):
                return
            partner = self.game.rules.partner(seat)
            consulting = partner is not None and not self.chairs[partner].bot
            if consulting and self.game.apply(action, seat).moves[-1][1] is Say.CONCEDE:
                self.concession = Concession(seat)
            else:
                self.match.act(seat, action)

    def settle_concession(self, seat: Seat, number: int, *, agreed: bool) -> None:
        """The partner's answer. Whoever asked can only withdraw."""
        with self.change():
            asked = self.concession
            if not asked or asked.declined or number != len(self.game.moves):
                return
            if seat == asked.seat and not agreed:
                self.concession = None
            elif seat == self.game.rules.partner(asked.seat):
                if agreed:
                    self.match.act(asked.seat, Say.CONCEDE)
                else:
                    self.concession = asked._replace(declined=True)
                    self.presence.start_over(seat)

    def signal(self, seat: Seat, sign: str, hand_number: int) -> None:
        """One that comes too late for its hand is dropped: it would be about other cards."""
        with self.change():
            if self.full and not self.chairs[seat].bot and hand_number == self.game.hand_number:
                self.match.signal(seat, sign)

    def undo_sign(self, seat: Seat) -> None:
        """It needs nobody's leave, since no move is taken back with it."""
        with self.change():
            self.seat_players(without_fresh_gesture(self.game, seat, self.match.bots))

    def stop_waiting(self, seat: Seat) -> None:
        with self.change():
            if self.match.waiting == seat:
                self.match.stop_waiting()

    def carry_on(self) -> None:
        with self.change():
            if self.result is None:
                self.match.carry_on()

    def take_back(self, seat: Seat) -> None:
        with self.change():
            if self.agreed(Wish.TAKE_BACKS) and self.game.winner is None:  # The end shows all.
                first_hand = max(chair.first_hand for chair in self.chairs)
                with self.match.all_or_nothing():
                    self.match.take_back([seat])
                    if self.game.hand_number < first_hand:
                        raise TrucError("before_newcomer")

    def hand_to_bot(self, seat: Seat) -> None:
        with self.change():
            if not (self.full and self.presence.overdue(seat)):
                raise TrucError("not_away_long", seconds=FAIR_WAIT)
            partner = self.game.rules.partner(seat)
            self.chairs[seat].bot = STAND_IN if partner is None else PARTNER
            self.let_bot_play(seat)

    def let_bot_play(self, seat: Seat) -> None:
        """Within a change, once its chair names the bot."""
        self.seat_players(self.game)
        partner = self.game.rules.partner(seat)
        if partner is not None and self.concession == Concession(partner):
            self.match.act(partner, Say.CONCEDE)  # A bot agrees.

    def resume(self, seat: Seat) -> None:
        """Take a seat back from the bot that stood in."""
        with self.change():
            self.chairs[seat].bot = ""
            self.seat_players(self.game)
