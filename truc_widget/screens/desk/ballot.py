"""A vote on a pupil's phone."""

from ...engine import IllegalAction
from ...match.classroom import Classroom, Vote
from ...teaching.adviser.remarks import move_name
from ...words.catalog import Catalog
from ..links.route import Route
from ..parts.board import BoardOptions, board, ranking
from ..parts.controls import not_allowed, note
from ..scenes.course import LevelScene
from ..scenes.intents import Do
from ..scenes.parts import Look, Message
from ..screen import Screen, on
from .question import question_of

BALLOT = Route(tab="vote")  # An address of its own, so that Back leads to the place before.


class BallotScreen(Screen):
    def __init__(self, classroom: Classroom, key: str, vote: Vote) -> None:
        self._classroom, self._key, self.vote = classroom, key, vote
        self._question = question_of(vote.position)
        self._refusal: IllegalAction | None = None

    def route(self) -> Route:
        return BALLOT

    def rest(self, coming: Do | None = None) -> None:
        self._refusal = None

    @on(Do.ACT)
    def _answer(self, move: str) -> None:
        question = self._question
        if move in question.moves:
            self._classroom.votes.answer(self._key, self.vote.number, move)
        elif self.vote.stage == "open":
            self._refusal = question.refusal(move)

    def scene(self, words: Catalog) -> LevelScene:
        question, stage = self._question, self.vote.stage
        voice, chosen = question.voice(words), self.vote.answers.get(self._key, "")
        own = question.moves.get(chosen)
        mark: Look = {"note": words.say("vote.yours"), "tone": "wins", "on": True}
        options = BoardOptions(
            hand="live" if stage == "open" else "past",
            tags=False,
            says=question.says,
            marks=None if own is None else {own: mark},
        )
        return {
            "kind": "level",
            "text": words.say(f"vote.phone.{stage}"),
            "question": words.say("vote.question"),
            "frames": [board(question.view, voice, options)],
            "story": [] if chosen or stage == "verdict" else question.story(words),
            "spread": [],
            "actions": [],
            "ranking": ranking(question.view.rules, voice),
            "scoreboard": True,
            "portrait": "",
            "advice": self._advice(chosen, words),
            "judged": stage == "verdict",
        }

    def _advice(self, chosen: str, words: Catalog) -> Message | None:
        question = self._question
        if self._refusal:
            return not_allowed(self._refusal, words)
        verdict = question.verdict(self.vote, words)
        if not chosen:
            return verdict
        move = move_name(question.moves[chosen], question.voice(words))
        title = words.say("vote.voted", move=move)
        if verdict is None:
            key = "vote.change" if self.vote.stage == "open" else "vote.phone.tally"
            return note(title, words.say(key))
        tone = "good" if chosen in question.sound() else "refusal"
        return {"tone": tone, "title": title, "lines": [f"{verdict['title']}.", *verdict["lines"]]}
