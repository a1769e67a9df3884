"""Fingerprints of the guided notebooks, now and in earlier releases.

Only that code runs unasked, and only a copy that is wholly one of those gives way to a newer one.
They are stored, not read from the notebooks, since in a clone those are the user's to edit.
"""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

ORIGINALS = Path(__file__).with_name("originals.json")


def known_originals() -> dict[str, Any]:
    known: dict[str, Any] = json.loads(ORIGINALS.read_bytes())
    return known


def fingerprint(sources: Iterable[str]) -> str:
    """The page works out the same, in `originals.js`."""
    return sha256("\0".join(filter(None, sources)).encode()).hexdigest()


def whole_fingerprint(notebook: NotebookNode) -> str:
    """Of all that is written in it. Running it and saving it changes nothing."""
    return fingerprint(cell.source for cell in notebook.cells)
