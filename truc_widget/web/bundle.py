"""The page's script and styles, put together on import so that installing needs no Node."""

import json
import re
from pathlib import Path

from ..art import deck_sprite
from .scopes import scoped
from .window_queries import with_window_queries

HERE = Path(__file__).parent
_COMMENT_LINES = re.compile(r"^ *(//.*|/\*((?!\*/)[\s\S])*\*/)$", re.M)


def script() -> str:
    """One module for anywidget: the loader, with the sources that it links."""
    sources = {path: lean(source) for path, source in _sources("js").items()}
    loader = sources.pop("page/loader.js")
    deck = deck_sprite().replace('"', "'")  # Each double quote would be escaped twice on its way.
    return f"{loader}\nexport default widget({json.dumps(sources)}, {json.dumps(deck)});"


def styles() -> str:
    return lean("\n".join(sheets().values()))


def sheets() -> dict[str, str]:
    """Each sheet by its path, held to its scope. Their order does not matter."""
    return {path: with_window_queries(scoped(path, css)) for path, css in _sources("css").items()}


def lean(source: str) -> str:
    """Without its indents and lines of comment. A Jupyter server sends it all uncompressed."""
    lines = _COMMENT_LINES.sub("", source).split("\n")
    return "\n".join(line.lstrip(" ") for line in lines if line)


def _sources(suffix: str) -> dict[str, str]:
    paths = sorted(HERE.glob(f"*/*.{suffix}"))
    return {path.relative_to(HERE).as_posix(): path.read_text(encoding="utf-8") for path in paths}
