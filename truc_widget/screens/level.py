"""The one runner that plays every level."""

from ..engine import CATALAN, Card, IllegalAction, Rule, Say, View
from ..engine.events import Accepted, Event, HandEnded
from ..teaching.catalog import Catalog
from ..teaching.course.levels import Level
from ..teaching.course.playing import MoveTask
from ..teaching.course.predictions import READING_QUESTIONS, Predict
from ..teaching.course.progress import MOST_STARS
from ..teaching.course.tasks import THEM, YOU, CardTask, Given, Order, TableTask, Task
from ..teaching.explanations import tell, tell_error
from ..teaching.voice import Voice
from .board import board, frozen, ranking
from .screen import Intent, Scene, button, continue_button, face

TEACHER = "joana"  # Who sits opposite in lessons.


class LevelRun:
    """The tries at one level. What comes after a win is up to whoever holds it."""

    def __init__(self, level: Level) -> None:
        assert isinstance(level.task, Task)
        self.level, self.task = level, level.task
        self.given: Given = ()
        self.verdict: bool | None = None
        self.misses = 0
        self._refusal: IllegalAction | None = None
        self._new_from: int | None = None  # The first step still to be shown moving.

    @property
    def stars(self) -> int:
        return max(MOST_STARS - self.misses, 1) if self.verdict else 0

    def handle(self, intent: Intent) -> None:
        self._refusal = self._new_from = None
        if intent.do == "continue" and self.verdict is False:
            self.given, self.verdict = (), None
        elif intent.do in ("answer", "act") and self.verdict is None:
            self._answer(intent.value)

    def _answer(self, answer: str) -> None:
        task = self.task
        if answer in task.options(self.given):
            if isinstance(task, MoveTask):
                self._new_from = len(task.steps(self.given))
            self.verdict = task.judge((*self.given, answer))
            self.given += (answer,)
            self.misses += self.verdict is False
        elif isinstance(task, MoveTask):
            try:
                task.played(self.given).apply(answer, YOU)
            except IllegalAction as refusal:  # Trying a forbidden move costs no star.
                self._refusal = refusal

    def scene(self, words: Catalog, onward: str) -> Scene:
        """`onward` labels the button that follows a win."""
        voice = Voice(words, YOU, {THEM: words.say(f"player.{TEACHER}")})
        moving_on = []
        if self.verdict is not None:
            moving_on = [continue_button(onward if self.verdict else words.say("level.again"))]
        if isinstance(self.task, CardTask):
            stage = {"spread": self._spread(self.task, words), "actions": moving_on}
        else:
            assert isinstance(self.task, TableTask)
            stage = self._table(self.task, voice, moving_on)
        return stage | {
            "kind": "level",
            "text": self.level.text.said(words),
            "question": self.task.prompt(voice),
            "ranking": ranking(CATALAN, voice) if self._shows_ranking else None,
            "scoreboard": "score" in self.level.shows and "frames" in stage,
            "portrait": TEACHER,
            "advice": self._advice(voice),
            "judged": self.verdict is not None,
        }

    @property
    def _shows_ranking(self) -> bool:
        """Help that has faded comes back after a mistake."""
        return "ranking" in self.level.shows or (self.misses > 0 and bool(self.level.theme))

    def _advice(self, voice: Voice) -> Scene | None:
        words = voice.words
        if self._refusal:
            lines = [tell_error(self._refusal, words)]
            return {"tone": "refusal", "title": words.say("table.not_allowed"), "lines": lines}
        if self.verdict is None:
            return None
        closing = (self.level.after if self.verdict else self.level.miss).said(words)
        return {
            "tone": "good" if self.verdict else "refusal",
            "title": words.say("level.right" if self.verdict else "level.wrong"),
            "lines": [line for line in (*self.task.feedback(self.given, voice), closing) if line],
        }

    def _spread(self, task: CardTask, words: Catalog) -> list[Scene]:
        """Loose cards. After a wrong choice, it and the card that shows it up are marked."""
        rival, cards = task.rival(self.given), []
        for place, card in enumerate(task.cards):
            text, note, tone = str(card), "", ""
            if text in self.given and isinstance(task, Order):
                note, tone = str(self.given.index(text) + 1), "wins"
            if self.verdict is not None and text == self.given[-1]:
                tone = "wins" if self.verdict else "loses"
                note = note if self.verdict and note else words.say("level.your_choice")
            if card == rival:
                stronger = CATALAN.strength(card) > CATALAN.strength(Card.from_text(self.given[-1]))
                note, tone = words.say("level.stronger" if stronger else "level.weaker"), "ties"
            press = {"do": "answer", "value": text, "key": str(place + 1), "off": bool(note)}
            shown = face(card, words) | {"note": note, "tone": tone}
            cards.append(shown | press if self.verdict is None else shown)
        return cards

    def _table(self, task: TableTask, voice: Voice, moving_on: list[Scene]) -> Scene:
        steps = task.steps(self.given)
        first = len(steps) - 1 if self._new_from is None else self._new_from
        frames = [self._frame(task, view, voice) for view in steps[first:]]
        frames[:-1] = map(frozen, frames[:-1])
        told = steps[-1].hand.events
        if isinstance(task, Predict) and self.verdict is None:
            frames = [self._question(task, frames[-1], steps, voice)]
            if task.ask not in READING_QUESTIONS and len(steps) > 1:
                # The last move is told, but not what comes of it.
                earlier = steps[-2].hand.events
                telling = task.ask == "stake" and isinstance(told[len(earlier)], Accepted)
                told = told[: len(earlier) + (not telling)]
        if moving_on:
            # With the cards no longer buttons, the keyboard's focus passes to the way on.
            hand = [card and _face_only(card) for card in frames[-1]["hand"]]
            frames[-1] |= {"hand": hand, "actions": moving_on, "concede": None}
        # Once the learner acts, the moves that set the scene have been read.
        if self.given:
            start = len(task.steps(())) - 1 - isinstance(task, Predict)
            told = told[len(steps[max(start, 0)].hand.events) :]
        return {"frames": frames, "story": self._story(told, voice)}

    def _story(self, events: tuple[Event, ...], voice: Voice) -> list[str]:
        """The facts, and the rule only where a hand ends: other rules may be still to come."""
        lines = []
        for event in events:
            unanswered = event.rule is Rule.LEAD and event is events[-1]
            if unanswered or event.rule not in (Rule.LEAD, Rule.FOLLOW):
                told = tell(event, voice)
                lines.append(str(told) if isinstance(event, HandEnded) else told.fact)
        return lines[-3:]

    def _frame(self, task: TableTask, view: View, voice: Voice) -> Scene:
        shows = self.level.shows
        frame = board(view, voice, tags="tags" in shows)
        hidden = {say.value for say in (Say.TRUC, Say.RETRUC) if say not in shows}
        frame["actions"] = [call for call in frame["actions"] if call["value"] not in hidden]
        if "concede" not in shows:
            frame["concede"] = None
        if "retruc" not in shows and (view.hand.bets.raiser is not None or "truc" not in shows):
            frame["stake"]["raising"] = ""
        if "ma" not in shows:
            frame["me"]["role"] = frame["them"]["role"] = ""
        if "their_cards" in shows:
            left = (c for c in task.game.deals[0][THEM] if c not in view.hand.played(THEM))
            frame["theirs"] = [face(card, voice.words) for card in left]
        if isinstance(task, Predict):
            frame["hand"] = [card and _face_only(card) for card in frame["hand"]]
            frame["concede"] = None
        return frame

    def _question(self, task: Predict, frame: Scene, steps: list[View], voice: Voice) -> Scene:
        """The last frame, with whatever would give the answer away held back."""
        if task.ask not in READING_QUESTIONS:
            before = board(steps[max(len(steps) - 2, 0)], voice)
            for side in ("me", "them"):
                frame[side] |= {key: before[side][key] for key in ("points", "score")}
                frame[side]["turn"] = False
            frame["stake"] = {"worth": voice.say("level.worth_hidden"), "raising": "", "level": 0}
            for trick, earlier in zip(frame["tricks"], before["tricks"], strict=True):
                trick["live"] = False
                if task.ask == "trick":
                    trick |= {"result": earlier["result"], "verdict": earlier["verdict"]}
        answers = []
        for place, option in enumerate(task.options(())):
            if option.isdecimal():
                label = voice.say("answer.points", count=int(option))
            else:
                label = voice.about(THEM, f"answer.{option}")
            answers.append(button(label, "answer", option, key=str(place + 1)))
        return frame | {"actions": answers}


def _face_only(card: Scene) -> Scene:
    return {"card": card["card"], "label": card["label"]}
