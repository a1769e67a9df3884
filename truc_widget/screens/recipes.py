"""What a notebook asks to open, and the one way from there to a session.

The book stores a recipe as JSON, and opens it in the reader's browser. It holds hidden cards and
answers. Each imports its own screen, so that a plain game stays light.
"""

import json
import zlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from ..engine import Game, InvalidSetup, InvalidText, Rules, Seat, View
from ..engine.opening import DrawnSeed
from ..engine.rules import checked_rules
from ..players import Player, as_player
from .binder import is_on_binder
from .browser import Browser
from .links.offers import position_of
from .parts.opponents import HUMAN, character_id
from .review.screen import ReviewScreen
from .saved.games import SavedGames
from .saved.removal_watch import RemovalWatch
from .screen import Screen
from .session import Session, SessionPart
from .table.kept import KeptGame, Place
from .table.local_seat import LocalSeat
from .table.occasion import UnkeptGame
from .table.screen import TableScreen
from .table.state import Help

if TYPE_CHECKING:
    from ..teaching.course.levels import Stage

FORMAT = 1
LONGEST_NAME = 100

Fields = dict[str, Any]


class _Opened(NamedTuple):
    screen: Screen
    browser: Browser | None = None
    parts: Sequence[SessionPart] = ()


class Recipe(ABC):
    def open(self, lang: str | None, waiting: str = "page.waiting") -> Session:
        screen, browser, parts = self._opened()
        return Session(screen, lang, browser, parts=parts, waiting=waiting)

    @abstractmethod
    def _opened(self) -> _Opened: ...

    @abstractmethod
    def fields(self) -> Fields | None:
        """For JSON. None if it holds something that only a program can give."""

    @classmethod
    @abstractmethod
    def read(cls, fields: Fields) -> Self: ...


@dataclass(frozen=True)
class Play(Recipe):
    """Without a game it deals a new one. `keep` names the table, if its games are saved."""

    game: Game | None
    rules: Rules
    seat: Seat
    opponent: str | Player
    coach: str
    keep: str | None = None
    lingering: bool = False

    def _opened(self) -> _Opened:
        seat = self._sit_down()
        if self.keep is None:
            browser = Browser()
            return _Opened(TableScreen(seat, UnkeptGame(seat, browser)), browser)
        games = SavedGames(Browser())
        kept = KeptGame(seat, games, self._place(), self._sit_down)
        screen = TableScreen(seat, kept)

        def way_out() -> TableScreen:
            kept.start_afresh()
            return screen

        return _Opened(screen, games.browser, [RemovalWatch(games, way_out), kept])

    def _sit_down(self) -> LocalSeat:
        return LocalSeat(
            self.game or Game(rules=self.rules),
            seat=self.seat,
            opponent=self.opponent,
            help=Help(self.coach),
            lingering=self.lingering,
            hurried=not self.lingering,
        )

    def _opponent_id(self) -> str:
        """Empty for somebody's own bot."""
        if isinstance(self.opponent, str) and self.opponent == HUMAN:
            return HUMAN
        return character_id(as_player(self.opponent, self.rules))

    def _place(self) -> Place:
        """A cell that asks for another game must not be given the last one back."""
        name, game = self.keep, self.game
        if not (isinstance(name, str) and name.strip() and len(name) <= LONGEST_NAME):
            raise InvalidSetup("keep_name", text=repr(name), limit=LONGEST_NAME)
        if not self._opponent_id():
            raise InvalidSetup("keep_own_bot")
        asked: list[object] = [self.rules.id, self.seat, self._opponent_id()]
        if game and isinstance(game.seed, DrawnSeed):
            chosen = [str(card) for deal in game.opening.deals for held in deal for card in held]
            asked += game.opening.score, chosen
        elif game:
            asked.append(game.nameless().to_text())
        return Place(f"{name} {zlib.crc32(ascii(asked).encode()):08x}", self.coach)

    def fields(self) -> Fields | None:
        game, opponent = self.game, self._opponent_id()
        if not opponent:
            return None
        settled = None  # How many deals stay, when the rest are left to chance.
        if game and isinstance(game.seed, DrawnSeed):
            settled = len(game.deals if game.history else game.opening.deals)
        return {
            "game": game and game.to_text(),
            "settled": settled,
            "rules": self.rules.id,
            "seat": self.seat,
            "opponent": opponent,
            "coach": self.coach,
            "keep": self.keep,
            "lingering": self.lingering,
        }

    @classmethod
    def read(cls, fields: Fields) -> Self:
        game = Game.from_text(fields["game"]) if fields["game"] else None
        if game and fields["settled"] is not None:
            game = _shuffled(game, fields["settled"])
        same = {name: fields[name] for name in ("seat", "opponent", "coach", "keep", "lingering")}
        return cls(game, checked_rules(fields["rules"]), **same)


def _shuffled(game: Game, settled: int) -> Game:
    """The same game, with new cards after its first deals."""
    start = game.opening
    new = Game(rules=game.rules, ma=start.ma, score=start.score, deals=game.deals[:settled])
    return new.replayed(game.history).named(game.names)


@dataclass(frozen=True)
class Learn(Recipe):
    """`lesson` is what the course opens, and `own` a teacher's stage that it must have."""

    lesson: str
    own: "Stage | None" = None

    def _opened(self) -> _Opened:
        from .course.course import Course
        from .course.handover import HandoverWatch

        risk = "binder" if is_on_binder() else ""  # A notebook has no deployment to say so.
        course = Course(Browser(), [self.own] if self.own else [], address_risk=risk)
        watch = RemovalWatch(course.games, lambda: course.open(self.lesson))
        watches = [watch, HandoverWatch(course, self.lesson)]
        return _Opened(course.as_exercise(self.lesson), course.browser, watches)

    def fields(self) -> Fields:
        own = self.own and {"id": self.own.id, "source": json.loads(self.own.source)}
        return {"lesson": self.lesson, "own": own}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        from ..teaching.course.lesson_file import unproved_lesson

        own = fields["own"]  # It was proved when the notebook ran.
        return cls(fields["lesson"], own and unproved_lesson(own["source"], own["id"]))


@dataclass(frozen=True)
class Review(Recipe):
    game: Game
    seat: Seat | None = None

    def _opened(self) -> _Opened:
        return _Opened(ReviewScreen(self.game, seat=self.seat))

    def fields(self) -> Fields:
        return {"game": self.game.to_text(), "seat": None if self.seat is None else int(self.seat)}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(Game.from_text(fields["game"]), fields["seat"])


@dataclass(frozen=True)
class Explore(Recipe):
    view: View | None = None

    def _opened(self) -> _Opened:
        from .explorer.screen import ExplorerScreen

        return _Opened(ExplorerScreen(self.view))

    def fields(self) -> Fields:
        position = self.view and position_of(self.view)
        return {"position": position and position.to_text()}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        text = fields["position"]
        return cls(Game.from_text(text).view(0).steps(0)[-1] if text else None)


_KINDS: dict[str, type[Recipe]] = {
    "play": Play,
    "learn": Learn,
    "review": Review,
    "explore": Explore,
}


def written(recipe: Recipe, lang: str | None) -> Fields | None:
    if (fields := recipe.fields()) is None:
        return None
    screen = next(name for name, kind in _KINDS.items() if isinstance(recipe, kind))
    return {"format": FORMAT, "screen": screen, "lang": lang, **fields}


def open_written(fields: Fields, waiting: str) -> Session:
    if fields.get("format") != FORMAT or fields.get("screen") not in _KINDS:
        raise InvalidText("stored_damaged")
    return _KINDS[fields["screen"]].read(fields).open(fields["lang"], waiting)
