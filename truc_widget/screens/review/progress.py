"""A learner's games pooled: accuracy over time, the costliest habits, and the puzzles due."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from ...engine.rules import RULE_SETS
from ...teaching.adviser import adviser_for
from ...teaching.adviser.remarks import hedged
from ...teaching.explanations.rule_book import game_name
from ...teaching.review.memory import FEW_DECISIONS, RECKLESS, Fault, GradedGame, costliest_habits
from ...words.catalog import Catalog, Percent
from ..links.route import Route
from ..parts.controls import button
from ..saved.gradebook import LATEST, Gradebook
from ..scenes.intents import Do
from ..scenes.parts import Button, Section
from ..scenes.review import Habits, ProgressScene, Trend, TrendBar
from ..screen import Screen, on

PROGRESS, PUZZLES = Route("review", tab="progress"), Route("review", tab="puzzles")
_FOR_HABITS = 10  # The latest games, so that a habit fades once it is mended.
_LATELY = 5


def way_to_progress(book: Gradebook, words: Catalog) -> Button | None:
    """It grades nothing, and is not there until a game is finished."""
    if not book.counted():
        return None
    due, usual = len(book.due()), "pool.new" if book.waiting() else "pool.note"
    note = words.say("pool.due", count=due) if due else words.say(usual)
    return button(words.say("pool.title"), Do.GO_TO, PROGRESS.query, note=note, tone="main")


def route_for(page: Route, book: Gradebook) -> Route:
    """It names the game only for a learner who has played several."""
    several = len(book.of(None).rule_sets()) > 1
    return replace(page, rules=book.rules) if several else page


class ProgressScreen(Screen):
    """Of one game: by default, the last that was played."""

    def __init__(self, book: Gradebook) -> None:
        played = book.rule_sets() or book.of(None).rule_sets()
        self._book = book.of(next(iter(played), None))
        self._book.catch_up()

    @on(Do.GRADE_MORE)
    def _grade_more(self, _: str) -> None:
        self._book.catch_up()

    def route(self) -> Route:
        return route_for(PROGRESS, self._book)

    def summary(self, words: Catalog) -> str:
        return words.say("pool.title")

    def scene(self, words: Catalog) -> ProgressScene:
        book = self._book
        games = [
            (book.day(game.saved.time), game.graded)
            for game in book.counted()[:LATEST]
            if game.graded and game.graded.decisions
        ]
        who, waiting = book.games.learners.label(words), len(book.waiting())
        estimated = book.rules is not None and adviser_for(book.rules).estimated
        grading = words.say("pool.waiting", count=waiting) if waiting else ""
        too_soon = bool(waiting) and not games  # To say that there are no habits or puzzles.
        latest = [graded for _, graded in games[:_FOR_HABITS]]
        return {
            "kind": "progress",
            "title": words.say("pool.title") + (who and f" · {who}"),
            "back": button(words.say("review.leave"), Do.GO_TO, Route("review").query, icon="back"),
            "games": self._games(words),
            "grading": grading,
            "trend": _trend(games, grading, words, estimated=estimated),
            "habits": None if too_soon else _habits(latest, words),
            "puzzles": None if too_soon else self._puzzles(words),
        }

    def _games(self, words: Catalog) -> list[Button]:
        played = self._book.of(None).rule_sets()
        if len(played) < 2:
            return []
        return [
            button(
                game_name(rules, words),
                Do.GO_TO,
                replace(PROGRESS, rules=rules).query,
                on=rules == self._book.rules,
            )
            for rules in RULE_SETS.values()
            if rules in played
        ]

    def _puzzles(self, words: Catalog) -> Section:
        title, coming = words.say("pool.puzzles"), self._book.puzzles()
        if due := len(self._book.due()):
            link = route_for(PUZZLES, self._book).query
            solve = button(words.say("pool.solve"), Do.GO_TO, link, tone="main")
            return {"title": title, "text": words.say("pool.due", count=due), "buttons": [solve]}
        if not coming:
            return {"title": title, "text": words.say("pool.puzzles.none")}
        days = coming[0][1].due - self._book.day()
        key = "pool.puzzles.tomorrow" if days == 1 else "pool.puzzles.later"
        return {"title": title, "text": words.say(key, days=days)}


def _trend(
    games: list[tuple[int, GradedGame]], grading: str, words: Catalog, *, estimated: bool
) -> Trend:
    """`games` are the newest first, each with its day."""
    graded = [game for _, game in games]
    lately, before = graded[:_LATELY], graded[_LATELY : 2 * _LATELY]
    lines = [grading] if grading else []
    if lately:
        lines.append(words.say("pool.lately", count=len(lately), accuracy=_mean(lately)))
    if before:
        lines.append(words.say("pool.before", count=len(before), accuracy=_mean(before)))
    if 0 < (decisions := sum(game.decisions for game in lately)) < FEW_DECISIONS:
        lines.append(words.say("review.accuracy.few", count=decisions))
    elif any(game.decisions < FEW_DECISIONS for game in graded):
        lines.append(words.say("pool.few", limit=FEW_DECISIONS))
    return {
        "title": words.say(hedged("pool.accuracy", estimated)),
        "bars": [_bar(day, game, words) for day, game in reversed(games)],
        "levels": [words.percent(level, digits=0) for level in (1, 0.5, 0)],
        "ends": [words.say("pool.older"), words.say("pool.newer")] if games[1:] else [],
        "text": " ".join(lines) or words.say("pool.empty"),
    }


def _mean(games: list[GradedGame]) -> Percent:
    """Over decisions, so that a short game counts for little."""
    weighted = sum(game.accuracy * game.decisions for game in games)
    return Percent(weighted / sum(game.decisions for game in games), 0)


def _bar(day: int, game: GradedGame, words: Catalog) -> TrendBar:
    facts = {"day": str(date.fromordinal(day)), "accuracy": Percent(game.accuracy, 0)}
    return {
        "label": words.say("pool.bar", count=game.decisions, **facts),
        "share": game.accuracy,
        "few": game.decisions < FEW_DECISIONS,
    }


def habits_found(faults: Iterable[Fault], words: Catalog) -> list[str]:
    return [_habit(fault, words) for fault in costliest_habits(faults)]


def _habit(fault: Fault, words: Catalog) -> str:
    if fault.kind in RECKLESS:
        return words.say("fault.reckless", call=RECKLESS[fault.kind], times=fault.times)
    return words.say(f"fault.{fault.kind}", times=fault.times)


def _habits(games: list[GradedGame], words: Catalog) -> Habits:
    found = habits_found((fault for game in games for fault in game.faults), words)
    text = words.say("pool.habits.basis", count=len(games)) if found else words.say("habit.none")
    return {"title": words.say("pool.habits"), "found": found, "text": text}
