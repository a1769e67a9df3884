"""The few tables of the solution that the course needs. The rest are the coach's."""

from collections.abc import Iterable, Iterator, Sequence

from truc_widget.engine import Score
from truc_widget.hosting.book.chapters import Chapter
from truc_widget.hosting.book.stars import own_lessons
from truc_widget.strategy.chances import SHIPPED
from truc_widget.teaching.adviser import adviser_for
from truc_widget.teaching.course.lesson_file import built_in_stages, unproved_lesson
from truc_widget.teaching.course.levels import Stage
from truc_widget.teaching.course.practice import LATE_SCORES
from truc_widget.teaching.course.tasks import Position
from truc_widget.teaching.daily import hands

START = (0, 0)  # Of the explorer, the book and most practice.


def course_tables(lessons: Sequence[Stage] = (), chapters: Sequence[Chapter] = ()) -> set[str]:
    """Their names. A teacher's `lessons` count, and so do the exercises in her `chapters`."""
    exercises = [unproved_lesson(table, name) for c in chapters for name, table in own_lessons(c)]
    levels = _scores([*built_in_stages(), *lessons, *exercises])
    practice = [*LATE_SCORES, *((theirs, yours) for yours, theirs in LATE_SCORES)]  # Either is mà.
    scores = START, hands.SCORE, *practice, *levels
    return {SHIPPED.table_path(score).name for score in scores}


def _scores(stages: Iterable[Stage]) -> Iterator[Score]:
    for task in (level.task for stage in stages for level in stage.levels):
        if isinstance(task, Position) and adviser_for(task.rules).grades:
            start = task.game.opening
            yield start.score[start.ma], start.score[1 - start.ma]
