"""One saved game, and its stored form."""

import json
import zlib
from dataclasses import asdict, dataclass, fields, replace
from functools import lru_cache
from typing import Any

from ...engine import Game, InvalidText, other
from ...engine.opening import checked_seat
from ...players import PLAYERS
from ...teaching.stored import read_stored
from ..links.packing import pack_text, unpack_text
from ..links.route import Attempt, Route, read_route
from ..parts.opponents import HUMAN, character_id
from ..table.screen import TableScreen
from ..table.state import COACH_MODES, DETAILS, Help

FORMAT = 1
KIND = "truc-game"
_RESUME = "\n# resume "


@dataclass(frozen=True)
class SavedGame:
    """A stored game may lack a field that has a default, so new fields need one."""

    text: str
    seat: int
    opponent: str
    lingering: bool
    coach: str
    detail: str
    hints: int
    take_backs: int
    challenge: str  # The query of the link that it answers, if any.
    lesson: str  # The level that it belongs to, if any.
    # For finding and listing games, which would be slow if it replayed each one.
    mine: int
    theirs: int
    over: bool
    begun: bool
    time: int = 0
    seed: str = ""  # As text, since a page's numbers are too short for one.
    rules: str = ""
    learner: str = ""  # The id of its owner.
    names: tuple[str, ...] = ()  # Of two people, by seat.
    typed: bool = False  # Then `text` is as it was typed, and it is reviewed but not played on.
    meanings: bool = True
    apart: bool = False  # It was played live, and `seat` is that of whoever keeps it.

    @classmethod
    def of(cls, table: TableScreen, challenge: Attempt | None = None) -> "SavedGame":
        game, state = table.game, table.state
        side = state.view.side if state.bot or state.apart else 0
        return cls(
            text=game.to_text(),
            seat=state.seat,
            opponent=character_id(state.bot) or HUMAN,
            lingering=state.lingering,
            **asdict(state.help),
            challenge=challenge_query(challenge),
            lesson=getattr(table, "lesson", ""),
            mine=game.score[side],
            theirs=game.score[other(side)],
            over=game.winner is not None,
            begun=state.has_moved,
            seed=str(game.seed),
            rules=game.rules.id,
            learner=getattr(table, "learner", ""),
            names=() if state.bot else game.names,
            apart=state.apart,
        )

    @classmethod
    def written(cls, text: str, game: Game) -> "SavedGame":
        return cls(
            text=text,
            seat=0,
            opponent=HUMAN,
            lingering=False,
            **asdict(Help()),
            challenge="",
            lesson="",
            mine=game.score[0],
            theirs=game.score[1],
            over=game.winner is not None,
            begun=True,
            seed=str(game.seed),
            rules=game.rules.id,
            names=game.names,
            typed=True,
        )

    @property
    def in_play(self) -> bool:
        return not (self.over or self.typed)

    @property
    def game(self) -> Game:
        game = Game.from_text(self.text)
        return game.named(self.names) if self.names else game

    @property
    def seating(self) -> dict[str, Any]:
        """What a table takes, beside the game, to be as it was."""
        help = Help(self.coach, self.detail, self.hints, self.take_backs, self.meanings)
        seats = {"seat": self.seat, "opponent": self.opponent}
        return {**seats, "help": help, "lingering": self.lingering}

    def to_text(self) -> str:
        return json.dumps({"kind": KIND, "format": FORMAT, **asdict(self), "check": self.check})

    @property
    def check(self) -> int:
        """While this matches, the game is as we wrote it, and needs no replay to show it sound."""
        return zlib.crc32(ascii((self.text, self.seat, self.challenge, self.names)).encode())

    def to_file(self) -> str:
        """The game's text. One in play ends in a comment from which its table can be set again."""
        if not self.in_play:
            return self.text
        return f"{self.text}{_RESUME}{pack_text(replace(self, text='').to_text())}\n"


def resumable(file: str) -> SavedGame | None:
    """The game in play that `to_file` wrote, if this is one."""
    text, found, packed = file.replace("\r\n", "\n").partition(_RESUME)
    if not found:
        return None
    stored = read_stored(unpack_text(packed.strip()), KIND, FORMAT)
    return read_saved(json.dumps(stored | {"text": text}))


def challenge_query(challenge: Attempt | None) -> str:
    return Route("play", challenge=challenge).query if challenge else ""


@lru_cache(maxsize=2000)
def read_saved(text: str) -> SavedGame:
    stored = read_stored(text, KIND, FORMAT)
    values = {field.name: stored.get(field.name, field.default) for field in fields(SavedGame)}
    names = values.pop("names")
    if not isinstance(names, list | tuple) or any(type(name) is not str for name in names):
        raise InvalidText("stored_damaged")
    if any(type(values[f.name]) is not f.type for f in fields(SavedGame) if f.name in values):
        raise InvalidText("stored_damaged")
    saved = SavedGame(**values, names=tuple(names))
    known = saved.opponent in (*PLAYERS, HUMAN) and saved.coach in COACH_MODES
    if not (known and saved.detail in DETAILS and 0 <= saved.time < 2**36):
        raise InvalidText("stored_damaged")
    if stored.get("check") == saved.check:
        return saved
    game = Game.from_text(saved.text)
    checked_seat(saved.seat, game.rules.seats)
    read_route(saved.challenge)
    if saved.over != (game.winner is not None) or len(names) not in (0, game.rules.seats):
        raise InvalidText("stored_damaged")
    return replace(saved, seed=str(game.seed), rules=game.rules.id)
