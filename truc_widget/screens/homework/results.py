"""A class's homework as CSV."""

from collections.abc import Callable

from ...teaching.course.own_questions import NumberQuestion
from ...teaching.course.quizzes import CountEnvit
from ...teaching.homework.answers import Answer
from ...teaching.homework.marks import Marks, PupilMarks
from ...words.catalog import Catalog
from ..spreadsheet import Cell, csv_text
from .wording import QuestionWords, questions_in_words


def remarks(pupil: PupilMarks, words: Catalog, name_as: Callable[[str], str]) -> str:
    """`name_as` writes a name, for the page or for the file."""
    lines = []
    if pupil.has_namesake:
        lines.append(words.say("homework.remark.namesake"))
    if names := pupil.other_names.values():
        lines.append(words.say("homework.remark.renamed", names=", ".join(map(name_as, names))))
    if pupil.changed:
        lines.append(words.say("homework.remark.changed"))
    if pupil.disputed:
        numbers = ", ".join(str(place + 1) for place in sorted(pupil.disputed))
        lines.append(words.say("homework.remark.disputed", numbers=numbers))
    return " ".join(lines)


def _cell(question: QuestionWords, answer: Answer) -> Cell:
    """A whole number stays one. A spreadsheet would take 3/10 for a date, so that is text."""
    is_number = isinstance(question.task, CountEnvit | NumberQuestion)
    is_whole = is_number and answer.given[0].removeprefix("-").isdecimal()
    return int(answer.given[0]) if is_whole else question.answer(answer)


def results_csv(marks: Marks, words: Catalog) -> str:
    """A row for each pupil. A question has its answer in words, and 1 or 0 for right and hint."""
    answered, right, hint, remark = (
        words.say(f"homework.column.{name}") for name in ("answered", "right", "hint", "remark")
    )
    heads: list[Cell] = [words.say("desk.column.name"), answered, right, remark]
    questions = questions_in_words(marks.tasks, words)
    for question in questions:
        heads += question.title, f"{question.number}. {right}", f"{question.number}. {hint}"
    rows = [heads]
    for pupil in marks.pupils:
        row: list[Cell] = [pupil.name, pupil.done, marks.right(pupil)]
        row.append(remarks(pupil, words, str))
        for question, answer in zip(questions, pupil.answers, strict=True):
            if answer.done:
                mark = int(bool(answer.right)) if question.task.is_marked else ""
                row += _cell(question, answer), mark, int(answer.hinted)
            else:
                row += "", "", ""
        rows.append(row)
    return csv_text(rows, words)
