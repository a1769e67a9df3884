"""A challenge: the same deals against the same opponent, and then the two results side by side."""

from dataclasses import dataclass
from functools import lru_cache

from ...engine import Game, InvalidText, Seat, other
from ...engine.opening import checked_seat
from ...players import player
from ...teaching.catalog import Catalog
from ..panels import panel
from ..screen import Scene
from ..table import TableScreen
from .links import Route, number, pack, unpack


@dataclass(frozen=True)
class Result:
    game: Game
    seat: Seat
    opponent: str
    hints: int
    take_backs: int

    @classmethod
    def at(cls, table: TableScreen) -> "Result":
        bot, hints = getattr(table.sitting.bot, "id", ""), table.coaching.hints_taken
        return cls(table.game, table.sitting.seat, bot, hints, table.take_backs)

    @classmethod
    def from_route(cls, route: Route) -> "Result":
        game, seat = unpack(route.get("challenge", "")), checked_seat(number(route, "seat"))
        if game.winner is None:
            raise InvalidText("link_damaged")
        opponent = player(route.get("opponent", "")).id
        return cls(game, seat, opponent, number(route, "hints"), number(route, "take_backs"))

    def route(self) -> dict[str, object]:
        counts = {"seat": self.seat, "hints": self.hints, "take_backs": self.take_backs}
        return {"mode": "play", "opponent": self.opponent, **counts, "challenge": pack(self.game)}

    def fresh_table(self) -> TableScreen:
        return TableScreen(self.game.replayed(()), seat=self.seat, opponent=self.opponent)

    def column(self, words: Catalog) -> list[str]:
        score, accuracy = self.game.score, _accuracy(self.game, self.seat)
        result = "won" if self.game.winner == self.seat else "lost"
        return [
            words.say(f"games.{result}", mine=score[self.seat], theirs=score[other(self.seat)]),
            "–" if accuracy is None else words.percent(accuracy, digits=0),
            str(self.hints),
            str(self.take_backs),
        ]


@lru_cache(maxsize=4)
def _accuracy(game: Game, seat: Seat) -> float | None:
    """Worked out here from the moves, so a link cannot simply claim a figure."""
    from ...teaching.review import accuracy  # It needs numpy, and a plain game does not.

    return accuracy(game, seat)


def comparison(yours: Result, theirs: Result, words: Catalog) -> Scene:
    names = [words.say(f"challenge.{row}") for row in ("result", "accuracy", "hints", "take_backs")]
    heads = [
        words.say("challenge.title"),
        words.say("seat.you"),
        words.say("challenge.friend"),
    ]
    rows = [list(row) for row in zip(names, yours.column(words), theirs.column(words), strict=True)]
    section = {
        "title": words.say("challenge.same_deals"),
        "text": words.say("challenge.how"),
        "figures": {"heads": heads, "rows": rows},
    }
    return panel(words, words.say("challenge.title"), [section])
