"""The panels that remove a learner, and undo that or make it final. Each says what is at stake."""

from ...teaching.course.progress import Learner
from ...words.catalog import Catalog
from ...words.names import all_told_apart, shown
from ..parts.controls import button
from ..saved.games import SavedGames
from ..saved.removals import Removals
from ..scenes.intents import Do
from ..scenes.parts import Panel
from .learner_panels import question
from .who import step


class RemovalPanels:
    def __init__(self, games: SavedGames, words: Catalog) -> None:
        removals, self._learners, self._words = Removals(games), games.learners, words
        self._holdings, self._waiting = removals.holdings(), removals.waiting()
        names = [each.name or self._say("removed.unnamed") for each in self._waiting.values()]
        self._names = dict(zip(self._waiting, map(shown, all_told_apart(names)), strict=True))

    def _say(self, key: str, **fields: object) -> str:
        return self._words.say(f"learners.{key}", **fields)

    def _things(self, key: str, learner: Learner) -> str:
        """Such as "9 stars, 2 games, 3 puzzles"."""
        words, counts = self._words, self._holdings[key].counts
        things = [
            self._say(f"things.{kind}", count=count)
            for kind, count in counts.items()
            if count and words.has(f"learners.things.{kind}")
        ]
        if learner.total or not things:
            things.insert(0, words.say("course.stars", count=learner.total))
        return ", ".join(things)

    def remove(self, key: str) -> Panel:
        return question(
            self._words,
            self._say("remove.ask", name=self._learners.names(self._words)[key]),
            self._say("remove.text", things=self._things(key, self._learners.everyone[key])),
            button(self._say("remove.no"), Do.SHOW_PANEL, "learners"),
            button(self._say("remove.yes"), Do.REMOVE_LEARNER, key, tone="call"),
        )

    def everyone(self) -> Panel | None:
        people = [
            button(
                self._names[key],
                Do.SHOW_PANEL,
                step("removed", key),
                note=self._things(key, learner),
                icon="person",
            )
            for key, learner in self._waiting.items()
        ]
        if not people:
            return None
        return question(self._words, self._say("removed"), self._say("removed.choose"), *people)

    def removed(self, key: str) -> Panel | None:
        if key not in self._waiting:
            return None
        return question(
            self._words,
            self._say("removed.title", name=self._names[key]),
            self._say("removed.text", things=self._things(key, self._waiting[key])),
            button(self._say("removed.undo"), Do.UNDO_REMOVAL, key, tone="main"),
            button(self._say("back"), Do.SHOW_PANEL, "learners"),
            # Not second, like each question's yes, or pressing on would go through all three.
            button(self._say("erase"), Do.SHOW_PANEL, step("erase", key), icon="bin"),
        )

    def erase(self, key: str) -> Panel | None:
        if key not in self._waiting:
            return None
        return question(
            self._words,
            self._say("erase.ask", name=self._names[key]),
            self._say("erase.text", things=self._things(key, self._waiting[key])),
            button(self._say("erase.no"), Do.SHOW_PANEL, step("removed", key)),
            button(self._say("erase.yes"), Do.ERASE_LEARNER, key, tone="call"),
        )
