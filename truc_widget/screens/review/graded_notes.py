"""A review with grades: a summary, each decision, and another try at the mistakes."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from ...engine import Game, Seat, other
from ...players import Player
from ...teaching.daily.grade import shortfall
from ...teaching.explanations.voice import Voice
from ...teaching.review.analysis import Reviewer
from ..explorer.screen import ExplorerScreen
from ..parts.controls import button
from ..parts.opponents import portrait
from ..scenes.intents import Do
from ..scenes.parts import Button
from ..scenes.review import Moment, MomentScene, OverviewScene
from ..screen import Screen, on
from .chart import Point, chart, points_of
from .moments import moment
from .retry import Mistake, Retry
from .stepper import ONWARD, SUMMARY, Stepper, Stop
from .summary import overview

_RETRY = "retry"  # A link's tab.


class _Wish(NamedTuple):
    """Somewhere to go that the grades have not reached yet."""

    reached: Callable[[], bool]
    go: Callable[[], None]
    place: tuple[str, str] | None = None  # From a link, which keeps it meanwhile.


class GradedNotes(Stepper):
    personal = True

    def __init__(
        self,
        game: Game,
        seat: Seat,
        opponent: Player | None,
        screen: Screen,
        ungraded: Collection[int],
        *,
        summed_up: bool,
    ) -> None:
        """With no summary, it opens at the move that has most to teach."""
        self._summed_up = summed_up
        self._game, self._opponent, self._screen = game, opponent, screen
        self._reviewer = Reviewer(game, seat, ungraded=ungraded)
        self._wish: _Wish | None = None
        self._grade_more()
        # Between two people, and only once no card is a secret.
        self.may_swap = opponent is None and game.winner is not None
        super().__init__(self.stops, SUMMARY if summed_up else _weakest(self._points))

    @on(Do.GRADE_MORE)
    def _grade_more(self, _: str = "") -> None:
        """The page asks for this by itself, while a summary is not whole or a wish waits."""
        self._reviewer.go_on()
        self._review = self._reviewer.review()
        self._points = points_of(self._review)
        self.stops = [Stop(str(place), point.mistaken) for place, point in enumerate(self._points)]
        self._grant_wish()

    def _once(self, reached: Callable[[], bool], go: Callable[[], None]) -> None:
        self._wish = _Wish(reached, go)
        self._grant_wish()

    def _grant_wish(self) -> None:
        if (wish := self._wish) and (self._reviewer.done or wish.reached()):
            self._wish = None
            wish.go()

    def leads_anywhere(self, way: str) -> bool:
        return super().leads_anywhere(way) or (way in ONWARD and not self._reviewer.done)

    @property
    def _retry(self) -> Retry | None:
        return self.find(Retry)

    @property
    def place(self) -> tuple[str, str]:
        if self._wish and self._wish.place:
            return self._wish.place
        retry = self._retry
        return (_RETRY, "{}.{}".format(*retry.reached)) if retry else super().place

    def turn_to(self, tab: str, at: str) -> None:
        if tab == _RETRY:
            self._once(lambda: self._reviewer.done, lambda: self._resume_retry(at))
        else:
            super().turn_to(tab, at)
        if self._wish:
            self._wish = self._wish._replace(place=(tab, at))

    def _resume_retry(self, at: str) -> None:
        self._retry_mistakes("")
        retry, reached = self._retry, re.fullmatch(r"([0-9]{1,4})\.([0-9]{1,4})", at)
        if retry and reached:
            retry.resume(int(reached[1]), int(reached[2]))

    @on(Do.SHOW_SUMMARY)
    def _show_summary(self, _: str) -> None:
        self.at, self.parts, self._wish = SUMMARY, [], None

    @on(Do.SHOW_FIGURES)
    def _show_figures(self, _: str) -> None:
        self.numbers = not self.numbers

    @on(Do.RETRY_MISTAKES)
    def _retry_mistakes(self, _: str) -> None:
        mistakes = [Mistake(self._game, each, self._opponent) for each in self._review.mistakes]
        if mistakes:
            self.parts = [Retry(mistakes)]

    @on(Do.EXPLORE)
    def _explore(self, _: str) -> Screen | None:
        if self.at == SUMMARY or self._retry or self._review.estimated:
            return None
        decision = self._points[self.at].decision
        return ExplorerScreen(decision.view, back=self._screen) if decision else None

    def scene(
        self, voice: Voice, faces: dict[Seat, str], way_back: list[Button]
    ) -> OverviewScene | MomentScene:
        home = button(voice.say("review.summary"), Do.SHOW_SUMMARY, icon="chart", key="Escape")
        if not self._summed_up:
            home = {**way_back[0], "key": "Escape"}
        if retry := self._retry:
            return retry.scene(voice, home)
        review, at = self._review, self.at
        chances = chart(review, self._points, at, voice)
        number, hands = self._reviewer.progress
        reached = voice.say("review.grading", number=number + 1, hands=hands)
        if at != SUMMARY:
            shown, face = self._moment(voice, home), portrait(self._opponent)
            if self._wish:
                shown["notes"], shown["figures"] = [{"title": reached, "lines": []}], None
            return {
                "kind": "review",
                "moment": shown,
                "portrait": face,
                "chart": chances,
                "ranking": None,
                "grading": reached if self._wish else "",
            }
        title = voice.say("review.title")
        if self._opponent is None and any(self._game.names):
            you, them = voice.name(review.seat), voice.name(other(review.seat))
            title = voice.say("games.reviewed", you=you, them=them)
        page = overview(title, self._game, review, voice, self._ways_on(voice) + way_back)
        grading = "" if self._reviewer.done else reached
        return {"kind": "review", "overview": page, "chart": chances, "grading": grading}

    def _moment(self, voice: Voice, home: Button) -> Moment:
        point = self._points[self.at]
        steps = [
            self.step_button(voice.say(f"review.{way}"), way, icon=way, key=key)
            for way, key in (("back", "ArrowLeft"), ("on", "ArrowRight"))
        ]
        numbers, off = voice.say("coach.numbers"), point.decision is None
        tools = [
            home,
            self.to_next_mistake(voice),
            button(numbers, Do.SHOW_FIGURES, icon="grid", key="f", on=self.numbers, off=off),
        ]
        if not self._review.estimated:
            explore = voice.say("review.explore")
            tools.append(button(explore, Do.EXPLORE, icon="sliders", key="e", off=off))
        return moment(point, voice, steps, tools, figures=self.numbers)

    def _ways_on(self, voice: Voice) -> list[Button]:
        buttons = []
        if self._points:
            label = voice.say("review.go_through")
            buttons.append(button(label, Do.STEP, "on", tone="main", key="ArrowRight"))
        if self._review.mistakes and self._reviewer.done:
            label = voice.say("review.retry")
            buttons.append(button(label, Do.RETRY_MISTAKES, icon="undo", key="r"))
        if self.may_swap:
            buttons.append(button(voice.say("review.other_side"), Do.OTHER_SIDE))
        return buttons


def _weakest(points: list[Point]) -> int:
    """The place of the worst decision, and of equals the first."""
    decisions = {place: point.decision for place, point in enumerate(points) if point.decision}
    return max(decisions, key=lambda place: shortfall(decisions[place]), default=0)
