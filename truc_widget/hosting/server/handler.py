"""What every route does: check the host's name, know the visitor, and word a refusal."""

import re
import secrets
from ipaddress import ip_address
from typing import Any

from tornado.web import HTTPError, RequestHandler

from truc_widget.hosting import page
from truc_widget.hosting.preview import TABLE, is_secure, origin_of, preview
from truc_widget.hosting.server.host import Host
from truc_widget.words.catalog import Catalog, catalog

from ...engine.lazy import lazy

COOKIE = "truc-visitor"
COOKIE_SECONDS = 30 * 24 * 3600  # As an age and not a date, since our clock may be wrong.


class Handler(RequestHandler):
    def initialize(self, host: Host) -> None:
        self.host = host

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")

    def prepare(self) -> None:
        """On loopback, answer only to a local name, so that no web site can pose as this one."""
        name = self.request.host_name.strip("[]")
        local = name in self.settings.get("local_hostnames", ["localhost"]) or _is_loopback(name)
        if not (local or self.settings.get("allow_remote_access")):
            raise HTTPError(403)

    @lazy
    def words(self) -> Catalog:
        return catalog(page.language(self.request))

    @lazy
    def visitor(self) -> str:
        """The secret that holds this browser's seats. A browser that brings none gets a new one."""
        secret = self.get_cookie(COOKIE) or ""
        return secret if re.fullmatch(r"[0-9a-f]{32}", secret) else secrets.token_hex(16)

    def remember_visitor(self) -> None:
        self.set_cookie(
            COOKIE,
            self.visitor,
            max_age=COOKIE_SECONDS,
            path=self.host.home or self.host.path,
            httponly=True,
            samesite="Lax",
            secure=is_secure(self.request),
        )

    def asked(self, name: str) -> str:
        """A value from the query, whatever bytes it holds."""
        return self.request.query_arguments.get(name, [b""])[-1].decode(errors="replace")

    def show(self, template: str, name: str = "", picture: str = TABLE, **fields: Any) -> None:
        """`name` picks the page's title and description. With none, they are the dashboard's."""
        theirs = page.preview_words(self.request)
        address = origin_of(self.request) + self.host.path + picture
        title, shown = "", preview(theirs, address)
        if name:
            key = f"hosting.page.{name}"
            title = self.words.say(f"{key}.title")
            shown = preview(theirs, address, theirs.say(f"{key}.title"), theirs.say(key))
        self.finish(page.render(template, self.words, shown, title, host=self.host, **fields))

    def notice(self, status: int, name: str, text: str = "", **fields: Any) -> None:
        """A page with no script. `name` picks its heading, and its text unless one is given."""
        self.set_status(status)
        heading = self.words.say(f"hosting.page.{name}.title")
        text = text or self.words.say(f"hosting.page.{name}")
        self.show("notice.html", name, heading=heading, text=text, **fields)


def _is_loopback(name: str) -> bool:
    try:
        return ip_address(name).is_loopback
    except ValueError:
        return False
