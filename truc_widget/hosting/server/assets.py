"""The table's script and styles, compressed once and kept until they change, and the pictures."""

import gzip
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from truc_widget.hosting.preview import PICTURES
from truc_widget.hosting.server.handler import Handler
from truc_widget.web import bundle

KINDS = {"table.js": ("text/javascript", bundle.script), "table.css": ("text/css", bundle.styles)}
_PICTURE_SECONDS = 24 * 3600


class Asset(NamedTuple):
    plain: bytes
    packed: bytes
    version: str


@cache
def asset(name: str) -> Asset:
    plain = KINDS[name][1]().encode()
    return Asset(plain, gzip.compress(plain), sha256(plain).hexdigest()[:16])


class AssetFile(Handler):
    def head(self, name: str) -> None:
        """By this a page learns that its server is up."""
        self.set_header("Content-Type", f"{KINDS[name][0]}; charset=utf-8")

    def get(self, name: str) -> None:
        self.head(name)
        file = asset(name)
        if self.asked("v") == file.version:
            self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("Etag", f'W/"{file.version}"')
        self.set_header("Vary", "Accept-Encoding")
        if packed := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(file.packed if packed else file.plain)


class PictureFile(Handler):
    """For a chat's preview."""

    def get(self, name: str) -> None:
        self.set_header("Content-Type", "image/jpeg")
        self.set_header("Cache-Control", f"public, max-age={_PICTURE_SECONDS}")
        self.finish((PICTURES / name).read_bytes())

    def head(self, name: str) -> None:
        self.get(name)
