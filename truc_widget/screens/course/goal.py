"""What a learner is working towards, in a line."""

from ...teaching.course.levels import OPENING
from ...teaching.course.syllabus import Stars, Syllabus
from ...words.catalog import Catalog


def next_goal(syllabus: Syllabus, done: Stars, words: Catalog) -> str:
    """It is never more than a stage away."""
    upcoming = syllabus.upcoming(done)
    if not (stage := upcoming and syllabus.stage_of(upcoming)):
        return words.say("course.goal.none")
    count = len(syllabus.left(stage.levels, done))
    if stage.id == OPENING:
        return words.say("course.goal.opening", count=count)
    is_begun = any(level.id in done for level in stage.levels)
    key = "course.goal.finish" if is_begun else "course.goal.begin"
    return words.say(key, count=count, title=stage.title.said(words))
