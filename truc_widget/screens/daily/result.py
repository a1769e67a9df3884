"""How a hand of the day was played, by the review's own verdicts."""

from ...engine import Game, other
from ...teaching.adviser.graded.grading import Grade
from ...teaching.daily.grade import grade_of
from ...teaching.daily.hands import SEAT
from ...teaching.explanations.voice import Voice
from ...teaching.review.analysis import Decision, Grader
from ..parts.controls import face
from ..review.moments import with_better_move
from ..scenes.parts import Face, Section


class DailyResult:
    def __init__(self, game: Game) -> None:
        self._game, self._decisions = game, Grader(game, SEAT).finish()

    @property
    def grade(self) -> Grade:
        return grade_of(self._decisions)

    def their_cards(self, voice: Voice) -> list[Face]:
        return [face(card, voice.words) for card in self._game.deals[0][other(SEAT)]]

    def reasons(self, voice: Voice) -> list[Section]:
        return [_why(each, voice) for each in self._decisions]


def _why(decision: Decision, voice: Voice) -> Section:
    made, *better = with_better_move(decision, voice)
    lines = made["lines"]
    for note in better:
        lines = [*lines, voice.say("daily.better", move=note["title"]), *note["lines"]]
    return {"title": f"{made['title']} · {made['heading']}", "text": " ".join(lines)}
