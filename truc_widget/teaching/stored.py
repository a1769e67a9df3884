"""The envelope of everything that is kept in a browser: JSON that names its kind and format."""

import json
from typing import Any

from ..engine import InvalidText


def read_stored(text: str, kind: str, version: int) -> dict[str, Any]:
    try:
        stored = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise InvalidText("stored_damaged") from None
    if not isinstance(stored, dict) or stored.get("kind") != kind:
        raise InvalidText("stored_damaged")
    found = stored.get("format")
    if type(found) is not int or found < 1:
        raise InvalidText("stored_damaged")
    if found > version:
        raise InvalidText("stored_newer")
    return stored
