"""Live games in SQLite, so that they outlast their server. docs/formats.md describes the format."""

import json
from collections.abc import Callable
from pathlib import Path

from ...engine import Game
from ..private_file import Layout, PrivateFile, Row
from .chairs import Concession, LiveChair, Wish
from .game import LiveGame

LAYOUT = Layout("tables", 1, "games", ("key TEXT PRIMARY KEY", "touched REAL", "state TEXT"))
# The most that one stop of the server ages a table, since the clock may be wrong at a start.
LONGEST_STOP = 24 * 3600


class Store:
    def __init__(self, path: Path, clock: Callable[[], float]) -> None:
        self.file, self._clock = PrivateFile(path, LAYOUT), clock

    def load(self, lifetime: Callable[[LiveGame], float]) -> list[LiveGame]:
        """Those that the last start found too old are deleted, if this one agrees."""
        now = self._clock()
        kept = [
            live
            for live, idle_then in self.file.read(self._game)
            if min(idle_then, now - live.touched) <= lifetime(live)
        ]
        self.file.replace(map(self._row, kept))
        return kept

    def write(self, live: LiveGame) -> bool:
        self.file.put(self._row(live))
        return self.file.is_saved(live.key)

    def _row(self, live: LiveGame) -> Row:
        chairs = [
            {"holder": c.holder, "name": c.name, "bot": c.bot, "wishes": sorted(c.wishes)}
            for c in live.chairs
        ]
        state = {
            "code": live.code,
            "game": live.game.nameless().to_text(),  # The chairs have the names.
            "one_game": live.one_game,
            "chairs": chairs,
            "kept_seat": live.kept_seat,
            "concession": live.concession,
            "noted": self._clock(),
        }
        return live.key, live.touched, json.dumps(state)

    def _game(self, key: str, touched: float, text: str) -> tuple[LiveGame, float]:
        """With the seconds for which it had been idle when its row was written."""
        state = json.loads(text)
        chairs = [
            LiveChair(c["holder"], c["name"], c["bot"], set(map(Wish, c["wishes"])))
            for c in state["chairs"]
        ]
        game, one_game = Game.from_text(state["game"]), state["one_game"]
        live = LiveGame(key, state["code"], game, chairs, one_game=one_game, clock=self._clock)
        live.kept_seat = state.get("kept_seat", 0)
        live.concession = Concession(*asked) if (asked := state.get("concession")) else None
        now, noted = self._clock(), state.get("noted", touched)
        # A clock that was put right takes back what it added.
        stopped_for = max(-LONGEST_STOP, min(now - noted, LONGEST_STOP))
        live.touched = now - max(0, noted - touched + stopped_for)
        return live, noted - touched
