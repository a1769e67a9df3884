"""What points are worth at this score, as a rough chance to win the game.

Only + - * / and square roots are used, which give the same bits on every platform.
"""

from math import sqrt
from typing import NamedTuple

from ...engine import View


class Worth(NamedTuple):
    ours: int  # Points to go.
    theirs: int
    spread: int  # Grows with what a hand usually pays.
    owed: int = 0  # An envit that is paid first,
    envit_chance: float = 0.0  # and the chance that it is ours.

    @staticmethod
    def at(view: View) -> "Worth":
        rules = view.rules
        return Worth(*view.points_to_go, 2 * rules.stakes[:2][-1] + 2 * bool(rules.customs.envit))

    def after(self, points: int) -> float:
        """Once this side has won so many points, or lost them if they are negative."""
        won = self._chance(self.ours - self.owed, self.theirs, points)
        lost = self._chance(self.ours, self.theirs - self.owed, points)
        return lost + self.envit_chance * (won - lost)

    def playing(self, points: int, chance: float) -> float:
        return chance * self.after(points) + (1 - chance) * self.after(-points)

    def break_even(self, stake: int, asked: int) -> float:
        """The chance from which playing for `asked` is better than paying `stake`."""
        lost = self.after(-asked)
        swing = self.after(asked) - lost
        return (self.after(-stake) - lost) / swing if swing else 0.0

    def _chance(self, ours: int, theirs: int, points: int) -> float:
        if min(ours, theirs) > 0:
            ours, theirs = ours - max(points, 0), theirs + min(points, 0)
        if min(ours, theirs) <= 0:
            return float(ours <= 0)
        lead = theirs - ours
        return 0.5 + 0.5 * lead / sqrt(self.spread * (ours + theirs) + lead * lead)
