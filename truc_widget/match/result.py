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
    stand_in_moves: tuple[int, ...] = ()  # Places in the game's moves. Nobody is judged by them.

    @classmethod
    def of(
        cls,
        game: Game,
        forfeits: Collection[Side],
        stand_in_moves: Collection[int] = (),
        *,
        lead: int = 0,
    ) -> "Result":
        """A game that was stopped goes to whoever is ahead.

        `lead` is side 0's, in the hands that no bot played. Only the winner can gain by it.
        """
        one, two = game.score
        if forfeits:
            winner = next((side for side in SIDES if side not in forfeits), None)
        elif game.winner is not None:
            winner = game.winner
        else:
            winner = _leader(one - two)
        margin = lead if _leader(lead) == winner else 0
        moves = tuple(sorted(stand_in_moves))
        return cls(winner, (one, two), margin, tuple(sorted(forfeits)), stand_in_moves=moves)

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
                sides, moves = tuple(SIDES[s] for s in forfeits), stored.get("stand_in_moves", ())
                if isinstance(moves, list | tuple) and all(type(move) is int for move in moves):
                    return cls(side, (one, two), margin, sides, void, tuple(moves))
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


def _leader(lead: int) -> Side | None:
    if lead > 0:
        return SIDES[0]
    return SIDES[1] if lead < 0 else None
