"""One game of a round, as a class keeps it."""

from dataclasses import dataclass, field
from typing import Any

from ..result import Result

BOT = 0  # In place of a pupil's number.


@dataclass
class Pairing:
    table: str  # The live game's key.
    players: list[int]  # By seat.
    score: list[int] = field(default_factory=lambda: [0, 0])  # So far.
    result: Result | None = None
    handed_to: list[int] = field(default_factory=list)  # Players who have it among their games.

    @property
    def over(self) -> bool:
        return self.result is not None

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Pairing":
        result, (one, two) = stored.get("result"), stored["score"]
        if stored.get("over"):  # Version 1 knew no forfeits, and every score made a margin.
            result = {"winner": stored["winner"], "score": [one, two], "margin": one - two}
            result |= {"forfeits": [], "void": False}
        result, handed_to = result and Result.read(result), stored.get("handed_to", [])
        return cls(stored["table"], stored["players"], [one, two], result, handed_to)
