"""The page's script and styles, put together on import so that installing needs no Node."""

import json
from pathlib import Path

from ..art import deck_sprite
from .scopes import scoped
from .window_queries import with_window_queries

HERE = Path(__file__).parent


def script() -> str:
    """One module for anywidget: the loader, with the sources that it links."""
    sources = _sources("js")
    loader = sources.pop("page/loader.js")
    return f"{loader}\nexport default widget({json.dumps(sources)}, {json.dumps(deck_sprite())});"


def styles() -> str:
    return "\n".join(sheets().values())


def sheets() -> dict[str, str]:
    """Each sheet by its path, held to its scope. Their order does not matter."""
    return {path: with_window_queries(scoped(path, css)) for path, css in _sources("css").items()}


def _sources(suffix: str) -> dict[str, str]:
    paths = sorted(HERE.glob(f"*/*.{suffix}"))
    return {path.relative_to(HERE).as_posix(): path.read_text(encoding="utf-8") for path in paths}
