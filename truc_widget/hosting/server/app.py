"""`truc` and `truc --lan`: the dashboard at `/`, live tables, and for a class the desk."""

import gc
import logging
import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import NoReturn

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, RedirectHandler

from truc_widget.hosting import ports, process
from truc_widget.hosting.network import Lan
from truc_widget.hosting.server.assets import KINDS, asset
from truc_widget.hosting.server.desk import Desk
from truc_widget.hosting.server.host import Host, tables_file
from truc_widget.hosting.server.pages import SessionPage
from truc_widget.hosting.server.reporter import report
from truc_widget.hosting.server.routes import LIVE_PATH, live_routes
from truc_widget.hosting.server.visitors import OWN_COMPUTER, Limits
from truc_widget.screens.dashboard import Deployment
from truc_widget.screens.dashboard.share import SHARED_FROM
from truc_widget.screens.live.session import live_session
from truc_widget.teaching.course.levels import Stage
from truc_widget.words.catalog import catalog, languages

LARGEST_BODY = 10_000  # No page sends one.
LARGEST_HEAD = 1_000_000  # So that an oversized link reaches the page, which explains it.
IDLE_SECONDS = 15  # For a connection with no request on it. Windows has few sockets to spare.


class Server:
    """For this computer alone, or for a class on `lan`. `url` is the address to give out."""

    def __init__(self, port: int, lessons: tuple[Stage, ...] = (), lan: Lan | None = None) -> None:
        self.url, self.desk = ports.local_url(port), None
        # The page's own address may be a live table's, which a shared link must not give away.
        alone = Deployment(
            lessons,
            lambda query: f"/?{query}",
            live=LIVE_PATH,
            find_table=lambda key: self.host.find_table(key),
        )
        limits = Limits(lan.visitors) if lan else OWN_COMPUTER
        session = partial(live_session, alone)
        self.host = Host(LIVE_PATH, tables_file(str(port)), session, home="/", limits=limits)
        if lan:
            origin = f"http://{lan.address}:{port}"
            self.url = f"{origin}/"
            shared = replace(
                alone, link=lambda query: f"{origin}/?{query}", reach="network", origin=origin
            )
            self.desk = Desk(shared, self.host.referee(), self.url, port)
            self.host.session = self.desk.pupil_session

    def application(self) -> Application:
        routes = [("/", SessionPage, {"host": self.host}), *live_routes(self.host)]
        # A link to a typed address is made as for a static site, which has a page a language.
        language_page = rf"/({'|'.join(languages())})/index\.html"
        routes.append((language_page, RedirectHandler, {"url": f"/?{SHARED_FROM}={{0}}"}))
        if self.desk:
            routes += self.desk.routes()
        return Application([*routes], compress_response=True, allow_remote_access=bool(self.desk))

    def may_stop(self) -> bool:
        """If something is still unsaved, the terminal says so."""
        saved = (self.desk or self.host).catch_up()
        if not saved:
            report(catalog().say("storage.stopping"))
        return saved

    def close(self) -> None:
        if self.desk:
            self.desk.close()
        self.host.close()


def serve(
    *, port: int, lessons: tuple[Stage, ...], lan: Lan | None, ready: Callable[[Server], None]
) -> NoReturn:
    """Serve until Ctrl-C, then end this process."""
    process.allow_many_sockets()
    process.quieten_tornado()
    with (
        ports.listen(port, ports.EVERYWHERE if lan else ports.LOOPBACK) as listener,
        closing(Server(port, lessons, lan)) as server,
    ):
        if lan:
            _warm_up()
        loop = process.stoppable_loop(server.may_stop)
        listener.setblocking(False)
        _CappedServer(
            server.application(),
            max_body_size=LARGEST_BODY,
            max_header_size=LARGEST_HEAD,
            idle_connection_timeout=IDLE_SECONDS,
            body_timeout=IDLE_SECONDS,
        ).add_socket(listener)
        ready(server)
        loop.run_forever()
        # Pages that are cut off while they load would each print a traceback.
        logging.disable(logging.ERROR)
    os._exit(0)  # The files are closed, and nobody wants to wait for a worker's advice.


class _CappedServer(HTTPServer):
    """Hangs up on a newcomer when the system could not watch another socket."""

    _streams: tuple[IOStream, ...] = ()  # Websockets too, of which Tornado keeps no count.

    def handle_stream(self, stream: IOStream, address: tuple[str, int]) -> None:
        self._streams = tuple(each for each in self._streams if not each.closed())
        if len(self._streams) < process.MOST_SOCKETS:
            self._streams += (stream,)
            super().handle_stream(stream, address)
        else:
            stream.close()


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
