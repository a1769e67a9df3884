"""`truc`: the dashboard on standalone Voilà, which runs no code that a visitor sends."""

import asyncio
import logging
import socket
import threading
import webbrowser
from pathlib import Path

from tornado.httpserver import HTTPServer
from traitlets.config import Config
from voila.app import Voila

from truc_widget.hosting import ports, settings
from truc_widget.hosting.kernel import OwnKernel, encrypt_traffic
from truc_widget.hosting.terminal import on_stop, tell

NOTEBOOK = Path(__file__).parent / "app" / "dashboard.ipynb"


def serve(*, port: int, browser: bool, notebook: Path = NOTEBOOK) -> None:
    """Serve until Ctrl-C, then end every kernel."""
    # Every visit would print warnings that a player can do nothing about.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    with ports.listen(port) as listener:
        app = _Dashboard(config=_config(), log_level=logging.ERROR, open_browser=browser)
        app.listener = listener
        app.initialize([str(notebook)])
        app.start()


def _config() -> Config:
    config = Config()
    encrypt_traffic(config)
    settings.use_template(config)
    settings.cull_abandoned_kernels(config)
    config.VoilaConfiguration.kernel_spec_manager_class = OwnKernel
    config.VoilaConfiguration.file_allowlist = []
    # Voilà would otherwise run any voila.py that lies in the current folder.
    config.Voila.config_file_paths = []
    # Answer only to a local host name, so that no web site can pose as this one.
    config.Voila.tornado_settings = {"allow_remote_access": False}
    return config


class _Dashboard(Voila):  # type: ignore[misc]
    """Voilà on a socket that we opened, with our own greeting and an orderly stop."""

    listener: socket.socket

    def listen(self) -> None:
        try:
            asyncio.run(self._serve())
        finally:
            self.stop()

    async def _serve(self) -> None:
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        on_stop(lambda: loop.call_soon_threadsafe(stopped.set))

        self.listener.setblocking(False)
        server = HTTPServer(self.app)
        server.add_socket(self.listener)
        host, port = self.listener.getsockname()
        url = f"http://{host}:{port}/"
        tell("hosting.serving", url=url)
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

        await stopped.wait()
        server.stop()
        await self.kernel_manager.shutdown_all()
