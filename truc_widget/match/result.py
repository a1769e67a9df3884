"""How a live game came out. Every screen and file reads this, and none works it out again."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from ..engine import SIDES, Game, InvalidText, Score, Side, other

Outcome = Literal["won", "lost", "drawn", "won_by_forfeit", "forfeited", "void"]


@dataclass(frozen=True)
class Result:
    """With no `winner` it is a draw, unless both sides forfeited or it is `void`."""

    winner: Side | None
    score: Score  # As the table showed it, whoever made it.
    margin: int = 0  # What the standings give side 0, and take from side 1.
    forfeits: tuple[Side, ...] = ()
    void: bool = False  # Its table was lost, so it counts for nothing.

    @classmethod
    def of(cls, game: Game, forfeits: Collection[Side], *, bot_played: bool = False) -> "Result":
        """A game that was stopped goes to whoever is ahead. A forfeit or a bot gives no margin."""
        one, two = game.score
        if forfeits:
            stayed = [side for side in SIDES if side not in forfeits]
            return cls(stayed[0] if stayed else None, (one, two), 0, tuple(sorted(forfeits)))
        ahead = None if one == two else SIDES[two > one]
        winner = ahead if game.winner is None else game.winner
        return cls(winner, (one, two), 0 if bot_played else one - two)

    @classmethod
    def read(cls, stored: Any) -> "Result":
        """From what `asdict` made of one, which may have been changed since."""
        match stored:
            case {
                "winner": None | 0 | 1 as winner,
                "score": [int(one), int(two)],
                "margin": int(margin),
                "forfeits": [] | [0] | [1] | [0, 1] as forfeits,
                "void": bool(void),
            } if winner not in forfeits:
                side = None if winner is None else SIDES[winner]
                return cls(side, (one, two), margin, tuple(SIDES[s] for s in forfeits), void)
        raise InvalidText("stored_damaged")

    def outcome(self, side: Side) -> Outcome:
        if self.void:
            return "void"
        if side in self.forfeits:
            return "forfeited"
        if other(side) in self.forfeits:
            return "won_by_forfeit"
        if self.winner is None:
            return "drawn"
        return "won" if self.winner == side else "lost"

    def margin_of(self, side: Side) -> int:
        return -self.margin if side else self.margin
