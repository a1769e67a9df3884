"""What a notebook's cell opens, as widgets."""

from typing import Any

import traitlets

from ..engine import View
from ..screens.recipes import Explore, Learn, Recipe, written
from ..screens.session import Session
from .traits import ScreenTrait
from .widget import ScreenWidget


class CellWidget(ScreenWidget):
    """A screen that the book can open again, without the notebook's code."""

    def __init__(self, session: Session, recipe: Recipe) -> None:
        self._opened = recipe
        super().__init__(session)

    def _recipe(self) -> Recipe:
        """For what it shows now."""
        return self._opened

    def _written_recipe(self) -> dict[str, Any] | None:
        return written(self._recipe(), self._session.chosen_language)

    def _is_observed(self) -> bool:
        """Whether a program follows it, by `observe` or a link."""
        names = (*self._announced, traitlets.All)
        return any(any(self._trait_notifiers.get(name, {}).values()) for name in names)


class Explorer(CellWidget):
    def __init__(self, asked: Explore, lang: str | None) -> None:
        from ..screens.explorer.screen import ExplorerScreen

        session = asked.open(lang)
        assert isinstance(session.screen, ExplorerScreen)
        self._explorer = session.screen
        super().__init__(session, asked)

    def _recipe(self) -> Explore:
        return Explore(self.view)

    @ScreenTrait
    def view(self) -> View:
        """The position that is set up now."""
        return self._explorer.view

    @view.setter
    def _set_view(self, view: View | None) -> None:
        self._explorer.set_up(view)


class Lessons(CellWidget):
    def __init__(self, asked: Learn, lang: str | None) -> None:
        from ..screens.course.context import InCourse

        session = asked.open(lang)
        in_course = session.screen.find(InCourse)
        assert in_course
        self._learners = in_course.course.learners
        super().__init__(session, asked)

    @ScreenTrait
    def stars(self) -> dict[str, int]:
        """The learner's stars by level id. Those from earlier come once the page has shown it."""
        return dict(self._learners.reading.stars)
