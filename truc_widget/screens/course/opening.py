"""The opening's hands at the table: one little match, in which nothing is a wrong answer."""

import re
from dataclasses import replace

from ...engine import Card, Score, View
from ...players.roster import FIRST_OPPONENT
from ...teaching.course.levels import Level
from ...teaching.course.opening import at_score, telling, was_refused
from ...teaching.course.playing import PlayOut
from ...teaching.course.progress import MOST_STARS
from ...teaching.course.tasks import THEM
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..daily.goes import FirstGoes
from ..links.route import NEXT_LESSON, Route
from ..parts.board import BoardOptions, board, ranking
from ..parts.controls import button, face
from ..scenes.course import LevelScene
from ..scenes.intents import Do
from ..scenes.parts import Button
from ..scenes.table import Frame
from ..screen import Screen, on
from ..table.reactions import reaction
from .context import CourseContext
from .first_game import first_game
from .level import LevelScreen, level_voice

_MOST_WAYS = 3  # A phone has room for no more buttons.
_PLACE = re.compile(r"([0-3])-0((?:\.\w+)*)")  # The score at the deal, and the learner's moves.


class OpeningScreen(LevelScreen):
    """`score` is what the hands before it came to."""

    task: PlayOut

    def __init__(self, course: CourseContext, level: Level, score: Score | None = None) -> None:
        super().__init__(course, level, level.id)
        self._opponent, self._new_from = FIRST_OPPONENT, 0
        if score:
            self.task = at_score(self.task, score)

    @property
    def _number(self) -> int:
        return self._hands.index(self.level)

    @property
    def _hands(self) -> tuple[Level, ...]:
        stage = self.course.syllabus.stage_of(self.level)
        assert stage is not None
        return stage.levels

    @property
    def _is_last(self) -> bool:
        return self.level is self._hands[-1]

    @property
    def stars(self) -> int:
        """A hand without its shout is done too, but leaves the course to teach the shout."""
        if self.verdict is None:
            return 0
        return MOST_STARS if self.verdict else 1

    def turn_to(self, place: str) -> None:
        """Lay out the hand as an address has it, as far as that makes sense. It earns nothing."""
        if not (found := _PLACE.fullmatch(place)):
            return
        self.task = at_score(self.task, (int(found[1]), 0))
        for move in found[2].split(".")[1:]:
            if self.verdict is None and self.task.allows(self.given, move):
                self.given += (move,)
                self.verdict, self._new_from = self.task.judge(self.given), None

    def route(self) -> Route:
        score = "{}-{}".format(*self.task.game.opening.score)
        return replace(super().route(), at=".".join((score, *self.given)))

    def _judged(self, *, right: bool) -> None:
        self.course.learners.writing.earn(self.level.id, self.stars)
        self.course.learners.save()

    def rest(self, coming: Do | None = None) -> None:
        super().rest(coming)
        if coming is Do.TRY_AGAIN and self.verdict is False:
            self._new_from = 0

    @on(Do.NEXT_HAND)
    def _deal(self, _: str) -> Screen | None:
        if self.verdict is None or self._is_last:
            return None
        score = self.task.steps(self.given)[-1].score
        return OpeningScreen(self.course, self._hands[self._number + 1], score)

    @on(Do.NEW_GAME)
    def _play_for_real(self, _: str) -> Screen:
        return first_game(self.course)

    def scene(self, words: Catalog) -> LevelScene:
        voice = level_voice(self.task, words, self._opponent)
        frames = self._frames(voice)
        news, point = frames[-1]["prompt"]
        return {
            "kind": "level",
            "text": news,
            "question": point,
            "frames": frames,
            "story": [],
            "spread": [face(card, words) for card in self._turned_up],
            "retort": words.say("opening.retort") if self._turned_up else "",
            "actions": [],
            "ranking": ranking(self.task.rules, voice, names=False),
            "scoreboard": True,
            "portrait": self._opponent,
            "advice": None,
            "judged": False,
            "head": {**self._level_head(words, self._tools(words)), "stars": None},
            "panel": self._open_panel(words),
            "read_on": self.read_on,
        }

    @property
    def _turned_up(self) -> tuple[Card | None, ...]:
        """The hand that she has given up."""
        refused = was_refused(self.task.steps(self.given)[-1])
        return self.task.game.deals[0][THEM] if refused else ()

    def _frames(self, voice: Voice) -> list[Frame]:
        *earlier, now = self.task.steps(self.given)
        is_moving = self._new_from is not None
        shown = [(view, self._told(view, voice)) for view in earlier[self._new_from :] if is_moving]
        last = self._told(now, voice)
        if self._turned_up:  # Her cards stay down for a moment, so that they come as a surprise.
            if is_moving:
                shown.append((now, replace(last, prompt=[last.prompt[0], ""])))
            unplayed = [card for card in self._turned_up if card not in now.hand.played(THEM)]
            last = replace(last, open_hands={THEM: unplayed})
        if self.verdict is None:
            last = replace(last, hand="live")
        else:
            last = replace(last, hand="faces", actions=self._ways_on(voice))
        return [board(view, voice, options) for view, options in (*shown, (now, last))]

    def _told(self, view: View, voice: Voice) -> BoardOptions:
        return BoardOptions(
            hand="past",
            tags=False,
            says=self.task.offered,
            roles=False,
            raising=False,
            prompt=telling(self.level, view, voice),
            reaction=reaction(view, "", voice.words),
            earlier_hands=self._number,
        )

    def _ways_on(self, voice: Voice) -> list[Button]:
        """Whoever has not shouted is offered the same cards again, and may go on all the same."""
        ways = [] if self.verdict else [button(voice.say("opening.again"), Do.TRY_AGAIN)]
        if self._is_last:
            course = button(voice.say("opening.course"), Do.OPEN_LESSON, NEXT_LESSON)
            ways += [self._real_game(voice), course]
        if self.level is self.course.last_level and len(ways) < _MOST_WAYS:
            ways.append(button(voice.say("level.read_on"), Do.NEXT_LEVEL))
        elif not self._is_last:
            ways.append(button(voice.say("table.next_hand"), Do.NEXT_HAND))
        first, *others = ways
        return [{**first, "action": "continue", "tone": "main"}, *others]

    def _real_game(self, voice: Voice) -> Button:
        label = voice.say("opening.real_game")
        if self.course.in_notebook:
            return button(label, Do.NEW_GAME)
        if hand := FirstGoes(self.course.learners).waiting():  # It is what they came for.
            return button(voice.say("daily.back"), Do.GO_TO, hand.route.query)
        return button(label, Do.GO_TO, Route("play", opponent=FIRST_OPPONENT).query)
