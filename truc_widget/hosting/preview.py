"""What a chat shows of a link. Its robot runs no script, and brings no token or cookie."""

import re
from pathlib import Path
from typing import TypedDict

from tornado.httputil import HTTPServerRequest

from truc_widget.words.catalog import Catalog

# Voilà serves a template's `static` folder to anyone.
PICTURES = Path(__file__).parent / "voila/templates/truc/static"
TABLE, INVITATION = "table.jpg", "invitation.jpg"
SITE_PICTURE = "pictures/truc-preview.jpg"  # The table's, on a static site.
_HOST = re.compile(r"([\w.-]+|\[[0-9a-fA-F:.]+\])(:\d+)?", re.ASCII)


class Preview(TypedDict):
    title: str
    description: str
    locale: str
    picture: str
    picture_text: str
    address: str


def preview(
    words: Catalog, picture: str, title: str = "", description: str = "", address: str = ""
) -> Preview:
    """Truc's own words stand in for any that a page lacks.

    A page whose query matters gives no `address`, since some apps would link to that instead.
    """
    return {
        "title": title or words.say("preview.title"),
        "description": description or words.say("preview.about"),
        "locale": words.say("preview.locale"),
        "picture": picture,
        "picture_text": words.say("preview.picture"),
        "address": address,
    }


def is_secure(request: HTTPServerRequest) -> bool:
    """Each proxy on the way adds its own scheme. The first is the browser's."""
    return request.headers.get("X-Forwarded-Proto", request.protocol).startswith("https")


def origin_of(request: HTTPServerRequest) -> str:
    """As the visitor named this server, or nothing if that is no name."""
    scheme = "https" if is_secure(request) else "http"
    return f"{scheme}://{request.host}" if _HOST.fullmatch(request.host) else ""
