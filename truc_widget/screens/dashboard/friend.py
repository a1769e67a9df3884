""" "Play a friend" with no live table to show: on the way to one, with no server, or as a guest."""

from dataclasses import replace

from ...engine import Rules
from ...words.catalog import Catalog
from ..links.route import NEW_TABLE, OWN_SERVER, Route
from ..parts.opponents import HUMAN
from ..scenes.live import SheetScene
from ..scenes.parts import Button, Section
from ..screen import Screen
from .deployment import Deployment
from .ways import go_to


def friend_button(deployment: Deployment, words: Catalog, rules: Rules) -> Button:
    """Its note says, before the press, what this host has to offer."""
    without_tables = "live.title.note.binder" if deployment.binder else "live.title.note.apart"
    note = words.say("live.title.note" if deployment.live else without_tables)
    return go_to(words.say("live.title"), Route("live", rules=rules, table=NEW_TABLE), note=note)


class FriendScreen(Screen):
    def __init__(self, deployment: Deployment, rules: Rules | None = None) -> None:
        self._deployment, self._rules = deployment, rules

    def route(self) -> Route:
        """Back must not open another table."""
        return Route() if self._deployment.live else Route("live", rules=self._rules)

    def scene(self, words: Catalog) -> SheetScene:
        title = words.say("live.title")
        if self._deployment.live:
            opening = words.say("live.opening")
            return {"kind": "sheet", "title": title, "text": opening, "sections": []}
        sections = _ways_without_a_table(self._rules, words)
        if self._deployment.binder:
            launch = go_to(words.say("live.binder.open"), replace(OWN_SERVER, rules=self._rules))
            label, about = words.say("live.binder"), words.say("live.binder.text")
            sections.append({"title": label, "text": about, "buttons": [launch]})
        text = words.say("live.no_server")
        return {"kind": "sheet", "title": title, "text": text, "sections": sections}


class GuestScreen(Screen):
    """For someone who was invited to a server at which only the owner opens tables."""

    def __init__(self, deployment: Deployment, rules: Rules | None = None) -> None:
        self._deployment, self._rules = deployment, rules

    def route(self) -> Route:
        return Route("live", rules=self._rules, table=NEW_TABLE)

    def scene(self, words: Catalog) -> SheetScene:
        sections = _ways_without_a_table(self._rules, words)
        if self._deployment.link:
            label, about = words.say("live.own"), words.say(f"live.own.{self._deployment.reach}")
            own = go_to(label, replace(OWN_SERVER, rules=self._rules), tone="main")
            sections.insert(0, {"title": label, "text": about, "buttons": [own]})
        title, text = words.say("live.title"), words.say("live.guest")
        return {"kind": "sheet", "title": title, "text": text, "sections": sections}


def _ways_without_a_table(rules: Rules | None, words: Catalog) -> list[Section]:
    routes = {
        "challenge": Route("play", rules=rules, table=NEW_TABLE),
        "one_screen": Route("play", opponent=HUMAN, rules=rules, table=NEW_TABLE),
    }
    return [
        {
            "title": words.say(f"live.{name}"),
            "text": words.say(f"live.{name}.text"),
            "buttons": [go_to(words.say("home.play"), route, tone="main")],
        }
        for name, route in routes.items()
    ]
