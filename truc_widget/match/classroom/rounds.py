"""A class's tournament as it is played: its rounds, and their tables at the referee's."""

from random import Random

from ...engine import CATALAN, Rules, Seat, TrucError, side_of
from ...players import DEFAULT_OPPONENT
from ..live import LiveGame, Referee
from ..live.chairs import LiveChair
from ..live.presence import FAIR_WAIT
from ..result import Outcome, Result
from .pairing import BOT, Pairing
from .records import Pupil, Summons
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
        """One that was played to the end, since a stopped game has nothing to show there."""
        pairing = self.pairing_of(key)
        live = self._referee.find(pairing.table) if pairing else None
        return live if live and live.game.winner is not None else None

    def hand_over(self, key: str) -> list[LiveGame]:
        """The games with a result that this pupil has not been given yet, from any round."""
        with self._room.lock:
            owed = []
            for pairing in self._pairings_of(key):
                number, live = (
                    self._room.records.pupils[key].number,
                    self._referee.find(pairing.table),
                )
                if live and live.result and number not in pairing.handed_to:
                    pairing.handed_to.append(number)
                    owed.append(live)
                    self._room.soon()
            return owed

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
        room = self._room
        with room.order() as records:
            numbers = self._at_hand()
            if not numbers:
                raise TrucError("nobody_here")
            room.make_way()
            pairs = pair_off(numbers, records.rounds, Random())
            self._forget_handed_tables()
            records.rounds.append([self._seat(rules, pair) for pair in pairs])
            records.projected = "standings"
            records.summons = Summons(records.summons.number + 1, "round")

    def _at_hand(self) -> list[int]:
        """All who are here. A phone may just have gone to sleep, unless someone else has it."""
        room, pupils = self._room, self._room.records.pupils
        in_use = {pupil.browser for key, pupil in pupils.items() if room.here(key)}

        def asleep(pupil: Pupil) -> bool:
            return room.clock() - pupil.seen < FAIR_WAIT and pupil.browser not in in_use

        return [pupil.number for key, pupil in pupils.items() if room.here(key) or asleep(pupil)]

    def end(self) -> None:
        with self._room.order() as records:
            for pairing in records.playing:
                self._stop(pairing)

    def start_afresh(self) -> None:
        """The standings go. A game that a player has not been given yet still waits for them."""
        with self._room.order() as records:
            self.check_none_in_play()
            self._forget_handed_tables()
            records.owed = [each for each in records.pairings if self._referee.find(each.table)]
            records.rounds = []
            if records.projected == "standings":
                records.projected = "join"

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
        self._referee.forget(*(pairing.table for pairing in self._pairings_of(key)))

    def take_scores(self) -> None:
        for pairing in self._room.records.playing:
            self._follow(pairing)

    def _pairings_of(self, key: str) -> list[Pairing]:
        records = self._room.records
        if not (pupil := records.pupils.get(key)):
            return []
        return [pairing for pairing in records.pairings if pupil.number in pairing.players]

    def _forget_handed_tables(self) -> None:
        """The others wait for a player whose phone was off."""
        for pairing in self._room.records.pairings:
            all_have_it = {*pairing.players} <= {BOT, *pairing.handed_to}
            if all_have_it and self._referee.find(pairing.table):
                self._referee.forget(pairing.table)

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
