"""`truc`: the dashboard on standalone Voilà, which runs no code that a visitor sends."""

import asyncio
import logging
import os
import shutil
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

from jupyter_server.services.kernels.handlers import KernelHandler
from traitlets.config import Config
from voila.app import Voila
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from truc_widget.hosting import links, ports
from truc_widget.hosting.kernel import LeanKernel, encrypt_traffic
from truc_widget.hosting.live.host import Caller, LiveHost, tables_file
from truc_widget.hosting.live.routes import LIVE_PATH, live_routes
from truc_widget.hosting.serving import serve_until_stopped
from truc_widget.hosting.voila import settings, template_cache
from truc_widget.hosting.voila.connection import expect_closing_tabs
from truc_widget.hosting.voila.guard import GuardedSocket, KernelState, require_guard
from truc_widget.hosting.voila.pages import Page
from truc_widget.screens.live.session import LiveSession
from truc_widget.teaching.course.lesson_file import (
    SUFFIXES,
    lesson_files,
    lesson_name,
    read_lessons,
)

COMPRESSION = {"compress_response": True, "websocket_compression_options": {}}
STOP_SECONDS = 10


def serve(
    *,
    port: int,
    browser: bool,
    ready: Callable[[str], None],
    lessons: Path | None = None,
    notebook: Path = settings.NOTEBOOK,
) -> NoReturn:
    """Serve until Ctrl-C, then end every kernel and this process. `ready` is told the address."""
    template_cache.compile_once()
    live = LiveHost(LIVE_PATH, tables_file(str(port)), _live_session, home="/")
    with _checked_copy(lessons) as folder, ports.listen(port) as listener, closing(live):
        os.environ.update({links.LESSONS: folder, links.REACH: "", links.LIVE: LIVE_PATH})
        app = _Dashboard(config=_config(), log_level=logging.ERROR, open_browser=browser)
        app.listener, app.live, app.ready = listener, live, ready
        app.initialize([str(notebook)])
        app.start()
    os._exit(0)  # All is cleaned up, and half-loaded pages would only complain on the way out.


@contextmanager
def _checked_copy(lessons: Path | None) -> Iterator[str]:
    """Kernels read a copy, so that a slip while editing a lesson cannot spoil the next visit."""
    if lessons is None:
        yield ""
        return
    read_lessons(lessons)
    with TemporaryDirectory(prefix="truc-lessons-") as copy:
        for path in lesson_files(lessons):
            named = path.name.lower().endswith(SUFFIXES)  # A lone file may have any name.
            shutil.copyfile(path, Path(copy, path.name if named else f"{lesson_name(path)}.toml"))
        yield copy


def _live_session(caller: Caller) -> LiveSession:
    """What is shared from a live table's page leads to the dashboard, and not to that table."""
    return caller.session(replace(links.hosted_site(), link=lambda q: f"{caller.origin}/?{q}"))


def _config() -> Config:
    config = Config()
    encrypt_traffic(config)
    expect_closing_tabs(config)
    settings.use_template(config)
    settings.cull_abandoned_kernels(config)
    config.VoilaConfiguration.kernel_spec_manager_class = LeanKernel
    # Voilà would otherwise run any voila.py that lies in the current folder.
    config.Voila.config_file_paths = []
    # Answer only to a local host name, so that no web site can pose as this one.
    config.Voila.tornado_settings = {"allow_remote_access": False}
    return config


class _Dashboard(Voila):  # type: ignore[misc]
    """Voilà on a socket that we opened, with fewer routes, a guard and an orderly stop."""

    listener: socket.socket
    live: LiveHost
    ready: Callable[[str], None]

    def init_settings(self) -> dict[str, Any]:
        return {**super().init_settings(), **COMPRESSION}

    def init_handlers(self) -> list[tuple[Any, ...]]:
        stricter = {KernelHandler: KernelState, VoilaKernelWebsocketHandler: GuardedSocket}
        routes: list[tuple[Any, ...]] = [*live_routes(self.live)]
        for path, handler, *options in super().init_handlers():
            if handler is TornadoVoilaHandler:
                routes.append(("/", Page, *options))
            elif handler is not AllowListFileHandler and path.startswith(("/api/", "/voila/")):
                routes.append((path, stricter.get(handler, handler), *options))
        return routes

    def listen(self) -> None:
        try:
            require_guard(self.app)
            # Not `asyncio.run`, which waits for ever for a page that was half loaded.
            asyncio.new_event_loop().run_until_complete(self._serve())
        finally:
            self.stop()

    async def _serve(self) -> None:
        url = f"http://{ports.LOOPBACK}:{self.listener.getsockname()[1]}/"
        opening = url if self.open_browser else ""
        await serve_until_stopped(self.app, self.listener, lambda: self.ready(url), opening)
        last_resort = threading.Timer(STOP_SECONDS + 5, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()
        with suppress(TimeoutError):  # A kernel that we miss ends itself when we are gone.
            await asyncio.wait_for(self._end_kernels(), STOP_SECONDS)

    async def _end_kernels(self) -> None:
        while True:
            with suppress(Exception):  # Jupyter trips over a kernel that is starting or ending.
                await self.kernel_manager.shutdown_all(now=True)
                if not self.kernel_manager.list_kernel_ids():
                    return
            await asyncio.sleep(0.05)
