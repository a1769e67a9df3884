"""A class's votes, from the question to the coach's verdict."""

from collections.abc import Container

from .records import Summons, Vote
from .room import Room


class Votes:
    """A part of a classroom, whose lock and records it uses. `key` is a row's, in its pupils."""

    def __init__(self, room: Room) -> None:
        self._room = room

    def start(self, position: str) -> None:
        with self._room.order() as records:
            self._room.make_way()
            records.summons = Summons(records.summons.number + 1, "vote")
            records.vote, records.projected = Vote(records.summons.number, position), "vote"

    def answer(self, key: str, number: int, move: str) -> None:
        room = self._room
        with room.lock:
            vote = room.records.vote
            if vote and (vote.number, vote.stage) == (number, "open"):
                if key in room.records.pupils:
                    vote.answers[key] = move
                room.soon()

    def show_tally(self, sound: Container[str]) -> None:
        """The answers are final, so they count now, however the vote may end."""
        with self._room.order() as records:
            vote = records.vote
            if vote and vote.stage != "verdict" and not vote.counted:
                vote.stage, vote.counted, records.projected = "tally", True, "vote"
                for key, move in vote.answers.items():
                    records.pupils[key].votes += 1
                    records.pupils[key].sound_votes += move in sound

    def show_verdict(self) -> None:
        with self._room.order() as records:
            if records.vote and records.vote.stage == "tally":
                records.vote.stage, records.projected = "verdict", "vote"

    def end(self) -> None:
        with self._room.order() as records:
            records.vote, records.projected = None, "standings" if records.rounds else "join"

    # For the classroom, with its lock held.

    def withdraw(self, key: str) -> None:
        if vote := self._room.records.vote:
            vote.answers.pop(key, None)
