"""A position that is put to a vote: where it comes from, its tally and the coach's verdict."""

import re
from collections import Counter
from functools import lru_cache
from random import Random
from urllib.parse import unquote

from ...engine import Action, Game, IllegalAction, InvalidText, Say
from ...engine.unshown import playable
from ...match.classroom import Vote
from ...players import PLAYERS, opponent_of
from ...teaching.adviser import adviser_for
from ...teaching.adviser.graded.verdict import suggested
from ...teaching.adviser.remarks import hedged, move_name
from ...teaching.course.playing import FindMove
from ...teaching.course.practice import puzzle
from ...teaching.course.tasks import THEM, YOU
from ...teaching.explanations.voice import Voice
from ...words.catalog import Catalog
from ..course.staging import recap
from ..links.packing import unpack
from ..parts.opponents import names_against
from ..scenes.desk import VoteBar
from ..scenes.parts import Message

VOTE_THEMES = ("cards", "calling", "answering", "bluffing", "score")


def position_for(wish: str) -> str:
    """The text of a fresh position on a theme, or of the one in a puzzle's link."""
    if wish in VOTE_THEMES:
        task = puzzle(wish, Random()).task
        assert isinstance(task, FindMove)
        return task.game.to_text()
    # Binder's and a hub's links hold ours inside their own.
    link = unquote(unquote("".join(wish.split())))
    found, opponent = re.search(r"puzzle=([\w-]+)", link), re.search(r"opponent=(\w+)", link)
    game = unpack(found[1]) if found else None
    if game is None or game.hand_number or game.turn != YOU or not adviser_for(game.rules).grades:
        raise InvalidText("no_puzzle_in_link")
    names = names_against(opponent[1] if opponent else "", YOU, game.rules)
    return playable(game).named(names).to_text()


class VoteQuestion:
    """Only the view of the seat to act is ever shown."""

    def __init__(self, position: str) -> None:
        game = Game.from_text(position)
        self.says = tuple(say for say in game.rules.says if say is not Say.CONCEDE)
        self._task = FindMove(game, self.says, opponent_of(game, YOU) or "")
        self.view = self._task.game.view(YOU)
        offered = self._task.options(())
        self.moves: dict[str, Action] = {
            str(move): move for move in self.view.legal_actions if str(move) in offered
        }

    def refusal(self, move: str) -> IllegalAction | None:
        try:
            self._task.game.apply(move, YOU)
        except IllegalAction as refusal:
            return refusal
        return None

    def voice(self, words: Catalog) -> Voice:
        who = f"player.{self._task.opponent}" if self._task.opponent else "explorer.opponent"
        return Voice(words, YOU, {THEM: words.say(who)}, self.view.rules)

    def story(self, words: Catalog) -> list[str]:
        return recap(self._task, (), self.voice(words))

    def sound(self) -> set[str]:
        return {text for text in self.moves if self._task.judge((text,))}

    def bars(self, vote: Vote, words: Catalog) -> list[VoteBar]:
        """None while phones answer, so that nobody follows the crowd. Twin cards count as one."""
        if vote.stage == "open":
            return []
        voice = self.voice(words)
        counts = Counter(move_name(self.moves[text], voice) for text in vote.answers.values())
        bars: list[VoteBar] = []
        for name, move in {move_name(move, voice): move for move in self.moves.values()}.items():
            verdict = self._task.verdict(str(move)) if vote.stage == "verdict" else None
            bars.append(
                {
                    "label": name,
                    "count": counts[name],
                    "share": counts[name] / max(len(vote.answers), 1),
                    "grade": "" if verdict is None else verdict.grade_name(words),
                    "sound": verdict is not None and verdict.grade.fine,
                }
            )
        return bars

    def verdict(self, vote: Vote, words: Catalog) -> Message | None:
        if vote.stage != "verdict":
            return None
        best = suggested(self.view, PLAYERS.get(self._task.opponent))
        title = words.say(hedged("vote.coach", best.appraisal.estimated), move=best.title(words))
        return {"tone": "good", "title": title, "lines": best.why(words)[:1]}


@lru_cache(2)
def question_of(position: str) -> VoteQuestion:
    return VoteQuestion(position)
