"""The functions that open a screen. Each imports its own, so that a plain game stays light."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine import CATALAN, Game, InvalidSetup, Rules, Seat, View
from ..engine.opening import checked_seat, checked_seed
from ..engine.rules import checked_rules
from ..players import DEFAULT_OPPONENT, Player, opponent_of, own_seat
from ..screens.browser import Browser
from ..screens.review.screen import ReviewScreen
from ..screens.session import Session
from ..screens.table.local_seat import LocalSeat
from ..screens.table.state import Help, coach_mode
from ..words.language import or_preferred
from .screens import Explorer, Lessons
from .table import Table
from .widget import ScreenWidget

if TYPE_CHECKING:
    from ..screens.dashboard import Deployment


def play(
    game: Game | None = None,
    *,
    seat: Seat | None = None,
    opponent: str | Player | None = None,
    coach: bool | str | None = "hints",
    seed: int | None = None,
    rules: Rules | str | None = None,
    lang: str | None = None,
) -> Table:
    """A table at which to play `game`, or a new game dealt from `seed` and played by `rules`.

    `opponent` is a player's name, `"human"` for people at one screen, or your own bot. In a game
    for four it takes the other side, and a built-in partner sits opposite you. By default
    you go on from your seat against the game's own opponent, and in a new game you face Pau.
    `coach=True` adds a tutor who stops serious mistakes, and `coach=False` takes the hints away.
    """
    if isinstance(game, Game) and seed is not None and checked_seed(seed) != game.seed:
        raise InvalidSetup("game_and_seed")
    if isinstance(game, Game) and rules is not None and checked_rules(rules) != game.rules:
        raise InvalidSetup("game_and_rules")
    game = (
        Game(seed=seed, rules=checked_rules(CATALAN if rules is None else rules))
        if game is None
        else game
    )
    if not isinstance(game, Game):
        raise InvalidSetup("not_a_game", text=type(game).__name__)
    seat = own_seat(game) if seat is None else checked_seat(seat, game.rules.seats)
    if opponent is None:
        opponent = opponent_of(game, seat) or DEFAULT_OPPONENT
    help = Help(coach_mode(coach))
    return Table(
        LocalSeat(game, seat=seat, opponent=opponent, help=help, hurried=True), or_preferred(lang)
    )


def learn(lesson: str | PathLike[str] | None = None, *, lang: str | None = None) -> Lessons:
    """The course: its map, or a stage such as `"ties"`, a level, `"practice"` or a lesson file."""
    from ..screens.course.course import Course
    from ..screens.saved.removal_watch import RemovalWatch
    from ..teaching.course.lesson_file import SUFFIXES, read_lesson

    browser, stages, name = Browser(), [], "" if lesson is None else str(lesson)
    if isinstance(lesson, PathLike) or name.lower().endswith(SUFFIXES):
        stages = [read_lesson(Path(lesson or ""))]
        name = stages[0].id
    course = Course(browser, stages)
    watch = RemovalWatch(course.games, lambda: course.open(name))
    return Lessons(
        Session(course.as_exercise(name), or_preferred(lang), browser, parts=[watch]),
        course.learners,
    )


def review(game: Game, *, seat: Seat | None = None, lang: str | None = None) -> ScreenWidget:
    """A game gone over from a seat, by default yours: graded if it is solved, else replayed."""
    return ScreenWidget(Session(ReviewScreen(game, seat=seat), or_preferred(lang)))


def explore(view: View | None = None, *, lang: str | None = None) -> Explorer:
    """Best play for every hand, in any position."""
    from ..screens.explorer.screen import ExplorerScreen

    return Explorer(ExplorerScreen(view), or_preferred(lang))


def dashboard(deployment: "Deployment | None" = None) -> ScreenWidget:
    """What Voilà serves. The page reports its own address, so no token passes through here."""
    from ..screens.dashboard import dashboard_session

    return ScreenWidget(dashboard_session(deployment))
