"""Live games in SQLite, so that they outlast their server. docs/formats.md describes the format."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from ...engine import Game
from ..private_file import PrivateFile
from .chairs import Concession, LiveChair, Wish
from .game import LiveGame

FORMAT = 1
# The write-ahead log, which earlier files have, does not work on a network's disk.
_SETUP = """
    PRAGMA journal_mode = DELETE;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS games (key TEXT PRIMARY KEY, touched REAL, state TEXT)
"""


class Store:
    def __init__(self, path: Path) -> None:
        self.file = PrivateFile(path, "tables", FORMAT, _SETUP)

    def write(self, live: LiveGame) -> bool:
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
        }
        row = live.key, live.touched, json.dumps(state)
        return self.file.write("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", *row)

    def read(self, since: float, clock: Callable[[], float]) -> Iterator[LiveGame]:
        """Older ones are deleted. A damaged one is left alone until it is that old."""
        self.file.write("DELETE FROM games WHERE touched < ?", since)
        for key, touched, text in self.file.run("SELECT * FROM games"):
            with suppress(ValueError, LookupError, TypeError):
                state = json.loads(text)
                chairs = [
                    LiveChair(c["holder"], c["name"], c["bot"], set(map(Wish, c["wishes"])))
                    for c in state["chairs"]
                ]
                game, one_game = Game.from_text(state["game"]), state["one_game"]
                live = LiveGame(key, state["code"], game, chairs, one_game=one_game, clock=clock)
                live.touched, live.kept_seat = touched, state.get("kept_seat", 0)
                live.concession = Concession(*asked) if (asked := state.get("concession")) else None
                yield live

    def delete(self, key: str) -> None:
        self.file.write("DELETE FROM games WHERE key = ?", key)
