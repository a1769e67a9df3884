"""The date that a link names, and dates in words."""

import time
from datetime import date, datetime, timedelta, timezone
from typing import NamedTuple

from ...engine import InvalidText
from ...teaching.daily.hands import FIRST_DAY
from ...words.catalog import Catalog
from ..links.route import TODAY, Route
from ..saved.games import SavedGames
from ..saved.gradebook import Gradebook

_FURTHEST_EAST = timezone(timedelta(hours=14))  # Where each day begins.


class Day(NamedTuple):
    """A date as a message's field."""

    date: date

    def in_words(self, words: Catalog) -> str:
        day = self.date
        month = words.say("daily.months").split(", ")[day.month - 1]
        number = words.say("daily.first_of_month") if day.day == 1 else day.day
        return words.say("daily.date", day=number, month=month, year=day.year)


def message_with(route: Route, words: Catalog) -> str:
    """What is sent beside the link to a day's hand."""
    day = Day(date.fromisoformat(route.day))
    return words.say(words.narrowed("daily.message", route.grade), day=day)


def visitors_today(games: SavedGames) -> date:
    return date.fromordinal(Gradebook(games).day())


def linked_day(text: str, today: date) -> date:
    """A friend further east may send a day that has not begun here."""
    if text == TODAY:
        return today
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise InvalidText("not_a_day", text=text) from None
    if day > max(today, datetime.fromtimestamp(time.time(), _FURTHEST_EAST).date()):
        raise InvalidText("day_to_come", day=Day(day))
    if day < min(today, FIRST_DAY):
        raise InvalidText("day_too_early", day=Day(FIRST_DAY))
    return day
