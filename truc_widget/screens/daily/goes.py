"""The current learner's first go at each day's hand, kept in their browser."""

import json
import time
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ...engine import Game, InvalidText, TrucError
from ...teaching.daily.hands import hand_of, is_over
from ...teaching.stored import damaged_field, read_stored, whole
from ..saved.belongings import Belongings
from ..saved.learners import Learners

KIND, FORMAT = "truc-daily", 1
MOST_GOES = 100


class Go(NamedTuple):
    time: int  # Of its first move.
    moves: list[str]  # Both players'.

    @classmethod
    def from_text(cls, text: str) -> "Go":
        stored = read_stored(text, KIND, FORMAT)
        begun, moves = whole(stored.get("time")), stored.get("moves")
        if begun is None:
            raise damaged_field(stored, "time")
        if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
            raise damaged_field(stored, "moves")
        return cls(begun, moves)

    def to_text(self) -> str:
        return json.dumps({"kind": KIND, "format": FORMAT, **self._asdict()})

    def played_on(self, game: Game) -> Game:
        for move in self.moves:
            if is_over(game):
                raise InvalidText("stored_damaged")
            try:
                game = game.apply(move)
            except TrucError:
                raise InvalidText("stored_damaged") from None
        return game


class FirstGoes:
    """It reads storage afresh each time, since another tab may have played meanwhile."""

    def __init__(self, learners: Learners) -> None:
        self._belongings = Belongings(learners, "daily")

    @property
    def any(self) -> bool:
        return bool(self._belongings.names())

    def game(self, day: date) -> Game:
        """As far as it has got. What cannot be read is refused, and so never written over."""
        go = self._go(day.isoformat())
        return go.played_on(hand_of(day)) if go else hand_of(day)

    def note(self, day: date, game: Game) -> None:
        name = day.isoformat()
        before, moves = self._go(name), [str(action) for _, action in game.moves]
        if before is None:
            self._make_room()
        self._belongings.put(name, Go(before.time if before else int(time.time()), moves).to_text())

    def _go(self, name: str) -> Go | None:
        """Of two learners who were joined, the one who played first."""
        return min(map(Go.from_text, self._belongings.each(name)), default=None)

    def _make_room(self) -> None:
        goes = []
        for name in self._belongings.names():
            with suppress(TrucError):
                if go := self._go(name):
                    goes.append((go.time, name))
        for _, name in sorted(goes, reverse=True)[MOST_GOES - 1 :]:
            self._belongings.drop(name)
