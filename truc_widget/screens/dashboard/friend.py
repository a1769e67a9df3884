""" "Play a friend" where there is no live table to show: on the way to one, or with no server."""

from ...words.catalog import Catalog
from ..links.route import NEW_TABLE, Route
from ..parts.opponents import HUMAN
from ..scenes.live import SheetScene
from ..scenes.parts import Section
from ..screen import Screen
from .deployment import Deployment
from .home import go_to


class FriendScreen(Screen):
    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment

    def route(self) -> Route:
        """Back must not open another table."""
        return Route() if self._deployment.live else Route("live")

    def scene(self, words: Catalog) -> SheetScene:
        title = words.say("live.title")
        if self._deployment.live:
            opening = words.say("live.opening")
            return {"kind": "sheet", "title": title, "text": opening, "sections": []}
        sections: list[Section] = [
            self._way("challenge", Route("play", table=NEW_TABLE), words),
            self._way("one_screen", Route("play", opponent=HUMAN, table=NEW_TABLE), words),
            {"title": words.say("live.binder"), "text": words.say("live.binder.text")},
        ]
        if link := self._deployment.binder:
            label = words.say("share.link")
            sections[-1]["field"] = {"name": "link", "label": label, "rows": 3, "text": link}
        text = words.say("live.no_server")
        return {"kind": "sheet", "title": title, "text": text, "sections": sections}

    def _way(self, name: str, route: Route, words: Catalog) -> Section:
        return {
            "title": words.say(f"live.{name}"),
            "text": words.say(f"live.{name}.text"),
            "buttons": [go_to(words.say("home.play"), route, tone="main")],
        }
