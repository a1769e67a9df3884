"""A table in the dashboard: its game can be sent as a challenge, or answer one."""

from typing import Any

from ...engine import Game, Rules
from ...words.catalog import Catalog
from ..links.route import Attempt
from ..parts.controls import button
from ..scenes.intents import Do
from ..scenes.parts import Button, Message, Panel
from ..table.screen import TableScreen
from .challenge import comparison


class DashboardTable(TableScreen):
    """`challenge` is a friend's go at the same deals, and `lesson` the level that it was for."""

    def __init__(
        self, game: Game, challenge: Attempt | None = None, lesson: str = "", **table: Any
    ) -> None:
        super().__init__(game, **table)
        self.challenge, self.lesson = challenge, lesson

    def _new_game(self, opponent: str, rules: Rules | None = None) -> None:
        super()._new_game(opponent, rules)
        self.challenge, self.lesson = None, ""

    def _closing(self, words: Catalog, tone: str = "main") -> list[Button]:
        if self.challenge:
            compare = button(words.say("challenge.compare"), Do.SHOW_PANEL, "compare", tone=tone)
            return [compare, *super()._closing(words, tone="")]
        buttons = super()._closing(words, tone)
        if self.state.bot:
            buttons.append(button(words.say("share.challenge"), Do.SHARE, "challenge"))
        return buttons

    def _note(self, words: Catalog) -> Message | None:
        if not self.challenge or self.state.has_moved:
            return None
        title, intro = words.say("challenge.title"), words.say("challenge.intro")
        return {"tone": "note", "title": title, "lines": [intro]}

    def _open_panel(self, words: Catalog) -> Panel | None:
        if self.panel == "compare" and self.challenge and self.game.winner is not None:
            return comparison(self.attempt, self.challenge, words)
        return super()._open_panel(words)
