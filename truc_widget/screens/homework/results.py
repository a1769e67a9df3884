"""A class's homework as CSV."""

from ...teaching.homework.marks import Marks, PupilMarks
from ...words.catalog import Catalog
from ..spreadsheet import Cell, csv_text
from .wording import questions_in_words


def remarks(pupil: PupilMarks, words: Catalog) -> str:
    doubts = {"namesake": pupil.has_namesake, "changed": pupil.changed}
    return " ".join(words.say(f"homework.remark.{doubt}") for doubt in doubts if doubts[doubt])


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
        row: list[Cell] = [pupil.name, pupil.done, pupil.right, remarks(pupil, words)]
        for question, answer in zip(questions, pupil.answers, strict=True):
            if answer.done:
                row += question.answer(answer), int(bool(answer.right)), int(answer.hinted)
            else:
                row += "", "", ""
        rows.append(row)
    return csv_text(rows, words)
