"""What makes the site an app: its manifest, and the service worker that keeps it on the device."""

import json
import re
from collections.abc import Collection
from hashlib import sha256
from mimetypes import MimeTypes
from pathlib import Path
from urllib.parse import quote

from truc_widget.web.bundle import lean
from truc_widget.words.catalog import catalog

HERE = Path(__file__).parent
WORKER = "truc-offline.js"  # Browsers look for a new build under this name, so it never changes.
MANIFEST = "truc-manifest.json"
ICONS = ("icon-180.png", "icon-192.png", "icon-512.png", "icon-maskable-512.png")
LARGEST_ATTACHMENT = 2_000_000  # A teacher's film or data stays on the host.
# A host may hide a file whose name begins with a dot, and only robots read the chat's picture.
_LEFT_ON_HOST = re.compile(r"^(lab|licences)/|^pictures/(?!truc-icon)|(^|/)\.")
_TYPES = MimeTypes()  # Python's own list, since a computer's may call a script plain text.


def app_files() -> dict[str, bytes]:
    """With no `id`, an app is known by its `start_url`, so each site on a host is its own app."""
    icons = [
        {
            "src": f"pictures/truc-{name}",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": use,
        }
        for name, side, use in (
            ("icon-192.png", 192, "any"),
            ("icon-512.png", 512, "any"),
            ("icon-maskable-512.png", 512, "maskable"),
        )
    ]
    manifest = {
        "name": catalog().say("home.title"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#2b211b",
        "theme_color": "#2b211b",
        "icons": icons,
    }
    pictures = HERE.parents[1] / "pictures"
    files = {f"pictures/truc-{name}": (pictures / name).read_bytes() for name in ICONS}
    return files | {MANIFEST: json.dumps(manifest, indent=2).encode()}


def service_worker(site: dict[str, bytes], course_tables: Collection[str]) -> bytes:
    """It lists each file with its checksum, so any change to the site is a change to it."""
    # A host that alters pages is found out before anything large is fetched.
    names = sorted(site, key=lambda name: (name != "index.html", name))
    files = [
        {
            "path": quote(name),
            "checksum": sha256(site[name]).hexdigest(),
            "size": len(site[name]),
            "type": _content_type(name),
            "coach": name.startswith("truc-tables-") and Path(name).name not in course_tables,
        }
        for name in names
        if _is_kept(name, site[name])
    ]
    source = lean((HERE / "service-worker.js").read_text("utf-8"))
    return f"self.trucFiles = {json.dumps(files, separators=(',', ':'))};\n{source}\n".encode()


def _is_kept(name: str, data: bytes) -> bool:
    bulky = name.startswith("book/files/") and len(data) > LARGEST_ATTACHMENT
    return not (bulky or _LEFT_ON_HOST.search(name))


def _content_type(name: str) -> str:
    kind, packing = _TYPES.guess_type(name)
    return kind if kind and not packing else "application/octet-stream"
