"""What a live table's page shows to someone who is not playing at it."""

from ...match.live import LiveGame
from ...words.catalog import Catalog
from ..dashboard.home import go_to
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
        instead = [
            go_to(words.say("home.play"), Route("play")),
            go_to(words.say("live.title"), Route("live", table=NEW_TABLE)),
        ]
        sections: list[Section] = [{"title": words.say("live.instead"), "buttons": instead}]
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
            "sections": sections,
        }


class NextHandScreen(Screen):
    """For a newcomer to a freed seat. It holds no view, so no intent can bring out a card."""

    def route(self) -> Route:
        return Route("live")

    def scene(self, words: Catalog) -> SheetScene:
        title, text = words.say("live.next_hand"), words.say("live.next_hand.text")
        return {"kind": "sheet", "title": title, "text": text, "sections": []}
