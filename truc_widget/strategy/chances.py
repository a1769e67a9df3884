"""The chance to win at each score, and where a solution's files are. It needs no numpy."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..engine import CATALAN, InvalidSetup, Rules, Score, TrucError
from ..engine.lazy import lazy
from ..engine.opening import checked_score
from ..engine.rules import RULE_SETS, checked_rules
from .payoffs import Payoffs

FORMAT = 1
TABLES = Path(__file__).parent / "tables"
# Called before a table is read. The static site, which starts with none, downloads it here.
fetch_table: Callable[[Path], None] | None = None


class DamagedTable(TrucError):
    """A file of the solution is missing, damaged or of another version."""


class TableAway(TrucError):
    """`fetch_table` could not download it. Whatever can go on without the coach should."""


def fetched(path: Path) -> Path:
    """A file in one of the folders of `TABLES`, ready to be read. Only JSON is always there."""
    if fetch_table:
        fetch_table(path)
    return path


@dataclass(frozen=True)
class Solution:
    """A folder with the scores' tables, and `chances.json`."""

    rules: Rules
    folder: Path

    @property
    def chances_path(self) -> Path:
        return self.folder / "chances.json"

    def table_path(self, score: Score) -> Path:
        return self.folder / "{:02}-{:02}.xz".format(*score)

    @property
    def label(self) -> dict[str, object]:
        """What each of its files must say about itself."""
        return {"format": FORMAT, "rules": self.rules.id}

    @property
    def chances(self) -> list[list[float]]:
        """Mà's chance to win before the deal, by mà's points and then the dealer's."""
        return self._summary[0]

    def table_for(self, score: Score) -> Score:
        """The score whose table serves: its own, or one where the payoffs are nearly the same."""
        return self._summary[1].get(score, score)

    @lazy
    def _summary(self) -> tuple[list[list[float]], dict[Score, Score]]:
        try:
            stored = json.loads(self.chances_path.read_bytes())
            scores = range(self.rules.target)
            rows = [[float(stored["chances"][ma][dealer]) for dealer in scores] for ma in scores]
            sound = stored.items() >= self.label.items() and all(0 < c < 1 for r in rows for c in r)
            shared = {(a, b): (scores[c], scores[d]) for a, b, c, d in stored.get("shared", ())}
        except (OSError, ValueError, LookupError, TypeError) as problem:
            raise DamagedTable("damaged_table", path=self.chances_path) from problem
        if not sound:
            raise DamagedTable("damaged_table", path=self.chances_path)
        return rows, shared

    def payoffs(self, score: Score) -> Payoffs:
        return Payoffs.at(score, self.rules, lambda ma, dealer: self.chances[ma][dealer])


SOLUTIONS = {
    RULE_SETS[name]: Solution(RULE_SETS[name], TABLES / name)
    for name in (CATALAN.id, "put", "trut-2")
}
SHIPPED = SOLUTIONS[CATALAN]


def is_solved(rules: Rules) -> bool:
    """Whether its solution is shipped. El Mestre also plays some games that have none."""
    return rules in SOLUTIONS


def solution_for(rules: Rules) -> Solution:
    if not is_solved(rules):
        raise InvalidSetup("not_solved", text=rules.id)
    return SOLUTIONS[rules]


def win_chance(ma_points: int, dealer_points: int, *, rules: Rules | str = CATALAN) -> float:
    """Mà's chance to win the game, before the deal, under best play."""
    solution = solution_for(checked_rules(rules))
    ma, dealer = checked_score((ma_points, dealer_points), solution.rules)
    return solution.chances[ma][dealer]
