"""A level that is a whole game."""

from typing import Any

from ...engine import Game
from ...teaching.course.levels import Level
from ...teaching.course.playing import WholeGame
from ...teaching.course.progress import EARLIER, MOST_STARS
from ...words.catalog import Catalog
from ..links.route import Route
from ..parts.controls import continue_button
from ..parts.opponents import character_id
from ..saved.game import SavedGame
from ..scenes.intents import Do
from ..scenes.parts import Button, Head, Message
from ..scenes.table import TableScene
from ..table.screen import TableScreen
from .context import CourseContext, InLevel


class GameLevel(InLevel, TableScreen):
    """`learner` is the one whom the game pays: whoever made its first move."""

    def __init__(
        self, course: CourseContext, level: Level, game: Game, learner: str = "", **table: Any
    ) -> None:
        assert isinstance(level.task, WholeGame)
        self.course, self.level, self.lesson, self._task = course, level, level.id, level.task
        self.learner, self._seed = learner, game.seed
        super().__init__(game, **table)
        self.match.watch(self._pay)

    @property
    def stars(self) -> int:
        state = self.state
        if state.view.winner is None or character_id(state.bot) != self._task.opponent:
            return 0
        if self._unowned or state.view.rules != self._task.rules:
            return 0
        if state.view.winner != state.view.side:
            return 0 if self._task.must_win else 1
        told = (
            state.help.meanings and self._task.rules.partners and "meanings" not in self.level.shows
        )
        return MOST_STARS - bool(state.help.take_backs or state.help.hints or told)

    @property
    def _unowned(self) -> bool:
        learners = self.course.learners
        if self.learner == EARLIER and learners.untouched:
            return False  # It goes to the first learner, as soon as they move.
        return bool(self.learner) and not learners.find(self.learner)

    def _pay(self) -> None:
        learners = self.course.learners
        if self.game.seed != self._seed:
            self.learner, self._seed = "", self.game.seed
        begun = self.state.has_moved or self.stars
        if begun and not self._unowned and not learners.find(self.learner):
            self.learner = learners.enrol()
            learners.save()
        if self.stars and (owner := learners.find(self.learner)):
            learners.everyone[owner].earn(self.level.id, self.stars)
            learners.save()

    def keep(self) -> None:
        if self.state.has_moved or not self.course.in_notebook or self.course.games.name_of(self):
            self.course.games.keep(self, SavedGame.of(self))

    def _at_stake(self) -> SavedGame:
        return SavedGame.of(self)

    def _earner(self, words: Catalog) -> str:
        return words.say("learners.nobodys") if self._unowned else super()._earner(words)

    def scene(self, words: Catalog) -> TableScene:
        return {**TableScreen.scene(self, words), "read_on": self.read_on}

    def _closing(self, words: Catalog, tone: str = "main") -> list[Button]:
        if not self.stars:
            return super()._closing(words, tone)
        review, *_ = super()._closing(words, tone="")
        return [continue_button(self._onward(words), Do.NEXT_LEVEL, tone), review]

    def _note(self, words: Catalog) -> Message | None:
        text = (self.level.after if self.stars else self.level.text).said(words)
        if text and (self.stars or not self.state.has_moved):
            return {"tone": "note", "title": self._title(words), "lines": [text]}
        return None

    def _head(self, words: Catalog) -> Head:
        return self._level_head(words, [])

    def route(self) -> Route:
        return Route("learn", lesson=self.lesson)

    def offers(self) -> dict[str, Route]:
        return {"lesson": self.route(), **super().offers()}
