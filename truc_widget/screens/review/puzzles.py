"""A learner's own mistakes, back as puzzles. The first try settles when each returns."""

from ...engine import Game, Seat
from ...players import PLAYERS
from ...teaching.review.analysis import Decision
from ...words.catalog import Catalog
from ..links.route import Route
from ..parts.controls import button
from ..parts.opponents import facing
from ..saved.gradebook import Gradebook
from ..scenes.intents import Do
from ..scenes.review import MomentScene
from ..screen import Screen, on
from .progress import PUZZLES, ProgressScreen, route_for
from .retry import Mistake, Retry

_AT_A_SITTING = 5


def due_puzzles(book: Gradebook) -> Screen:
    """Those of one game: by default, the longest due. With none, the page that grades the rest."""
    book.catch_up()
    promising = [game for game, _ in book.due()] or book.waiting()
    book = book.of(promising[0].saved.rule_set if promising else book.rules)
    mistakes, keys = [], []
    for (name, saved, *_), puzzle in book.due()[:_AT_A_SITTING]:
        game = saved.game
        before = game.replayed(game.moves[: puzzle.move])
        if not (0 <= puzzle.move < len(game.moves) and _asks(before, game, saved.seat)):
            book.forget(name)  # Its grades are damaged, and will be worked out again.
            continue
        opponent = PLAYERS[saved.opponent]
        _, move = game.moves[puzzle.move]
        decision = Decision.on(before.view(saved.seat), move, opponent)
        mistakes.append(Mistake(game, decision, opponent))
        keys.append((name, puzzle.move))
    if not mistakes:
        return ProgressScreen(book)
    retry = Retry(mistakes, lambda place, right: book.answer(*keys[place], right=right))
    return PuzzlesScreen(book, retry)


def _asks(before: Game, game: Game, seat: Seat) -> bool:
    return before.turn == seat == game.moves[len(before.moves)][0]


class PuzzlesScreen(Screen):
    def __init__(self, book: Gradebook, retry: Retry) -> None:
        self._book, self._retry, self.parts = book, retry, [retry]

    @on(Do.SHOW_SUMMARY)
    def _leave(self, _: str) -> Screen:
        return ProgressScreen(self._book)

    def route(self) -> Route:
        return route_for(PUZZLES, self._book)

    def summary(self, words: Catalog) -> str:
        return words.say("pool.puzzles")

    def scene(self, words: Catalog) -> MomentScene:
        game, decision, opponent = self._retry.shown
        assert opponent
        home = button(words.say("review.leave"), Do.SHOW_SUMMARY, icon="back", key="Escape")
        return self._retry.scene(facing(opponent, decision.view.seat, words, game.rules), home)
