"""The live routes, which are the same on every server."""

import re
from typing import Any

from tornado.web import RequestHandler

from truc_widget.hosting.preview import INVITATION, TABLE
from truc_widget.hosting.server.assets import AssetFile, PictureFile
from truc_widget.hosting.server.host import Host
from truc_widget.hosting.server.pages import CodeForm, NewTable, SessionPage
from truc_widget.hosting.server.sockets import SessionSocket

LIVE_PATH = "/live/"  # On a server of our own.

Rule = tuple[str, type[RequestHandler], dict[str, Any]]


def live_routes(host: Host, new_table: type[NewTable] = NewTable) -> list[Rule]:
    handlers: dict[str, type[RequestHandler]] = {
        "?": CodeForm,  # With or without the closing slash.
        "new": new_table,
        r"(table\.js|table\.css)": AssetFile,
        f"({re.escape(TABLE)}|{re.escape(INVITATION)})": PictureFile,
        # Only a dashboard that is open to all has sessions without a table's key.
        r"socket/([\w-]*)" if host.home else r"socket/([\w-]+)": SessionSocket,
        r"([\w-]+)[^/]*": SessionPage,  # A full stop may cling to a link in a message.
    }
    start = re.escape(host.path)
    return [(start + path, handler, {"host": host}) for path, handler in handlers.items()]
