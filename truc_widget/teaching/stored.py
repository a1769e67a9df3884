"""The envelope of everything that is kept in a browser: JSON that names its kind and format."""

import json
from typing import Any

from ..engine import InvalidText


def read_stored(text: str, kind: str, version: int) -> dict[str, Any]:
    try:
        stored = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as problem:
        raise _bad_syntax(problem) from None
    except (ValueError, RecursionError):
        raise InvalidText("stored_damaged") from None
    if not isinstance(stored, dict):
        raise InvalidText("stored_damaged")
    if stored.get("kind") != kind:
        raise damaged_field(stored, "kind")
    found = whole(stored.get("format"))
    if found is None or found < 1:
        raise damaged_field(stored, "format")
    if found > version:
        raise InvalidText("stored_newer")
    return stored


def whole(value: object) -> int | None:
    """A whole number, also as other programs write one back: `3.0` or `"3"`."""
    if isinstance(value, str):
        return int(value) if value.isascii() and value.isdecimal() and len(value) < 20 else None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def damaged(wording: str, value: object, **facts: object) -> InvalidText:
    """It quotes the value as the file has it."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return InvalidText("stored_damaged", text=text, **facts).worded(wording)


def damaged_field(stored: dict[str, Any], name: str) -> InvalidText:
    return damaged(
        "stored_value" if name in stored else "stored_lacks", stored.get(name), field=name
    )


def _bad_syntax(problem: json.JSONDecodeError) -> InvalidText:
    before, after = problem.doc[: problem.pos].rstrip(), problem.doc[problem.pos :].strip()
    if not after or problem.msg.startswith("Unterminated"):
        return damaged("stored_cut_short", before[-30:].rpartition("\n")[2].strip())
    if before.endswith(",") and after[0] in "]}":
        before, after = before[:-1], ","
    if after[0] == ",":
        line = before.count("\n") + 1
        return damaged("stored_comma", before[-30:].rpartition("\n")[2].strip(), number=line)
    return damaged("stored_syntax", after[:30].partition("\n")[0].strip(), number=problem.lineno)
