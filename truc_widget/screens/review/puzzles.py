"""A learner's own mistakes, back as puzzles. The first try settles when each returns."""

from collections.abc import Sequence

from ...engine import Game, Seat
from ...players import PLAYERS, Player
from ...teaching.review.analysis import Decision
from ...words.catalog import Catalog
from ..links.route import Route
from ..parts.board import ranking
from ..parts.controls import button
from ..parts.opponents import facing, portrait
from ..saved.gradebook import Gradebook
from ..scenes.intents import Do
from ..scenes.review import MomentScene
from ..screen import Screen, on
from .progress import PUZZLES, ProgressScreen
from .retry import RetriesMistakes, Retry

_AT_A_SITTING = 5


def due_puzzles(book: Gradebook) -> Screen:
    """With none due, it is the page that says when they will be."""
    book.catch_up()
    mistakes, keys, opponents = [], [], []
    for (name, saved, *_), puzzle in book.due()[:_AT_A_SITTING]:
        game = saved.game
        before = game.replayed(game.moves[: puzzle.move])
        if not (0 <= puzzle.move < len(game.moves) and _asks(before, game, saved.seat)):
            book.forget(name)  # Its grades are damaged, and will be worked out again.
            continue
        opponents.append(opponent := PLAYERS[saved.opponent])
        _, move = game.moves[puzzle.move]
        mistakes.append((game, Decision.on(before.view(saved.seat), move, opponent)))
        keys.append((name, puzzle.move))
    if not mistakes:
        return ProgressScreen(book)
    retry = Retry(mistakes, lambda place, right: book.answer(*keys[place], right=right))
    return PuzzlesScreen(book, retry, opponents)


def _asks(before: Game, game: Game, seat: Seat) -> bool:
    return before.turn == seat == game.moves[len(before.moves)][0]


class PuzzlesScreen(RetriesMistakes):
    _retry: Retry

    def __init__(self, book: Gradebook, retry: Retry, opponents: Sequence[Player]) -> None:
        self._book, self._retry, self._opponents = book, retry, opponents

    @on(Do.SHOW_SUMMARY)
    def _leave(self, _: str) -> Screen:
        return ProgressScreen(self._book)

    @on(Do.NEXT_MISTAKE)
    def _move_on(self, _: str) -> None:
        self._retry.move_on()

    def route(self) -> Route:
        return PUZZLES

    def summary(self, words: Catalog) -> str:
        return words.say("pool.puzzles")

    def scene(self, words: Catalog) -> MomentScene:
        view, opponent = self._retry.view, self._opponents[self._retry.shown]
        voice = facing(opponent, view.seat, words)
        home = button(words.say("review.leave"), Do.SHOW_SUMMARY, icon="back", key="Escape")
        return {
            "kind": "review",
            "moment": self._retry.scene(voice, home),
            "portrait": portrait(opponent),
            "chart": None,
            "ranking": ranking(view.rules, voice),
        }
