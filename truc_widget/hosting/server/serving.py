"""A Tornado application on our own socket, until Ctrl-C."""

import asyncio
import logging
import socket
from collections.abc import Callable

from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.iostream import IOStream
from tornado.web import Application

from truc_widget.hosting import process

LARGEST_BODY = 10_000  # No page sends one.
LARGEST_HEAD = 1_000_000  # So that an oversized link reaches the page, which explains it.
IDLE_SECONDS = 15  # For a connection with no request on it. Windows has few sockets to spare.
WAKE_MS = 500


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


async def serve_until_stopped(
    app: Application, listener: socket.socket, ready: Callable[[], object]
) -> None:
    process.quieten_tornado()
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    process.on_stop(lambda: loop.call_soon_threadsafe(stopped.set))

    listener.setblocking(False)
    server = _CappedServer(
        app,
        max_body_size=LARGEST_BODY,
        max_header_size=LARGEST_HEAD,
        idle_connection_timeout=IDLE_SECONDS,
        body_timeout=IDLE_SECONDS,
    )
    server.add_socket(listener)
    ready()

    # A signal that lands on another thread is only noticed when this one next wakes.
    PeriodicCallback(lambda: None, WAKE_MS).start()
    await stopped.wait()
    server.stop()
    logging.disable()  # Pages that are cut off while they load would each print a traceback.
