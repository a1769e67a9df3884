"""What a live table's page shows to someone who is not playing at it."""

from ...match.live import LiveGame
from ...words.catalog import Catalog
from ..dashboard.ways import go_to
from ..links.route import NEW_TABLE, Route
from ..scenes.live import SheetScene
from ..scenes.parts import Section
from ..screen import Screen


class NoSeatScreen(Screen):
    def __init__(self, live: LiveGame) -> None:
        self._live = live

    def route(self) -> Route:
        return Route("live")

    def scene(self, words: Catalog) -> SheetScene:
        if self._live.seat_for_newcomer is None:
            title, buttons = words.say("live.taken"), []
            text = words.say("live.taken.tournament" if self._live.one_game else "live.taken.text")
        else:
            title, text = words.say("live.room"), words.say("live.room.text")
            buttons = [go_to(words.say("hosting.page.code.join"), Route("live"), tone="main")]
        return {
            "kind": "sheet",
            "title": title,
            "text": text,
            "buttons": buttons,
            "sections": [_meanwhile(words)],
        }


class AnothersSeatScreen(Screen):
    """A browser has one seat at a table, and another of its learners has taken it."""

    def __init__(self, *, removed: bool) -> None:
        self._removed = removed

    def route(self) -> Route:
        return Route("live")

    def scene(self, words: Catalog) -> SheetScene:
        who = go_to(words.say("learners.who"), Route("learn", tab="learners"), tone="main")
        return {
            "kind": "sheet",
            "title": words.say("live.anothers"),
            "text": words.say("live.anothers.removed" if self._removed else "live.anothers.text"),
            "buttons": [] if self._removed else [who],
            "sections": [_meanwhile(words)],
        }


class NextHandScreen(Screen):
    """For a newcomer to a freed seat. It holds no view, so no intent can bring out a card."""

    def route(self) -> Route:
        return Route("live")

    def scene(self, words: Catalog) -> SheetScene:
        title, text = words.say("live.next_hand"), words.say("live.next_hand.text")
        return {"kind": "sheet", "title": title, "text": text, "sections": []}


def _meanwhile(words: Catalog) -> Section:
    instead = [
        go_to(words.say("home.play"), Route("play")),
        go_to(words.say("live.title"), Route("live", table=NEW_TABLE)),
    ]
    return {"title": words.say("live.instead"), "buttons": instead}
