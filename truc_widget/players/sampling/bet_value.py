"""What a bet's endings are worth at this score, as a rough chance to win the game.

Only + - * / and square roots are used, which give the same bits on every platform.
"""

from math import sqrt
from typing import NamedTuple

from ...engine import Say, View, side_of
from ...engine.endings import Ending, endings


class BetValue(NamedTuple):
    """Of the words that may be said about one bet: the envit, or else the hand."""

    view: View
    envit: bool
    other_chance: float  # To win the other bet, which may end the game before this one counts.

    def playing(self, chance: float, *says: Say) -> float:
        """Once these are said, with this chance to win the bet."""
        return chance * self._after(says, won=True) + (1 - chance) * self._after(says, won=False)

    def calling(self, chance: float, call: Say) -> float:
        """Opponents who would win accept, and so do half of those who would lose."""
        accepted, refused = (call, Say.ACCEPT), (call, Say.FOLD)
        winning = (self._after(accepted, won=True) + self._after(refused, won=True)) / 2
        return chance * winning + (1 - chance) * self._after(accepted, won=False)

    def break_even(self) -> float:
        """The chance from which to accept is better than to refuse."""
        lost = self._after((Say.ACCEPT,), won=False)
        swing = self._after((Say.ACCEPT,), won=True) - lost
        return (self._after((Say.FOLD,), won=False) - lost) / swing if swing else 0.0

    def _after(self, says: tuple[Say, ...], *, won: bool) -> float:
        waiting = self.view.hand.truc_question if self.envit else None
        if waiting is None:
            return self._mean(says, won=won)
        choose = max if side_of(waiting.asked_of[0]) == self.view.side else min
        return choose(self._mean((*says, answer), won=won) for answer in (Say.ACCEPT, Say.FOLD))

    def _mean(self, says: tuple[Say, ...], *, won: bool) -> float:
        ends = endings(self.view, *says)
        other_won, other_lost = ends.where(count=won) if self.envit else ends.where(tricks=won)
        low = self._game_chance(other_lost)
        return low + self.other_chance * (self._game_chance(other_won) - low)

    def _game_chance(self, ending: Ending) -> float:
        if ending.won or ending.lost:
            return float(ending.won)
        rules, lead = self.view.rules, ending.theirs - ending.ours
        called = rules.stakes[1 if rules.calls else 0]
        spread = 2 * called + (2 if rules.customs.envit else 0)  # What a hand may pay.
        return 0.5 + 0.5 * lead / sqrt(spread * (ending.ours + ending.theirs) + lead * lead)
