"""The dashboard driven as its page would drive it, with a dictionary for the browser's storage."""

import json
from urllib.parse import urlsplit

import truc_widget as truc
from tests.games import controls, intent_for
from truc_widget.screens.dashboard import dashboard_session
from truc_widget.screens.links.packing import pack_text
from truc_widget.screens.saved.game import SavedGame
from truc_widget.screens.table.local_seat import LocalSeat

ADDRESS = "http://192.168.1.20:8866/"


def late_table():
    """The query for a game against Joana from 8–8, in which you are mà with 12e 1o 5c."""
    game = truc.Game(score=(8, 8), ma=0, seed=7)
    saved = SavedGame.of(LocalSeat(game, seat=0, opponent="joana"))
    return f"mode=play&table=0000000a&carry=0000000a.{pack_text(saved.to_text())}"


class Tab:
    """One tab. Tabs that are given the same `storage` belong to one browser."""

    def __init__(
        self,
        query="",
        storage=None,
        *,
        deployment=None,
        session=None,
        address=ADDRESS,
        languages=("en",),
        own=(),
    ):
        self.storage = {} if storage is None else storage
        self._report = {"can_store": True, "address": address, "languages": list(languages)}
        self._reported = {}
        self._own = dict(own)  # What the browser keeps for this tab alone.
        self.session = session or dashboard_session(deployment)
        self.scene = self.session.scene
        self.send("hello", route=query)

    def send(self, do, value="", at=None, **report):
        do = intent_for(self.scene, do)
        keys = self.storage.keys() | self._reported.keys()
        news = {
            k: self.storage.get(k) for k in keys if self.storage.get(k) != self._reported.get(k)
        }
        browser = {**self._report, "stored": news | self._own, **report}
        message = {"revision": self.scene["revision"], "do": do, "value": value, "at": at}
        self.show(self.session.receive(message | {"browser": browser}))
        self._reported = dict(self.storage)
        return self

    def show(self, scene):
        self.scene = json.loads(json.dumps(scene))
        for key, text in self.scene["store"].items():
            shelf = self._own if key.startswith("truc.tab.") else self.storage
            shelf.pop(key, None) if text is None else shelf.update({key: text})

    @property
    def screen(self):
        """All that the page shows: the screen, and the dashboard around it."""
        around = {name: part for name, part in (self.scene["dashboard"] or {}).items() if part}
        return self.scene["screen"] | around

    @property
    def query(self):
        return self.screen["route"]["query"]

    @property
    def frame(self):
        return self.screen["frames"][-1]

    def reloaded(self):
        return Tab(self.query, self.storage, own=self._own)

    def press(self, label):
        """The control with this label, in the open panel if there is one."""
        control = next(
            c for c in controls(self.screen.get("panel") or self.screen) if c["label"] == label
        )
        return self.send(control["do"], control["value"])

    def move(self):
        """Make the first move on offer, or go on to the next hand."""
        control = next(c for c in controls(self.frame) if c.get("action") and not c.get("off"))
        return self.send(control["do"], control["value"])

    def play_out(self):
        while self.screen["winner"] is None:
            self.move()
        return self

    def link(self, kind):
        sections = self.send("share", kind).screen["panel"]["sections"]
        self.send("panel")
        return sections[1]["field"]["text"]

    def shared_query(self, kind):
        return urlsplit(self.link(kind)).query
