"""A Jupyter server extension that puts live tables at `truc/live/` under the server's address.

The server's owner opens a table, and a guest needs only its key.
"""

import atexit
import os
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import RequestHandler

from truc_widget.hosting import links
from truc_widget.hosting.server.host import Host, tables_file
from truc_widget.hosting.server.pages import NewTable
from truc_widget.hosting.server.routes import live_routes
from truc_widget.screens.dashboard import Deployment
from truc_widget.screens.links.route import Route
from truc_widget.screens.live.session import live_session
from truc_widget.screens.session import Session


class _OwnersNewTable(NewTable, JupyterHandler):
    async def prepare(self) -> None:  # type: ignore[override]
        NewTable.prepare(self)
        await JupyterHandler.prepare(self)  # It finds out who is logged in.

    async def get(self) -> None:
        if self.current_user:
            await super().get()
        else:  # Jupyter's login page would ask a guest for a token.
            self.notice(403, "owner", way_home=True)


def _deployment(host: Host) -> Deployment:
    dashboard = host.path.removesuffix("/live/")
    found = links.this_deployment({**os.environ, "SCRIPT_NAME": dashboard})
    return replace(found, find_table=host.find_table, owners_tables=True)


def _jupyter_server_extension_points() -> list[dict[str, Any]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    os.environ[links.LIVE] = path = f"{server.base_url}truc/live/"  # Kernels inherit it.

    def session(*visit: Any) -> Session:
        return live_session(_deployment(host), *visit)

    def own_table(lang: str) -> str:
        link = _deployment(host).link
        return link(Route("live", lang=lang).query) if link else ""

    def active() -> None:
        server.web_app.settings["last_activity_times"]["truc"] = datetime.now(UTC)

    # A hub gives a user's server another port at each start, but the same prefix.
    prefixed = server.base_url != "/"
    name = sha256(server.base_url.encode()).hexdigest()[:16] if prefixed else str(server.port)
    host = Host(path, tables_file(name), session, own_table=own_table, active=active)
    atexit.register(host.close)  # Its last try at saving.
    routes = live_routes(host, _OwnersNewTable)
    server.web_app.add_handlers(".*$", [(at, _public(kind), rest) for at, kind, rest in routes])


def _public(handler: type[RequestHandler]) -> type[RequestHandler]:
    """Tell Jupyter that the handler decides for itself whom to let in."""
    methods: dict[str, Any] = {name: getattr(handler, name) for name in ("get", "head")}
    marked = {name: allow_unauthenticated(method) for name, method in methods.items()}
    return type(handler.__name__, (handler,), marked)
