"""The screen for going over a game: a summary, each decision, and another try at the mistakes."""

import re

from ...engine import Game, Seat, other
from ...players import Player
from ...teaching.explanations.voice import Voice
from ...teaching.review.analysis import analyse
from ...words.catalog import Catalog
from ..explorer.screen import ExplorerScreen
from ..parts.board import ranking
from ..parts.controls import button
from ..parts.opponents import facing, names_in, portrait
from ..scenes.intents import Do
from ..scenes.parts import Button
from ..scenes.review import Moment, MomentScene, OverviewScene
from ..screen import Screen, on
from .chart import chart, stops_of
from .going_over import GoingOver
from .moments import moment
from .retry import RetriesMistakes, Retry
from .summary import overview

_NUMBERS, _RETRY = "numbers", "retry"  # Tabs.


class ReviewScreen(GoingOver, RetriesMistakes):
    """`back` is where a button returns to."""

    def __init__(
        self,
        game: Game,
        *,
        seat: Seat = 0,
        opponent: Player | None = None,
        back: Screen | None = None,
    ) -> None:
        self.review = analyse(game, seat)
        super().__init__(game, seat, opponent, back)
        self._stops = stops_of(self.review)
        self._at: int | None = None  # The stop on show, or None for the summary.
        self._figures = False

    @property
    def place(self) -> tuple[str, str]:
        if self._retry:
            return _RETRY, "{}.{}".format(*self._retry.reached)
        if self._at is None:
            return "", ""
        return _NUMBERS if self._figures else "", str(self._at)

    def turn_to(self, tab: str, at: str) -> None:
        if tab != _RETRY:
            self._figures = tab == _NUMBERS
            self._show_moment(at)
            return
        self._retry_mistakes("")
        if self._retry and (reached := re.fullmatch(r"([0-9]{1,4})\.([0-9]{1,4})", at)):
            self._retry.resume(int(reached[1]), int(reached[2]))

    def seen_from(self, seat: Seat) -> GoingOver:
        if seat == self.seat or not self._may_swap:
            return self
        turned = ReviewScreen(self.game, seat=seat, back=self.back)
        turned.saved_as = self.saved_as
        return turned

    @on(Do.OTHER_SIDE)
    def _other_side(self, _: str) -> Screen:
        return self.seen_from(other(self.seat))

    @on(Do.SHOW_SUMMARY)
    def _show_summary(self, _: str) -> None:
        self._at = self._retry = None

    @on(Do.SHOW_MOMENT)
    def _show_moment(self, place: str) -> None:
        if place in map(str, range(len(self._stops))):
            self._at = int(place)

    @on(Do.STEP)
    def _step(self, way: str) -> None:
        if (target := self._targets().get(way)) is not None:
            self._at = target

    @on(Do.SHOW_FIGURES)
    def _show_figures(self, _: str) -> None:
        self._figures = not self._figures

    @on(Do.RETRY_MISTAKES)
    def _retry_mistakes(self, _: str) -> None:
        if self.review.mistakes:
            mistakes = [(self.game, mistake) for mistake in self.review.mistakes]
            self._retry = Retry(mistakes)

    @on(Do.NEXT_MISTAKE)
    def _next_mistake(self, _: str) -> None:
        return self._retry.move_on() if self._retry else self._step("mistake")

    @on(Do.EXPLORE)
    def _explore(self, _: str) -> Screen | None:
        if self._at is None or self._retry or not (decision := self._stops[self._at].decision):
            return None
        return ExplorerScreen(decision.view, back=self)

    @property
    def _may_swap(self) -> bool:
        """Between two people, and only once no card is a secret."""
        return self._opponent is None and self.game.winner is not None

    def _targets(self) -> dict[str, int | None]:
        """Where each way of stepping leads. After the last mistake comes the first again."""
        at = -1 if self._at is None else self._at
        mistakes = [place for place, stop in enumerate(self._stops) if stop.mistaken]
        ahead = [place for place in mistakes if place > at] or mistakes
        return {
            "back": at - 1 if at > 0 else None,
            "on": at + 1 if at + 1 < len(self._stops) else None,
            "mistake": ahead[0] if ahead and ahead[0] != at else None,
        }

    def scene(self, words: Catalog) -> OverviewScene | MomentScene:
        voice = Voice(words, self.seat, names_in(self.game, words))
        if self._opponent:
            voice = facing(self._opponent, self.seat, words)
        home = button(words.say("review.summary"), Do.SHOW_SUMMARY, icon="chart", key="Escape")
        chances = chart(self.review, self._stops, self._at, voice)
        if self._retry:
            shown = self._retry.scene(voice, home)
        elif self._at is not None:
            shown = self._moment(self._at, voice, home)
        else:
            page = overview(self.game, self.seat, self.review, voice, self._ways_on(voice))
            if self._opponent is None and any(self.game.names):
                you, them = voice.name(self.seat), voice.name(other(self.seat))
                page["title"] = words.say("games.reviewed", you=you, them=them)
            return {"kind": "review", "overview": page, "chart": chances}
        return {
            "kind": "review",
            "moment": shown,
            "portrait": portrait(self._opponent),
            "chart": None if self._retry else chances,
            "ranking": ranking(self.game.rules, voice) if self._retry else None,
        }

    def _moment(self, at: int, voice: Voice, home: Button) -> Moment:
        off = {way: target is None for way, target in self._targets().items()}
        steps = [
            button(voice.say(f"review.{way}"), Do.STEP, way, icon=way, key=key, off=off[way])
            for way, key in (("back", "ArrowLeft"), ("on", "ArrowRight"))
        ]
        mistake, numbers = voice.say("review.next_mistake"), voice.say("coach.numbers")
        ungraded = self._stops[at].decision is None
        tools = [
            home,
            button(mistake, Do.NEXT_MISTAKE, icon="on", key="m", off=off["mistake"]),
            button(numbers, Do.SHOW_FIGURES, icon="grid", key="f", on=self._figures, off=ungraded),
            button(voice.say("review.explore"), Do.EXPLORE, icon="sliders", key="e", off=ungraded),
        ]
        return moment(self._stops[at], voice, steps, tools, figures=self._figures)

    def _ways_on(self, voice: Voice) -> list[Button]:
        buttons = []
        if self._stops:
            label = voice.say("review.go_through")
            buttons.append(button(label, Do.STEP, "on", tone="main", key="ArrowRight"))
        if self.review.mistakes:
            label = voice.say("review.retry")
            buttons.append(button(label, Do.RETRY_MISTAKES, icon="undo", key="r"))
        if self._may_swap:
            buttons.append(button(voice.say("review.other_side"), Do.OTHER_SIDE))
        if self.back is not None:
            buttons.append(button(voice.say("review.leave"), Do.LEAVE_REVIEW, icon="back"))
        return buttons
