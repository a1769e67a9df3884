"""The teacher's view of one piece of homework: each pupil's first answers."""

from ...teaching.course.own_questions import OwnQuestion
from ...teaching.course.quizzes import CountEnvit, MakeSigns
from ...teaching.course.tasks import YOU, CardTask, Task
from ...teaching.homework.answers import Answer
from ...teaching.homework.marker import Marker
from ...teaching.homework.marks import Marks, PupilMarks
from ...words.catalog import Catalog
from ...words.names import shown
from ..course.level import level_voice
from ..course.quiz_staging import signer
from ..course.staging import position_of
from ..dashboard.ways import go_to
from ..links.route import Route
from ..parts.controls import button, face
from ..parts.panels import panel
from ..saved.notices import unreadable
from ..scenes.homework import HomeworkScene, MarkBook, MarkRow, QuestionTally
from ..scenes.intents import Do
from ..scenes.parts import Face, Notice, Panel, Section
from ..screen import on
from .context import ANSWERS, LINK, Collects, HomeworkContext, all_homework, at
from .intake import Intake
from .results import remarks, results_csv
from .shelf import Kept
from .wording import QuestionWords, listed, questions_in_words, title_of, tone_of


class CollectingScreen(Collects):
    """`panel` is the pupil whose answers are open."""

    def __init__(self, pages: HomeworkContext, id: str, intake: Intake | None) -> None:
        super().__init__(pages, intake)
        self.id = id
        self._marker: Marker | None = None

    def route(self) -> Route:
        return at(self.id, ANSWERS)

    @on(Do.REMOVE_HAND_IN)
    def _remove(self, pupil: str) -> None:
        self.pages.shelf.remove_hand_ins(self.id, pupil)
        self.panel, self._intake = "", None

    def scene(self, words: Catalog) -> HomeworkScene:
        shelf = self.pages.shelf
        if (kept := shelf.get(self.id)) is None:
            return self._awaiting(words)
        self._marker = self._marker or Marker(kept.homework)
        marks = Marks(self._marker, shelf.hand_ins(self.id))
        buttons = [all_homework(words), go_to(words.say("share.link"), at(self.id, LINK))]
        if marks.pupils and not marks.unmarked:
            text, file = results_csv(marks, words), f"truc-homework-{self.id}.csv"
            buttons.append(button(words.say("desk.csv"), Do.DOWNLOAD, text, file=file, icon="save"))
        count = words.say("homework.handed_in", count=len(marks.pupils))
        return {
            "kind": "homework",
            "title": title_of(kept, words),
            "lines": [count, words.say("homework.trust")],
            "buttons": buttons,
            "notices": self._notices(kept, marks, words),
            "report": self._report(words),
            "sections": [self._box("homework.paste.hand_ins", words)],
            "marks": _mark_book(marks, words) if marks.pupils else None,
            "panel": self._pupil_panel(marks, words),
        }

    def _awaiting(self, words: Catalog) -> HomeworkScene:
        """A hand-in holds answers, and not the questions."""
        names = {each.pupil: each.name for each in self.pages.shelf.hand_ins(self.id)}
        waiting = words.say("homework.awaited.text", count=len(names), names=listed(names.values()))
        return {
            "kind": "homework",
            "title": words.say("homework.awaited"),
            "lines": [waiting] if names else [],
            "buttons": [all_homework(words)],
            "report": self._report(words),
            "sections": [self._box("homework.paste.link", words)],
        }

    def _notices(self, kept: Kept, marks: Marks, words: Catalog) -> list[Notice]:
        notices = unreadable("homework.unreadable", self.pages.shelf.unreadable(), words)
        course = self.pages.course
        done_here = course and any(course.learners.find(each.pupil) for each in marks.pupils)
        if done_here and not kept.own:
            notices.append({"text": words.say("homework.own_hand_in")})
        if left := marks.unmarked:  # Each new scene marks some more.
            go_on = button(words.say("homework.go_on"), Do.SHOW_PANEL)
            notices.append({"text": words.say("homework.unmarked", left=left), "buttons": [go_on]})
        if misfits := marks.misfits:
            names = listed(each.name for each in misfits)
            notices.append({"text": words.say("homework.misfits", count=len(misfits), names=names)})
        if not self.pages.browser.can_store:
            notices.append({"text": words.say("homework.unsaved")})
        elif self.pages.deployment.fleeting:
            notices.append({"text": words.say("homework.fleeting.teacher")})
        return notices

    def _pupil_panel(self, marks: Marks, words: Catalog) -> Panel | None:
        if not (pupil := next((e for e in marks.pupils if e.pupil == self.panel), None)):
            return None
        questions = questions_in_words(marks.tasks, words)
        answers: list[Section] = [
            {"title": question.title, "text": question.marked(answer)}
            for question, answer in zip(questions, pupil.answers, strict=True)
        ]
        remove = button(
            words.say("homework.remove.yes"), Do.REMOVE_HAND_IN, pupil.pupil, icon="bin"
        )
        removal: Section = {
            "title": words.say("homework.remove", title=shown(pupil.name)),
            "text": words.say("homework.remove.pupil"),
            "buttons": [remove],
        }
        return panel(words, f"{shown(pupil.name)} · {_score(marks, pupil)}", [*answers, removal])


def _score(marks: Marks, pupil: PupilMarks) -> str:
    return f"{marks.right(pupil)}/{len(marks.marked_places)}"


def _mark_book(marks: Marks, words: Catalog) -> MarkBook:
    questions = questions_in_words(marks.tasks, words)
    numbers = [str(question.number) for question in questions]
    return {
        "title": words.say("homework.by_pupil"),
        "heads": [words.say("desk.column.name"), words.say("homework.column.right"), *numbers],
        "rows": [_row(marks, pupil, questions, words) for pupil in marks.pupils],
        "questions_title": words.say("homework.by_question"),
        "questions": [_tally(marks, questions[place], words) for place in marks.hardest_first()],
    }


def _row(
    marks: Marks, pupil: PupilMarks, questions: list[QuestionWords], words: Catalog
) -> MarkRow:
    return {
        "open": button(shown(pupil.name), Do.SHOW_PANEL, pupil.pupil),
        "remark": remarks(pupil, words, shown),
        "score": _score(marks, pupil),
        "answers": [
            {"text": question.marked(answer), "tone": tone_of(question.task, answer)}
            for question, answer in zip(questions, pupil.answers, strict=True)
        ],
    }


def _tally(marks: Marks, question: QuestionWords, words: Catalog) -> QuestionTally:
    place = question.number - 1
    answered = marks.answers_to(place)
    groups: dict[Answer, list[str]] = {}
    for name, answer in answered:
        groups.setdefault(answer, []).append(name)
    commonest = sorted(groups, key=lambda answer: (answer.right, -len(groups[answer])))
    missed = words.say("homework.missed", count=marks.missed(place), total=len(answered))
    if not question.task.is_marked:
        missed = words.say("homework.no_mark")
    text = marks.homework.levels[place].text.said(words)
    sign = signer(question.task, level_voice(question.task, words))
    return {
        "title": question.title,
        "text": f"{text} {sign['label']}".strip() if sign else text,
        "cards": _cards(question.task, words),
        "missed": missed if answered else words.say("homework.unanswered"),
        "answers": [
            {
                "text": question.marked(each),
                "tone": tone_of(question.task, each),
                "names": listed(groups[each]),
            }
            for each in commonest
        ],
    }


def _cards(task: Task, words: Catalog) -> list[Face]:
    """Those that the pupil had, by which a teacher knows the question again."""
    if position := position_of(task):
        return [face(card, words) for card in position.game.deals[0][YOU]]
    loose = task.cards if isinstance(task, CardTask | CountEnvit | MakeSigns | OwnQuestion) else ()
    return [face(card, words) for card in loose]
