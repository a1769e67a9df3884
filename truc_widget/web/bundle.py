"""The page's script and styles, put together on import so that installing needs no Node."""

import json
from pathlib import Path

from ..art import deck_sprite
from .window_queries import with_window_queries

HERE = Path(__file__).parent
# Later rules win, so each sheet follows those that it builds on.
_STYLES = (
    *("page/base", "parts/parts", "parts/board", "table/table", "course/course"),
    *("review/review", "explorer/explorer", "dashboard/dashboard", "live/sheet", "page/notice"),
    *("page/phone", "course/learners", "course/pocket", "course/quizzes"),
    *("desk/desk", "desk/projector"),
    *("parts/drama", "parts/envit", "four/four", "four/phone", "parts/rules", "page/contrast"),
)


def script() -> str:
    """One module for anywidget: the loader, with the sources that it links."""
    paths = sorted(HERE.glob("*/*.js"))
    sources = {path.relative_to(HERE).as_posix(): _read(path) for path in paths}
    loader = sources.pop("page/loader.js")
    return f"{loader}\nexport default widget({json.dumps(sources)}, {json.dumps(deck_sprite())});"


def styles() -> str:
    return with_window_queries("\n".join(_read(HERE / f"{name}.css") for name in _STYLES))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
