"""The repository's public address, and the Binder links that follow from it.

`make address URL=…` runs this module to set the address and rewrite the README's links.
"""

import re
import sys
from pathlib import Path
from urllib.parse import quote, urlencode

from truc_widget.engine.errors import TrucError
from truc_widget.hosting.terminal import tell

ADDRESS_FILE = Path(__file__).with_name("address.txt")
README = Path(__file__).parents[2] / "README.md"
PLACEHOLDER = "https://github.com/OWNER/truc_widget"
DASHBOARD_PATH = "voila/render/truc_widget/hosting/app/dashboard.ipynb"
NOTEBOOK_PATH = "lab/tree/notebooks/01-cards-and-tricks.ipynb"
ADDRESS = re.compile(r"https://[\w.-]+(:\d+)?(/[\w.~-]+){2,}", re.ASCII)


def repository() -> str | None:
    """The public address, or None while nobody has set it."""
    address = ADDRESS_FILE.read_text(encoding="utf-8").strip()
    return None if address == PLACEHOLDER else address


def binder_link(address: str, path: str) -> str:
    """The link that launches the repository at `address` and opens `path`, query and all."""
    on_github = address.removeprefix("https://github.com/")
    source = f"gh/{on_github}" if on_github != address else f"git/{quote(address, safe='')}"
    return f"https://mybinder.org/v2/{source}/HEAD?{urlencode({'urlpath': path})}"


def with_links(readme: str, address: str) -> str:
    """The README with its link definitions pointing at `address`."""
    links = {
        "binder-dashboard": binder_link(address, DASHBOARD_PATH),
        "binder-notebook": binder_link(address, NOTEBOOK_PATH),
    }
    for name, link in links.items():
        readme = re.sub(rf"(?m)^\[{name}\]: .*$", f"[{name}]: {link}", readme)
    return readme


def publish(text: str) -> None:
    address = text.strip().rstrip("/").removesuffix(".git")
    if not ADDRESS.fullmatch(address):
        raise TrucError("bad_address", text=text, example=PLACEHOLDER)
    README.write_text(with_links(README.read_text(encoding="utf-8"), address), encoding="utf-8")
    ADDRESS_FILE.write_text(address + "\n", encoding="utf-8")
    tell("hosting.address_set", url=address)


if __name__ == "__main__":
    try:
        publish(" ".join(sys.argv[1:]))
    except TrucError as error:
        sys.exit(str(error))
