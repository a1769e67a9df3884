"""The grades of saved games. Each is stored under its game's id, and so has the same learner."""

import time
from collections import Counter
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from ...engine import Rules, TrucError
from ...players import PLAYERS
from ...teaching.adviser import adviser_for
from ...teaching.review.memory import FORMAT, Comeback, GradedGame, read_graded
from .game import SavedGame
from .games import GRADES_PREFIX, SavedGames

if TYPE_CHECKING:
    from ...teaching.review.analysis import Grader

LATEST = 30  # Of each game. Older ones are not worth the wait of grading them.
_PATIENCE = 0.2  # Seconds, after which no further part of a game is begun.


class Counted(NamedTuple):
    name: str
    saved: SavedGame
    graded: GradedGame | None
    outdated: GradedGame | None = None  # By an earlier release's rule.


def _can_be_graded(saved: SavedGame) -> bool:
    no_house_rules = saved.rules == saved.rule_set.id
    return no_house_rules and adviser_for(saved.rule_set).grades


class Gradebook:
    """For the games by one set of `rules`, or for all. Habits of different games never mix."""

    def __init__(self, games: SavedGames, rules: Rules | None = None) -> None:
        self._browser, self.games, self.rules = games.browser, games, rules
        self._begun: dict[tuple[str, int], Grader] = {}  # By a game's name and check.

    def of(self, rules: Rules | None) -> "Gradebook":
        return Gradebook(self.games, rules)

    def rule_sets(self) -> list[Rules]:
        """Those of the games that count, the last played first."""
        return list(dict.fromkeys(game.saved.rule_set for game in self.counted()))

    def day(self, moment: float | None = None) -> int:
        """On the learner's own calendar. By default, today."""
        moment = time.time() if moment is None else moment
        return datetime.fromtimestamp(moment, self._browser.zone).toordinal()

    def counted(self) -> list[Counted]:
        """The learner's finished games against a built-in player, newest first.

        In a typed game, or one between two people, nothing says which side was theirs.
        """
        found = []
        for name, saved in self.games.own().items():
            if not (saved.over and saved.opponent in PLAYERS and _can_be_graded(saved)):
                continue
            if self.rules not in (None, saved.rule_set):
                continue
            if self.games.owner(saved) != self.games.learners.current:
                continue  # Anyone may play an unowned game, but it tells of nobody's habits.
            try:
                graded = read_graded(self._browser.stored.get(GRADES_PREFIX + name, ""))
            except TrucError as problem:
                if problem.cause == "stored_newer":
                    continue
                graded = None  # It can be worked out again.
            if graded is None or graded.check != saved.check:
                found.append(Counted(name, saved, None))
            elif graded.format < FORMAT:
                found.append(Counted(name, saved, None, outdated=graded))
            else:
                found.append(Counted(name, saved, graded))
        return found

    def waiting(self) -> list[Counted]:
        """The latest games without grades, and any older one whose puzzles would be lost."""
        found, seen = [], Counter[str]()
        for game in self.counted():
            seen[game.saved.rules] += 1
            recent = seen[game.saved.rules] <= LATEST
            if game.graded is None and (recent or (game.outdated and game.outdated.puzzles)):
                found.append(game)
        return found

    def catch_up(self) -> None:
        """Grade the newest games that wait: one part, and more while that is quick."""
        until = time.monotonic() + _PATIENCE
        for game in self.waiting():
            done = False
            while not done:
                done = self._grade_part_of(game)
                if time.monotonic() > until:
                    return

    def _grade_part_of(self, game: Counted) -> bool:
        """Returns whether that was the last, and then stores the grades."""
        from ...teaching.review.analysis import Grader, graded_game  # It needs numpy.

        saved, key = game.saved, (game.name, game.saved.check)
        grader = self._begun.pop(key, None) or Grader(saved.game, saved.seat)
        grader.go_on()
        if not grader.done:
            self._begun[key] = grader
            return False
        day = self.day(saved.time)
        graded = graded_game(grader.decisions, check=saved.check, day=day, before=game.outdated)
        self._browser.write(GRADES_PREFIX + game.name, graded.to_text())
        return True

    def puzzles(self) -> list[tuple[Counted, Comeback]]:
        """The soonest first."""
        found = [(g, puzzle) for g in self.counted() if g.graded for puzzle in g.graded.puzzles]
        return sorted(found, key=lambda pair: pair[1].due)

    def due(self) -> list[tuple[Counted, Comeback]]:
        today = self.day()
        return [pair for pair in self.puzzles() if pair[1].is_due(today)]

    def answer(self, name: str, move: int, *, right: bool) -> None:
        for game in self.counted():
            if game.name == name and game.graded:
                answered = game.graded.answered(move, self.day(), right=right)
                self._browser.write(GRADES_PREFIX + name, answered.to_text())

    def forget(self, name: str) -> None:
        self._browser.write(GRADES_PREFIX + name, None)
