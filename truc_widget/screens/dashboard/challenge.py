"""Two goes at the same deals against the same opponent, side by side."""

from typing import TYPE_CHECKING

from ...engine import other, side_of
from ...teaching.adviser import adviser_for
from ...teaching.adviser.remarks import hedged
from ...teaching.review.memory import FEW_DECISIONS
from ...words.catalog import Catalog
from ..links.route import Attempt
from ..parts.panels import panel
from ..scenes.parts import Panel, Section

if TYPE_CHECKING:
    from ...teaching.review.analysis import Grader


class Comparison:
    """Accuracy is worked out here from the moves, so a link cannot simply claim a figure."""

    def __init__(self, yours: Attempt, theirs: Attempt) -> None:
        self.goes, self._adviser = (yours, theirs), adviser_for(yours.game.rules)
        self._graders: list[Grader] = []
        if self._adviser.grades:
            from ...teaching.review import analysis  # It needs numpy.

            self._graders = [analysis.Grader(go.game, go.seat) for go in self.goes]
        if not self._adviser.estimated:
            for grader in self._graders:
                grader.finish()

    def grade_more(self) -> None:
        if unfinished := [grader for grader in self._graders if not grader.done]:
            unfinished[0].go_on()

    def panel(self, words: Catalog) -> Panel:
        rows = [[words.say("challenge.result"), *(_result(go, words) for go in self.goes)]]
        if self._graders:
            name = words.say(hedged("challenge.accuracy", self._adviser.estimated))
            rows.append([name, *(_accuracy(grader, words) for grader in self._graders)])
        rows.append([words.say("challenge.hints"), *(str(go.hints) for go in self.goes)])
        rows.append([words.say("challenge.take_backs"), *(str(go.take_backs) for go in self.goes)])
        title = words.say("challenge.title")
        heads = [title, words.say("seat.you"), words.say("challenge.friend")]
        section: Section = {
            "title": words.say("challenge.same_deals"),
            "text": words.say("challenge.how" if self._graders else "challenge.how.unsolved"),
            "figures": {"heads": heads, "rows": rows},
        }
        grading = not all(grader.done for grader in self._graders)
        return {**panel(words, title, [section]), "grading": grading}


def _result(attempt: Attempt, words: Catalog) -> str:
    game, side = attempt.game, side_of(attempt.seat)
    tally = game.rules.tally(game.score[side], game.score[other(side)])
    return words.say("games.won" if game.winner == side else "games.lost", tally=tally)


def _accuracy(grader: "Grader", words: Catalog) -> str:
    if not grader.done:
        number, hands = grader.progress
        return words.say("challenge.grading", number=number + 1, hands=hands)
    accuracy, count = grader.accuracy, len(grader.decisions)
    figure = "–" if accuracy is None else words.percent(accuracy, digits=0)
    if 0 < count < FEW_DECISIONS:
        return words.say("review.accuracy.of_few", accuracy=figure, count=count)
    return figure
