"""A class's tournament as it is played: its rounds, and their tables at the referee's."""

from random import Random

from ...engine import CATALAN, Rules, Seat, TrucError, side_of
from ...players import DEFAULT_OPPONENT
from ..live import LiveGame, Referee
from ..live.chairs import LiveChair
from ..live.presence import FAIR_WAIT
from ..result import Outcome, Result
from .pairing import BOT, Pairing
from .records import Summons
from .room import Room
from .tournament import pair_off


class Rounds:
    """A part of a classroom, whose lock and records it uses.

    `key` is a row's, in the records' pupils. It is also the holder of that pupil's chair.
    """

    def __init__(self, room: Room, referee: Referee) -> None:
        self._room, self._referee = room, referee

    def pairing_of(self, key: str) -> Pairing | None:
        """In the last round."""
        with self._room.lock:
            records = self._room.records
            pupil, last = records.pupils.get(key), records.last_round
            return next((each for each in last if pupil and pupil.number in each.players), None)

    def table_of(self, key: str) -> LiveGame | None:
        """The tournament game that this pupil has yet to finish."""
        pairing = self.pairing_of(key)
        live = self._referee.find(pairing.table) if pairing and not pairing.over else None
        return live if live and not live.result else None

    def finished_table_of(self, key: str) -> LiveGame | None:
        pairing = self.pairing_of(key)
        live = self._referee.find(pairing.table) if pairing else None
        return live if live and live.result else None

    def seat_of(self, key: str) -> Seat:
        """For a pupil who has a pairing."""
        with self._room.lock:
            pairing = self.pairing_of(key)
            assert pairing is not None
            return pairing.players.index(self._room.records.pupils[key].number)

    def outcome_of(self, key: str) -> Outcome | None:
        """In the last round, once their game is over."""
        with self._room.lock:
            if not (pairing := self.pairing_of(key)):
                return None
            self._follow(pairing)
            return pairing.result.outcome(side_of(self.seat_of(key))) if pairing.result else None

    def join(self, key: str) -> None:
        """Someone who missed the pairings plays the bot."""
        room = self._room
        with room.lock:
            pupil, playing = room.records.pupils.get(key), room.records.playing
            if pupil and playing and not self.pairing_of(key):
                beside = self._referee.find(playing[0].table)
                rules = beside.game.rules if beside else CATALAN
                room.records.rounds[-1].append(self._seat(rules, [pupil.number, BOT]))
                room.soon()
                room.pages.wake()  # Their other tabs must close the coach.

    def start(self, rules: Rules) -> None:
        """For all who are here, or were a moment ago: a phone may be asleep."""
        room = self._room
        with room.order() as records:
            numbers = [
                pupil.number
                for key, pupil in records.pupils.items()
                if room.here(key) or room.clock() - pupil.seen < FAIR_WAIT
            ]
            if not numbers:
                raise TrucError("nobody_here")
            room.make_way()
            pairs = pair_off(numbers, records.rounds, Random())
            self._referee.forget(*(pairing.table for pairing in records.last_round))
            records.rounds.append([self._seat(rules, pair) for pair in pairs])
            records.projected = "standings"
            records.summons = Summons(records.summons.number + 1, "round")

    def end(self) -> None:
        with self._room.order() as records:
            self.take_scores()
            unfinished = records.playing
            for pairing in unfinished:
                self._stop(pairing)
            self._referee.forget(*(pairing.table for pairing in unfinished))

    # For the classroom, with its lock held.

    def resume(self) -> None:
        """Follow the tables of records that have just been read or opened."""
        for pairing in self._room.records.last_round:
            if live := self._referee.find(pairing.table):
                live.watchers.remove(self._room.soon)
                live.watchers.add(self._room.soon)
                for chair, number in zip(live.chairs, pairing.players, strict=True):
                    chair.holder = self._room.key_of(number)  # In format 1, a browser held it.
        self.take_scores()

    def adjourn(self) -> None:
        """Before the class makes way for another, which makes nobody a leaver."""
        self.take_scores()
        for pairing in self._room.records.playing:
            if live := self._referee.find(pairing.table):
                live.adjourn()

    def check_none_in_play(self) -> None:
        self.take_scores()
        if self._room.records.playing:
            raise TrucError("round_in_play")

    def rename(self, key: str, name: str) -> None:
        if live := self.table_of(key):
            live.rename(self.seat_of(key), name)

    def withdraw(self, key: str) -> None:
        """Before a row goes. A game in play goes to the opponent."""
        if pairing := self.pairing_of(key):
            self._stop(pairing, forfeiting=[self.seat_of(key)])
            self._referee.forget(pairing.table)

    def take_scores(self) -> None:
        for pairing in self._room.records.playing:
            self._follow(pairing)

    def _follow(self, pairing: Pairing) -> None:
        if pairing.over:
            return
        if live := self._referee.find(pairing.table):
            with live.lock:
                pairing.score, pairing.result = list(live.game.score), live.result
                live.keep_leavers()
        else:
            pairing.result = Result(None, (pairing.score[0], pairing.score[1]), void=True)

    def _stop(self, pairing: Pairing, forfeiting: list[Seat] | None = None) -> None:
        if live := self._referee.find(pairing.table):
            live.stop(forfeiting)
        self._follow(pairing)

    def _seat(self, rules: Rules, players: list[int]) -> Pairing:
        room = self._room
        chairs = [
            LiveChair(key, room.records.pupils[key].name)
            if key
            else LiveChair(bot=DEFAULT_OPPONENT)
            for key in map(room.key_of, players)
        ]
        live = self._referee.pair(rules, chairs)
        live.watchers.add(room.soon)
        return Pairing(live.key, players)
