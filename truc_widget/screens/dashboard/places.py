"""The places of the dashboard. Each wraps a screen, and knows its address and what it can share."""

from ...engine import Game, Seat, View
from ...players import PLAYERS
from ...teaching.catalog import Catalog
from ..screen import Intent, Scene, Screen, button
from ..table import TableScreen
from .challenge import Result, comparison
from .links import pack, position_of, read_route
from .saved import Saved, Shelf

Address = dict[str, object]


class Place:
    def __init__(self, screen: Screen, address: Address) -> None:
        self.screen = screen
        self._address = address

    def address(self) -> Address:
        return self._address

    def handle(self, intent: Intent) -> None:
        self.screen = self.screen.handle(intent) or self.screen

    def scene(self, words: Catalog) -> Scene:
        return self.screen.scene(words)

    def offers(self) -> dict[str, Address]:
        """The links that can be shared from here, by kind."""
        return puzzle_offer(getattr(self.screen, "view", None))


def puzzle_offer(view: View | None) -> dict[str, Address]:
    if view is None or view.turn != view.seat:
        return {}
    return {"puzzle": {"mode": "learn", "puzzle": pack(position_of(view))}}


def review_address(game: Game, seat: Seat, opponent: str) -> Address:
    return {"mode": "review", "seat": seat, "opponent": opponent, "game": pack(game)}


def table_offers(table: TableScreen) -> dict[str, Address]:
    result, sitting = Result.at(table), table.sitting
    if table.game.winner is None:
        hidden = sitting.covered or sitting.hand_over
        return {} if hidden else puzzle_offer(table.game.view(sitting.seat))
    review = {"review": review_address(result.game, result.seat, result.opponent)}
    return {"challenge": result.route(), **review} if result.opponent else review


class Keeper:
    """Keeps one table's game on the shelf, move by move."""

    def __init__(self, shelf: Shelf, name: str = "") -> None:
        self.name = name
        self._shelf = shelf
        self._kept: tuple[int, Saved] | None = None

    def keep(self, table: TableScreen, *, challenge: str = "", lesson: str = "") -> None:
        # A new game gets a new id, unless it replaces one in which no move was made.
        if self._kept and self._kept[0] != table.game.seed and self._kept[1].begun:
            self.name = ""
        self._kept = table.game.seed, Saved.of(table, challenge, lesson)
        self.name = self._shelf.put(self.name, self._kept[1])


class Playing(Place):
    def __init__(
        self, table: TableScreen, keeper: Keeper, challenge: str = "", lesson: str = ""
    ) -> None:
        super().__init__(table, {})
        self.table, self._keeper, self._challenge = table, keeper, challenge
        self._rival = Result.from_route(read_route(challenge)) if challenge else None
        self._comparing = False
        self._lesson = lesson
        keeper.keep(table, challenge=challenge, lesson=lesson)

    def address(self) -> Address:
        return {
            "mode": "play" if self.screen is self.table else "review",
            "table": self._keeper.name,
        }

    def handle(self, intent: Intent) -> None:
        self._comparing = intent.do == "compare"
        super().handle(intent)
        if intent.do == "new_game":
            self._challenge, self._lesson, self._rival = "", "", None
        self._keeper.keep(self.table, challenge=self._challenge, lesson=self._lesson)

    def scene(self, words: Catalog) -> Scene:
        scene, table = super().scene(words), self.table
        if self.screen is not table or scene["frames"][-1].get("past"):
            return scene
        frame = scene["frames"][-1]
        if table.game.winner is None:
            if self._rival and table.sitting.last_own_move is None and not scene["advice"]:
                title, intro = words.say("challenge.title"), words.say("challenge.intro")
                scene["advice"] = {"tone": "note", "title": title, "lines": [intro]}
        elif self._rival:
            frame["actions"][0]["tone"] = ""
            frame["actions"].insert(
                0, button(words.say("challenge.compare"), "compare", tone="main")
            )
            if self._comparing:
                scene["panel"] = comparison(Result.at(table), self._rival, words)
        elif table.sitting.bot:
            frame["actions"].append(button(words.say("share.challenge"), "share", "challenge"))
        return scene

    def offers(self) -> dict[str, Address]:
        offers = table_offers(self.table)
        return offers if self.screen is self.table else dict(reversed(offers.items()))


class Reviewing(Place):
    """A game from a link, or pasted."""

    def __init__(self, game: Game, seat: Seat, opponent: str) -> None:
        from ..review import ReviewScreen  # It needs numpy, and a plain game does not.

        screen = ReviewScreen(game, seat=seat, opponent=PLAYERS.get(opponent))
        super().__init__(
            screen, review_address(game, seat, opponent if opponent in PLAYERS else "")
        )

    def offers(self) -> dict[str, Address]:
        return {"review": self.address()}
