"""Another try at each mistake, with the opponent's cards face down again. The game stays as is."""

from ..engine import Game
from ..engine.events import Acted
from ..teaching import coach
from ..teaching.review import Decision, judged
from ..teaching.voice import Voice
from .board import board, frozen
from .review_moments import marked_board, recommended, verdict
from .screen import Intent, Scene, button, continue_button

_IDEA, _MOVE = 1, 2


class Retry:
    def __init__(self, game: Game, mistakes: list[Decision]) -> None:
        self._game, self._mistakes = game, mistakes
        self._place = 0
        self._attempt: Decision | None = None
        self._hint = 0
        self._unaided = True  # No hint and no wrong try at this position yet.
        self._mended = 0

    def handle(self, intent: Intent) -> None:
        if self._place == len(self._mistakes):
            return
        match intent:
            case ("act", action) if self._attempt is None:
                self._try(action)
            case ("again", _):
                self._attempt = None
            case ("hint", _):
                self._attempt, self._unaided = None, False
                self._hint = min(self._hint + 1, _MOVE)
            case ("continue", _):
                self._place, self._attempt, self._hint = self._place + 1, None, 0
                self._unaided = True

    def _try(self, action: str) -> None:
        view = self._mistakes[self._place].view
        made = sum(isinstance(event, Acted) for event in view.events)
        # The engine reads the move, and names the rule if it is forbidden.
        _, move = self._game.replayed(self._game.moves[:made]).apply(action).moves[-1]
        self._attempt = judged(view, move)
        self._mended += self._unaided and self._attempt.grade.fine
        self._unaided = False

    def scene(self, voice: Voice, home: Scene) -> Scene:
        total = len(self._mistakes)
        over = self._place == total
        mistake = self._mistakes[self._place - over]
        frame = board(mistake.view, voice)
        if over:
            leave = button(home["label"], "summary", "done", tone="main")
            frame = frozen(frame) | {"actions": [leave]}
            result = voice.say("retry.result", count=total, mended=self._mended)
            notes = [{"title": voice.say("retry.over"), "lines": [result]}]
        elif self._attempt:
            frame = marked_board(self._attempt, voice, better=False)
            onward = continue_button(voice.say("retry.next"))
            again = button(voice.say("retry.again"), "again", tone="main")
            frame["actions"] = [onward if self._attempt.grade.fine else again]
            notes = verdict(self._attempt, voice, better=False)
        else:
            notes = self._task(mistake, voice)
        hint = voice.say("coach.show_move" if self._hint else "coach.hint")
        return {
            "title": voice.say("retry.title", number=min(self._place + 1, total), total=total),
            "frame": frame,
            "notes": notes,
            "tools": [
                home,
                button(hint, "hint", icon="bulb", key="h", off=over),
                button(voice.say("retry.skip"), "continue", "skip", icon="on", off=over),
            ],
        }

    def _task(self, mistake: Decision, voice: Voice) -> list[Scene]:
        move = coach.move_name(mistake.action, voice.words)
        task = {"title": voice.say("retry.task"), "lines": [voice.say("retry.played", move=move)]}
        if self._hint == _IDEA:
            idea = coach.hint(mistake.appraisal, voice.words)
            return [task, {"title": voice.say("coach.hint.title"), "lines": [idea]}]
        return [task, recommended(mistake, voice)] if self._hint else [task]
