"""Another try at each mistake, with the opponent's cards face down again. The game stays as is."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ...engine import Game
from ...players import Player
from ...teaching.adviser.remarks import move_name, opponent_name
from ...teaching.explanations.voice import Voice
from ...teaching.review.analysis import Decision
from ..parts.board import BoardOptions, board, ranking
from ..parts.controls import button, continue_button
from ..parts.opponents import portrait
from ..scenes.intents import Do
from ..scenes.parts import Button
from ..scenes.review import Moment, MomentScene, MoveNote
from ..screen import Handles, on
from .moments import graded, marked, recommended


class Mistake(NamedTuple):
    game: Game
    decision: Decision
    opponent: Player | None


class Retry(Handles):
    """`tell` hears the place of each mistake that is tried, and whether it was mended unaided."""

    def __init__(
        self, mistakes: list[Mistake], tell: Callable[[int, bool], None] = lambda *_: None
    ) -> None:
        self._mistakes, self._tell = mistakes, tell
        self.resume(0, 0)

    def resume(self, place: int, mended: int) -> None:
        self._place = min(place, len(self._mistakes))
        self._mended = min(mended, self._place)
        self.reached = self._place, self._mended  # Those behind, and how many were mended.
        self._attempt: Decision | None = None
        self._hint = False
        self._unaided = True  # No hint and no wrong try at this position yet.

    @property
    def _over(self) -> bool:
        return self._place == len(self._mistakes)

    @property
    def shown(self) -> Mistake:
        """The mistake on the board. The last stays there at the end."""
        return self._mistakes[-1 if self._over else self._place]

    def _settle(self, *, right: bool) -> None:
        if self._unaided and not self._over:
            self._mended += right
            self._tell(self._place, right)
        self._unaided = False

    @on(Do.TRY_AGAIN)
    def _try_again(self, _: str) -> None:
        self._attempt = None

    @on(Do.HINT)
    def _show_hint(self, _: str) -> None:
        self._settle(right=False)
        self._attempt, self._hint = None, True

    @on(Do.NEXT_MISTAKE)
    def _move_on(self, _: str) -> None:
        self.resume(self._place + 1, self._mended)

    @on(Do.ACT)
    def _act(self, action: str) -> None:
        if self._over or self._attempt:
            return
        game, mistake, _ = self.shown
        # The engine reads the move, and names the rule if it is forbidden.
        _, move = game.replayed(game.moves[: mistake.number]).apply(action).moves[-1]
        self._attempt = Decision.within(mistake.appraisal, move)
        self._settle(right=self._attempt.grade.fine)

    def scene(self, voice: Voice, home: Button) -> MomentScene:
        return {
            "kind": "review",
            "moment": self._moment(voice, home),
            "portrait": portrait(self.shown.opponent),
            "chart": None,
            "ranking": ranking(voice.rules, voice),
        }

    def _moment(self, voice: Voice, home: Button) -> Moment:
        total, over = len(self._mistakes), self._over
        mistake = self.shown.decision
        notes: list[MoveNote]
        if over:
            leave = button(home["label"], Do.SHOW_SUMMARY, "done", tone="main")
            options = BoardOptions(hand="past", actions=[leave])
            result = voice.say("retry.result", count=total, mended=self._mended)
            notes = [{"title": voice.say("retry.over"), "lines": [result]}]
        elif self._attempt:
            onward = continue_button(voice.say("retry.next"), Do.NEXT_MISTAKE)
            again = button(voice.say("retry.again"), Do.TRY_AGAIN, tone="main")
            actions = [onward if self._attempt.grade.fine else again]
            options = replace(marked(self._attempt, voice, better=False), actions=actions)
            notes = self._answer(self._attempt, mistake, voice)
        else:
            options, notes = BoardOptions(), self._task(mistake, voice)
        hint = voice.say("coach.hint")
        return {
            "title": voice.say("retry.title", number=min(self._place + 1, total), total=total),
            "frame": board(mistake.view, voice, options),
            "notes": notes,
            "tools": [
                home,
                button(hint, Do.HINT, icon="bulb", key="h", off=over),
                button(voice.say("retry.skip"), Do.NEXT_MISTAKE, "skip", icon="on", off=over),
            ],
        }

    def _task(self, mistake: Decision, voice: Voice) -> list[MoveNote]:
        if self._hint:
            better = recommended(mistake, voice)
            return [*_what_was_wrong(mistake, voice, better), better]
        move = move_name(mistake.action, voice)
        name = opponent_name(mistake.appraisal.opponent, voice.words)
        played = voice.say("retry.played", move=move, name=name)
        return [{"title": voice.say("retry.task"), "lines": [played]}]

    def _answer(self, attempt: Decision, mistake: Decision, voice: Voice) -> list[MoveNote]:
        note = graded(attempt, voice, attempt.why(voice.words))
        return [note, *_what_was_wrong(mistake, voice, note)] if attempt.grade.fine else [note]


def _what_was_wrong(mistake: Decision, voice: Voice, better: MoveNote) -> list[MoveNote]:
    """A better move's reasons may not touch the mistake: a card's say nothing of a bad call."""
    main = mistake.why(voice.words)[len(mistake.known)]
    title = voice.say("retry.why_not", move=move_name(mistake.action, voice))
    return [] if main in better["lines"] else [{"title": title, "lines": [main]}]
