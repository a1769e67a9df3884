"""One live game: who holds each seat, who is there, and what they have agreed."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from hashlib import sha256
from threading import RLock

from ...engine import Action, Game, Rules, Say, Seat, TrucError, side_of
from ...engine.events import Dealt, LastPoint
from ...players import PARTNER, player
from ...players.signalling import without_fresh_gesture
from ...words.names import told_apart
from ..clock import steady_time
from ..match import Match
from ..result import Result
from ..watchers import Watchers
from .chairs import STAND_IN, Concession, LiveChair, LiveView, Occupant, Utterance, Wish, seat_bots
from .outcome import note_stand_ins, result_of

FAIR_WAIT = 60  # Seconds away, after which the others may hand a seat to a bot.
PHRASES = ("hello", "well_played", "bluffing", "thinking", "oops", "thanks")
TALK_EVERY = 3  # Seconds.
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
        self._adjourned_at: float | None = None
        self._kept_leavers: list[Seat] = []  # As of the last `keep`.
        self.phrase: Utterance | None = None
        self.concession: Concession | None = None
        self.kept_seat: Seat = 0  # For the next to come, while it is free.
        self.lock = RLock()
        self.keep: Callable[[LiveGame], bool] = lambda _: True
        self.saved = True  # Whether the last `keep` succeeded.
        self.watchers = Watchers()
        for chair in chairs:
            chair.left_at = self.touched
        self.match = Match(game, [None] * len(chairs))
        just_dealt = isinstance(game.events[-1], Dealt | LastPoint) and game.hand_number > 0
        self._seat_players(game, paused=just_dealt)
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
    def host(self) -> Seat | None:
        """Who arranges the seats: the opener, or the next who is here. None once they are full."""
        here = (seat for seat, chair in enumerate(self.chairs) if chair.pages)
        return None if self.full else next(here, None)

    def seat_of(self, visitor: str) -> Seat | None:
        holder = digest(visitor)
        return next((s for s, chair in enumerate(self.chairs) if chair.holder == holder), None)

    def agreed(self, wish: Wish) -> bool:
        return not self.one_game and all(wish in c.wishes for c in self.chairs if c.holder)

    def away_for(self, seat: Seat) -> float | None:
        """Seconds, or None if its holder is here or a bot is playing for them."""
        chair = self.chairs[seat]
        if chair.pages or chair.bot or chair.free:
            return None
        return max((self._adjourned_at or self.clock()) - chair.left_at, 0)

    @property
    def leavers(self) -> list[Seat]:
        """Those who have been away for a fair wait."""
        seats = range(len(self.chairs))
        return [seat for seat in seats if (self.away_for(seat) or 0) >= FAIR_WAIT]

    def view(self, seat: Seat) -> LiveView:
        with self.lock:
            asked = self.concession
            return LiveView(
                self.match.view(seat),
                tuple(map(self._occupant, range(len(self.chairs)))),
                frozenset(filter(self.agreed, Wish)),
                self.phrase,
                asked if asked and side_of(asked.seat) == side_of(seat) else None,
                self.match.waiting == seat,
                self.host == seat,
                self.next_seat,
                self.saved,
                self.result,
            )

    def _occupant(self, seat: Seat) -> Occupant:
        chair, away = self.chairs[seat], self.away_for(seat)
        return Occupant(
            chair.name if chair.holder else chair.bot,
            bool(chair.holder),
            bool(chair.bot),
            frozenset(chair.wishes),
            away is not None,
            (away or 0) >= FAIR_WAIT,
        )

    @contextmanager
    def _change(self) -> Iterator[None]:
        with self.lock:
            before = self.game
            yield
            if (before.seed, before.moves) != (self.game.seed, self.game.moves):
                self.phrase = self.concession = None
            self._settle(before)
            self.touched, self._kept_leavers = self.clock(), self.leavers
            self.saved = self.keep(self)
            self.watchers.wake()

    def _settle(self, before: Game) -> None:
        """A result stands until the next game, whoever comes or goes."""
        if before.seed != self.game.seed:
            self.result = None
            for chair in self.chairs:
                chair.bot_hand, chair.bot_scored = None, False
        elif self.result is None:
            note_stand_ins(self.chairs, before, self.game)
            if self.game.winner is not None:
                self.result = result_of(self.game, self.chairs, (), contest=self.one_game)

    def _seat_players(self, game: Game, *, paused: bool = False) -> None:
        bots = [player(chair.bot) if chair.bot and self.full else None for chair in self.chairs]
        # A bot waits for its partner's signal only where that keeps no other person waiting.
        self.match.waits = bots.count(None) == 1
        if game is not self.game or tuple(bots) != self.match.bots or paused:
            self.match.reseat(game, bots, paused=paused)

    def arrive(self, visitor: str, name: str = "") -> Seat | None:
        """The visitor's own seat, or else a free one. Each arrival needs its `leave`."""
        with self.lock:
            seat = self.seat_of(visitor)
            seat = self.next_seat if seat is None else seat
            if seat is None:
                return None
            with self._change():
                self._reconvene()
                chair = self.chairs[seat]
                chair.holder, chair.bot = digest(visitor), ""
                chair.name = chair.name or self._told_apart(seat, name)
                chair.pages += 1
                self._seat_players(self.game)
            return seat

    def leave(self, visitor: str) -> None:
        with self._change():
            if (seat := self.seat_of(visitor)) is not None:
                self.chairs[seat].pages -= 1
                self.chairs[seat].left_at = self.clock()

    # What the referee or a teacher does.

    def adjourn(self) -> None:
        """Nobody can play for now, so no absence grows until someone is back at the table."""
        with self.lock:
            self._adjourned_at = self._adjourned_at or self.clock()

    def _reconvene(self) -> None:
        for seat, chair in enumerate(self.chairs):
            if (away := self.away_for(seat)) is not None:
                chair.left_at = self.clock() - away
        self._adjourned_at = None

    def keep_leavers(self) -> None:
        """Nothing happens as an absence grows, so nothing else would tell the file of it."""
        with self.lock:
            if self.leavers != self._kept_leavers:
                self._kept_leavers = self.leavers
                self.saved = self.keep(self)

    def stop(self, forfeiting: Collection[Seat] | None = None) -> Result:
        """End it where it stands. By default it is the leavers who forfeit."""
        with self._change():
            gone = self.leavers if forfeiting is None else forfeiting
            if self.result is None:
                self.result = result_of(self.game, self.chairs, gone, contest=self.one_game)
            return self.result

    # Before the game.

    def choose_rules(self, seat: Seat, rules: Rules) -> None:
        with self._change():
            if not self.view(seat).may_choose_game:
                raise TrucError("game_settled")
            self.chairs = [self.chairs[seat], *(LiveChair() for _ in range(rules.seats - 1))]
            self.kept_seat = 0
            self._seat_players(secret_game(rules))

    def keep_seat(self, seat: Seat, kept: Seat) -> None:
        with self._arranging(seat):
            self.kept_seat = kept

    def swap(self, seat: Seat, one: Seat, another: Seat) -> None:
        """Nobody has seen a card yet, so the deal stands."""
        with self._arranging(seat):
            self.chairs[one], self.chairs[another] = self.chairs[another], self.chairs[one]

    def fill_with_bots(self, seat: Seat) -> None:
        with self._arranging(seat):
            seat_bots(self.chairs, self.game.rules)
            self._seat_players(self.game)

    @contextmanager
    def _arranging(self, seat: Seat) -> Iterator[None]:
        with self._change():
            if seat != self.host:
                raise TrucError("seats_settled" if self.full else "not_host")
            yield

    # In play. `number` counts the moves that the player had seen, so that none is played twice.

    def act(self, seat: Seat, action: Action | str, number: int) -> None:
        """A concession is only put to a partner who is a person."""
        with self._change():
            if self.result or not self.full or number != len(self.game.moves):
                return
            partner = self.game.rules.partner(seat)
            consulting = partner is not None and not self.chairs[partner].bot
            if consulting and self.game.apply(action, seat).moves[-1][1] is Say.CONCEDE:
                self.concession = Concession(seat)
            else:
                self.match.act(seat, action)

    def settle_concession(self, seat: Seat, number: int, *, agreed: bool) -> None:
        """The partner's answer. Whoever asked can only withdraw."""
        with self._change():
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

    def signal(self, seat: Seat, sign: str, hand_number: int) -> None:
        """One that comes too late for its hand is dropped: it would be about other cards."""
        with self._change():
            if self.full and hand_number == self.game.hand_number:
                self.match.signal(seat, sign)

    def undo_sign(self, seat: Seat) -> None:
        """It needs nobody's leave, since no move is taken back with it."""
        with self._change():
            self._seat_players(without_fresh_gesture(self.game, seat, self.match.bots))

    def stop_waiting(self, seat: Seat) -> None:
        with self._change():
            if self.match.waiting == seat:
                self.match.stop_waiting()

    def carry_on(self) -> None:
        with self._change():
            if self.result is None:
                self.match.carry_on()

    def take_back(self, seat: Seat) -> None:
        with self._change():
            if self.agreed(Wish.TAKE_BACKS) and self.game.winner is None:  # The end shows all.
                self.match.take_back([seat])

    # Between the people.

    def rename(self, seat: Seat, name: str) -> None:
        with self._change():
            self.chairs[seat].name = self._told_apart(seat, name)

    def _told_apart(self, seat: Seat, name: str) -> str:
        others = (place for place in range(len(self.chairs)) if place != seat)
        return told_apart(name, (self._occupant(place).name for place in others))

    def wish(self, seat: Seat, wish: Wish, *, wanted: bool) -> None:
        with self._change():
            if wish is Wish.REMATCH and self.game.winner is None:
                return
            if wanted:
                self.chairs[seat].wishes.add(wish)
            else:
                self.chairs[seat].wishes.discard(wish)
            self._rematch_if_agreed()

    def _rematch_if_agreed(self) -> None:
        wanting = [Wish.REMATCH in chair.wishes for chair in self.chairs if not chair.bot]
        if wanting and all(wanting) and not self.one_game:
            for chair in self.chairs:
                chair.wishes.discard(Wish.REMATCH)
            self._seat_players(secret_game(self.game.rules))

    def say(self, seat: Seat, key: str) -> None:
        """It is heard until the next move."""
        with self.lock:
            chair = self.chairs[seat]
            if key in PHRASES and self.clock() - chair.spoke_at >= TALK_EVERY:
                with self._change():
                    chair.spoke_at, self.phrase = self.clock(), Utterance(seat, key)

    def hand_to_bot(self, seat: Seat) -> None:
        with self._change():
            if not self.full or (self.away_for(seat) or 0) < FAIR_WAIT:
                raise TrucError("not_away_long", seconds=FAIR_WAIT)
            partner = self.game.rules.partner(seat)
            self.chairs[seat].bot = STAND_IN if partner is None else PARTNER
            self._seat_players(self.game)
            if partner is not None and self.concession == Concession(partner):
                self.match.act(partner, Say.CONCEDE)  # A bot agrees.
            self._rematch_if_agreed()
