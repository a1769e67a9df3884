"""Live games in SQLite, so that they outlast their server. docs/formats.md describes the format."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ...engine import Game
from ..private_file import Layout, PrivateFile, Row
from ..result import Result
from .chairs import Concession, LiveChair, Wish
from .game import LiveGame

LAYOUT = Layout("tables", 2, "games", ("key TEXT PRIMARY KEY", "touched REAL", "state TEXT"))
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
            {
                "holder": chair.holder,
                "name": chair.name,
                "bot": chair.bot,
                "wishes": sorted(chair.wishes),
                "away": live.presence.away_for(seat) or 0,  # Not a moment: the clock may change.
                "bot_hand": chair.bot_hand,
                "bot_scored": chair.bot_scored,
                "bot_points": chair.bot_points,
                "stand_in_moves": chair.stand_in_moves,
                "thought": live.presence.thought_for(seat),
                "learner": chair.learner,
                "opener": chair.opener,
                "reopened": chair.reopened,
                "first_hand": chair.first_hand,
            }
            for seat, chair in enumerate(live.chairs)
        ]
        state = {
            "code": live.code,
            "game": live.game.nameless().to_text(),  # The chairs have the names.
            "one_game": live.one_game,
            "chairs": chairs,
            "kept_seat": live.kept_seat,
            "furthest_hand": live.furthest_hand,
            "concession": live.concession,
            "result": live.result and asdict(live.result),
            "noted": self._clock(),
        }
        return live.key, live.touched, json.dumps(state)

    def _game(self, key: str, touched: float, text: str) -> tuple[LiveGame, float]:
        """With the seconds for which it had been idle when its row was written."""
        state = json.loads(text)
        chairs = [_chair(stored) for stored in state["chairs"]]
        game, one_game = Game.from_text(state["game"]), state["one_game"]
        result = Result.read(state["result"]) if state.get("result") else None
        live = LiveGame(
            key, state["code"], game, chairs, one_game=one_game, result=result, clock=self._clock
        )
        live.adjourn()
        for chair, stored in zip(chairs, state["chairs"], strict=True):
            chair.left_at -= stored.get("away", 0)
        live.kept_seat = state.get("kept_seat", 0)
        live.furthest_hand = state.get("furthest_hand", game.hand_number)
        live.concession = Concession(*asked) if (asked := state.get("concession")) else None
        now, noted = self._clock(), state.get("noted", touched)
        # A clock that was put right takes back what it added.
        stopped_for = max(-LONGEST_STOP, min(now - noted, LONGEST_STOP))
        live.touched = now - max(0, noted - touched + stopped_for)
        return live, noted - touched


def _chair(stored: dict[str, Any]) -> LiveChair:
    """Version 1 had only the first four."""
    return LiveChair(
        stored["holder"],
        stored["name"],
        stored["bot"],
        set(map(Wish, stored["wishes"])),
        bot_hand=stored.get("bot_hand"),
        bot_scored=stored.get("bot_scored", False),
        bot_points=stored.get("bot_points", 0),
        stand_in_moves=stored.get("stand_in_moves", []),
        thought=stored.get("thought", 0),
        learner=stored.get("learner", ""),
        opener=stored.get("opener", False),
        reopened=stored.get("reopened", False),
        first_hand=stored.get("first_hand", 0),
    )
