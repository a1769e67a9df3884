"""`truc` and `truc --lan`: the dashboard at `/`, live tables, and for a class the desk."""

import asyncio
import gc
import os
from collections.abc import Callable
from contextlib import closing
from typing import NoReturn

from tornado.web import Application

from truc_widget.hosting import ports, process
from truc_widget.hosting.network import Lan
from truc_widget.hosting.server.assets import KINDS, asset
from truc_widget.hosting.server.desk import Desk
from truc_widget.hosting.server.host import Caller, Host, tables_file
from truc_widget.hosting.server.pages import SessionPage
from truc_widget.hosting.server.routes import LIVE_PATH, live_routes
from truc_widget.hosting.server.serving import serve_until_stopped
from truc_widget.hosting.server.visitors import OWN_COMPUTER, Limits
from truc_widget.screens.dashboard import Deployment
from truc_widget.screens.session import Session
from truc_widget.teaching.course.levels import Stage
from truc_widget.words.catalog import catalog, languages


class Server:
    """For this computer alone, or for a class on `lan`. `url` is the address to give out."""

    def __init__(self, port: int, lessons: tuple[Stage, ...] = (), lan: Lan | None = None) -> None:
        limits = Limits(lan.visitors) if lan else OWN_COMPUTER
        self.host = Host(LIVE_PATH, tables_file(str(port)), self._session, home="/", limits=limits)
        self.desk = None
        if lan:
            origin = f"http://{lan.address}:{port}"
            self.url = f"{origin}/"
            self._deployment = Deployment(
                lessons, self._link, "network", live=LIVE_PATH, origin=origin
            )
            self.desk = Desk(self._deployment, self.host.referee(), self.url, port)
        else:
            self.url = ports.local_url(port)
            # The page's own address may be a live table's, which a shared link must not give away.
            self._deployment = Deployment(lessons, lambda query: f"/?{query}", live=LIVE_PATH)

    def application(self) -> Application:
        routes = [("/", SessionPage, {"host": self.host}), *live_routes(self.host)]
        if self.desk:
            routes += self.desk.routes()
        return Application([*routes], compress_response=True, allow_remote_access=bool(self.desk))

    def close(self) -> None:
        if self.desk:
            self.desk.close()
        self.host.close()

    def _link(self, query: str) -> str:
        return f"{self.url}?{query}"

    def _session(self, caller: Caller) -> Session:
        return self.desk.pupil_session(caller) if self.desk else caller.session(self._deployment)


def serve(
    *, port: int, lessons: tuple[Stage, ...], lan: Lan | None, ready: Callable[[Server], None]
) -> NoReturn:
    """Serve until Ctrl-C, then end this process."""
    process.allow_many_sockets()
    with (
        ports.listen(port, ports.EVERYWHERE if lan else ports.LOOPBACK) as listener,
        closing(Server(port, lessons, lan)) as server,
    ):
        if lan:
            _warm_up()
        serving = serve_until_stopped(server.application(), listener, lambda: ready(server))
        asyncio.new_event_loop().run_until_complete(serving)
    os._exit(0)  # Every table is stored, and nobody wants to wait for a worker's advice.


def _warm_up() -> None:
    """Do before the class arrives what each of them would else wait for."""
    from truc_widget import Game, advise  # These load numpy, which one player may never need.
    from truc_widget.strategy.spot import remember_more

    remember_more()
    for name in ("pau", "master"):
        advise(Game(seed=0, ma=0).view(0), opponent=name)
    for name in KINDS:
        asset(name)
    for language in languages():
        catalog(language).say("hosting.page.title")
    gc.freeze()  # Or each full collection would walk it all again, while everyone waits.
