"""The one screen that runs every level but a whole game."""

from ...engine import IllegalAction, InvalidText
from ...players.pocket.card import has_pocket_card
from ...teaching.course.levels import STRATEGY_THEMES, Level
from ...teaching.course.odds.quiz import OddsQuiz
from ...teaching.course.own_questions import NumberQuestion, OwnQuestion
from ...teaching.course.playing import FindMove, MoveTask, SharedMove
from ...teaching.course.predictions import Predict
from ...teaching.course.progress import MOST_STARS
from ...teaching.course.quizzes import Quiz
from ...teaching.course.tasks import CAST, THEM, YOU, CardTask, Given, Task
from ...teaching.course.trap import Trap
from ...teaching.explanations.pocket_card import pocket_topic
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..links.offers import puzzle_offer
from ..links.route import Route
from ..parts.board import ranking
from ..parts.controls import button, continue_button, face, not_allowed
from ..parts.panels import language_panel, panel, pocket_panel
from ..scenes.course import LevelScene
from ..scenes.intents import Do
from ..scenes.parts import Button, Message, Panel, Section
from ..screen import Screen, on
from .context import CourseContext, InLevel
from .quiz_staging import number_box, quiz_cards, quiz_choices, signer
from .staging import frames, position_of, recap, spread
from .who import HANDOVER, WhoSections, handover_button

TRIES_AT_A_NUMBER = 3  # Choices run out by themselves, but numbers never do.


def level_voice(task: Task, words: Catalog, opponent: str = CAST[THEM]) -> Voice:
    name = words.say(f"player.{opponent}" if opponent else "explorer.opponent")
    names = {seat: words.say(f"player.{who}") for seat, who in enumerate(CAST) if seat != YOU}
    return Voice(words, YOU, names | {THEM: name}, task.rules)


class LevelScreen(InLevel, Screen):
    """The tries at one level."""

    def __init__(self, course: CourseContext, level: Level, lesson: str) -> None:
        assert isinstance(level.task, Task)
        self.course, self.level, self.task, self.lesson = course, level, level.task, lesson
        self.given: Given = ()
        self.verdict: bool | None = None
        self._misses = 0
        self._opponent = self.task.opponent if isinstance(self.task, SharedMove) else CAST[THEM]
        self._refusal: IllegalAction | None = None
        self._unread: InvalidText | None = None
        self._new_from: int | None = None  # The first step still to be shown moving.
        self._bench = None
        if isinstance(self.task, OddsQuiz):
            from .benches import bench_for  # Few levels have one.

            self._bench = bench_for(self.task)
            self.parts = [self._bench]

    @property
    def misses(self) -> int:
        """A level's stay with the learner until it is got right, wherever they go meanwhile."""
        return max(self._misses, self.course.learners.reading.misses(self.level.id))

    @property
    def stars(self) -> int:
        return max(MOST_STARS - self.misses, 1) if self.verdict else 0

    def rest(self, coming: Do | None = None) -> None:
        super().rest(coming)
        self._refusal = self._unread = self._new_from = None
        if coming is Do.SLIDE:  # A miss speaks of where the slider was.
            self._try_again("")

    @on(Do.TRY_AGAIN)
    def _try_again(self, _: str) -> None:
        if self.verdict is False:
            self.given, self.verdict = (), None

    @on(Do.ANSWER, Do.ACT)
    def _answer(self, answer: str) -> None:
        task = self.task
        if self.verdict is not None:
            return
        if isinstance(task, NumberQuestion):
            try:
                answer = task.read(answer)
            except InvalidText as problem:  # It costs no star, and is no first answer.
                self._unread = problem
                return
        if task.allows(self.given, answer):
            if isinstance(task, MoveTask):
                self._new_from = len(task.steps(self.given))
            self.verdict = task.judge((*self.given, answer))
            self.given += (answer,)
            if self.verdict is not None:
                self._judged(right=self.verdict)
        elif isinstance(task, MoveTask):
            try:
                task.played(self.given).apply(answer, YOU)
            except IllegalAction as refusal:  # Trying a forbidden move costs no star.
                self._refusal = refusal

    @on(Do.SWITCH_LEARNER)
    def _switch(self, key: str) -> None:
        self.course.learners.switch(key)
        self.panel = ""

    @on(Do.NEW_LEARNER)
    def _sign_in(self, name: str) -> None:
        self.course.learners.sign_in(name)
        self.panel = ""

    def _judged(self, *, right: bool) -> None:
        learners, level = self.course.learners, self.level
        if level.theme and self.task.is_marked and not self.misses:
            learners.writing.count(level.theme, right=right)
        self._misses = self.misses if right else self.misses + 1
        if self.course.syllabus.stage_of(level):
            if right:
                learners.writing.earn(level.id, self.stars)
            else:
                learners.writing.miss(level.id)
        learners.save()

    def scene(self, words: Catalog) -> LevelScene:
        voice = level_voice(self.task, words, self._opponent)
        words = voice.words
        task, given, verdict, shows = self.task, self.given, self.verdict, self.level.shows
        if self.misses and self.level.theme:  # Help that has faded comes back after a mistake.
            shows |= {"ranking", "meanings"}
        onward, meanings = self._moving_on(words), "meanings" in shows
        if self._has_working:
            onward.append(button(words.say("odds.working"), Do.SHOW_PANEL, "working"))
        table, is_own = position_of(task), isinstance(task, OwnQuestion)
        awaits_number = isinstance(task, NumberQuestion) and verdict is None
        quiz = task if isinstance(task, Quiz) else None
        if isinstance(task, CardTask):
            cards = spread(task, given, verdict, words)
        elif isinstance(task, Trap) and verdict:
            cards = [face(card, words) for card in task.game.deals[0][THEM]]
        else:
            cards = quiz_cards(task, verdict, words)
        has_ranking = "ranking" in shows and (not quiz or (is_own and (cards or table)))
        moves, ending = () if is_own else given, self._trap_ending
        choices = quiz_choices(quiz, given, verdict, meanings, voice) if quiz else None
        bench = self._bench.shown(choices or [], verdict, voice) if self._bench else None
        return {
            "kind": "level",
            "text": self._text(words),
            "question": voice.say("trap.shown") if ending else task.prompt(voice),
            "frames": frames(table, moves, shows, self._new_from, onward, voice) if table else [],
            "story": recap(table, moves, voice, meanings=meanings) if table else [],
            "spread": cards,
            "retort": voice.say(f"{ending}.retort") if ending else "",
            "place": self.level.place.said(words),
            "signer": signer(task, voice),
            "choices": None if bench else choices,
            "bench": bench,
            "own": is_own,
            "number": number_box(self._unread, words) if awaits_number else None,
            "actions": [] if table else onward,
            "ranking": ranking(task.rules, voice) if has_ranking else None,
            "scoreboard": "score" in shows and table is not None,
            "portrait": self._opponent,
            "advice": self._advice(voice),
            "judged": verdict is not None,
            "head": self._level_head(words, self._tools(words)),
            "panel": self._open_panel(words),
            "read_on": self.read_on,
        }

    @property
    def _trap_ending(self) -> str:
        """The key of its words, once a stacked hand has been played."""
        task = self.task
        return f"trap.{task.ending(self.given)}" if isinstance(task, Trap) and self.verdict else ""

    @property
    def _has_pocket_card(self) -> bool:
        """Not while the rules are being taught, nor in a game that the card was not made for."""
        level = self.level
        strategy = isinstance(self.task, FindMove) or level.theme in STRATEGY_THEMES
        return bool(strategy or level.pocket) and has_pocket_card(self.task.rules)

    @property
    def _has_working(self) -> bool:
        """It would give the answer away, so it comes after one."""
        return isinstance(self.task, Predict) and self.task.has_working and self.verdict is not None

    def _handover(self, words: Catalog) -> Button | None:
        return handover_button(words) if self.course.in_notebook and self._earner(words) else None

    def _tools(self, words: Catalog) -> list[Button]:
        card = button(words.say("pocket.title"), Do.SHOW_PANEL, "pocket", icon="card")
        tools = self.course.language_tools(words)
        return [card, *tools] if self._has_pocket_card else tools

    def _open_panel(self, words: Catalog) -> Panel | None:
        if self.panel == "pocket" and self._has_pocket_card:
            return pocket_panel(words, button(words.say("level.back"), Do.SHOW_PANEL, icon="back"))
        if self.panel == "working" and self._has_working and isinstance(self.task, Predict):
            steps = self.task.working(level_voice(self.task, words)).items()
            sections: list[Section] = [{"title": title, "text": text} for title, text in steps]
            return panel(words, words.say("odds.working"), sections)
        if self.panel == HANDOVER and self._handover(words):
            return WhoSections(self.course.learners, words).handover()
        return language_panel(words) if self.panel == "language" else None

    def _text(self, words: Catalog) -> str:
        """A line for the level's own words, and one for each part of the pocket card."""
        taught = (pocket_topic(part, words) for part in self.level.pocket)
        own = self.level.text.said(words).replace("\n", " ")
        return "\n".join(filter(None, (own, *(f"▸ {title}. {text}" for title, text in taught))))

    def _moving_on(self, words: Catalog) -> list[Button]:
        if self.verdict:
            return [continue_button(self._onward(words), Do.NEXT_LEVEL)]
        again = continue_button(words.say("level.again"), Do.TRY_AGAIN)
        return [] if self.verdict is None else [again]

    def _advice(self, voice: Voice) -> Message | None:
        words = voice.words
        if self._refusal:
            return not_allowed(self._refusal, words)
        if self.verdict is None:
            return None
        lines = (*self.task.feedback(self.given, voice), *self._closing(words))
        tone, title = ("good", "level.right") if self.verdict else ("refusal", "level.wrong")
        if self._trap_ending:
            tone, title = "note", self._trap_ending
        return {"tone": tone, "title": words.say(title), "lines": [line for line in lines if line]}

    def _closing(self, words: Catalog) -> list[str]:
        task, after = self.task, self.level.after.said(words)
        if self.verdict:
            return [after]
        if isinstance(task, NumberQuestion) and self.misses >= TRIES_AT_A_NUMBER:
            right = task.label(task.right.text, words)
            return [words.say("question.answer", answer=right), after]
        has_own_reply = isinstance(task, OwnQuestion) and task.reply_to(self.given[0])
        return [] if has_own_reply else [self.level.miss.said(words)]

    def route(self) -> Route:
        if isinstance(self.task, SharedMove):
            return Route("learn", puzzle=self.task.position, opponent=self._opponent)
        return Route("learn", lesson=self.lesson)

    def offers(self) -> dict[str, Route]:
        offers = {"lesson": Route("learn", lesson=self.lesson)}
        if isinstance(self.task, FindMove) and not self.course.syllabus.stage_of(self.level):
            return puzzle_offer(self.task.game.view(YOU), self.task.opponent) | offers
        return offers
