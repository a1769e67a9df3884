"""Where `make platforms` puts the browsers and the hosts' environments."""

import os

from tests.browser.servers import ROOT

PLATFORMS = ROOT / os.environ.get("PLATFORMS", ".venv/platforms")
PLAIN = ROOT / os.environ.get("PLAIN", ".venv/plain")


def program(environment, name):
    path = PLATFORMS / environment / "bin" / name
    assert path.exists(), f"{path} is missing. Run `make platforms`."
    return str(path)
