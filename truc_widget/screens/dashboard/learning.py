"""The course as a place of the dashboard."""

from ...engine import CALLS, InvalidText
from ...engine.unshown import playable
from ...teaching.course.levels import Level
from ...teaching.course.playing import FindMove
from ...teaching.course.tasks import YOU
from ..course import CourseScreen
from ..screen import Intent
from .links import unpack
from .places import Address, Keeper, Place, puzzle_offer, table_offers


class Learning(Place):
    def __init__(self, course: CourseScreen, keeper: Keeper, puzzle: str = "") -> None:
        super().__init__(course, {})
        self._course, self._keeper, self._packed = course, keeper, puzzle
        self._puzzle = _posed(puzzle) if puzzle else None
        if self._puzzle:
            course.pose(self._puzzle)
        self._keep()

    def address(self) -> Address:
        course = self._course
        if self._puzzle and course.level is self._puzzle:
            return {"mode": "learn", "puzzle": self._packed}
        return {
            "mode": "learn",
            "lesson": course.lesson,
            "table": self._keeper.name if course.table else "",
        }

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        self._keep()

    def _keep(self) -> None:
        if self._course.table:
            self._keeper.keep(self._course.table, lesson=self._course.lesson)

    def offers(self) -> dict[str, Address]:
        course = self._course
        offers: dict[str, Address] = {"lesson": {"mode": "learn", "lesson": course.lesson}}
        task = course.level and course.level.task
        if isinstance(task, FindMove) and course.lesson.startswith("practice"):
            return puzzle_offer(task.game.view(YOU)) | offers
        return offers | (table_offers(course.table) if course.table else {})


def _posed(packed: str) -> Level:
    game = unpack(packed)
    if game.hand_number or game.turn != YOU:
        raise InvalidText("link_damaged")
    return Level("practice/puzzle", FindMove(playable(game), CALLS))
