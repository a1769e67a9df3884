"""The script that starts a page of our own. It goes inside the page, so that it can still act
when nothing else arrives."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from truc_widget.web.bundle import lean

HERE = Path(__file__).parent
_IMPORT = re.compile(r'(?m)^import .* from "(.*)";\n')
_EXPORT = re.compile(r"(?m)^export ")


@cache
def start_script(transport: Literal["socket", "kernel", "pyodide"]) -> str:
    return joined(HERE / f"{transport}.js")


def joined(module: Path) -> str:
    """One module: this one, after all that it imports."""
    sources = (path.read_text("utf-8") for path in dict.fromkeys(_needed(module)))
    return lean(_IMPORT.sub("", "\n".join(sources)))


def for_any_browser(module: Path) -> str:
    """The same as a plain script, which runs at once and keeps its names to itself."""
    return f"(() => {{\n{_EXPORT.sub('', joined(module))}\n}})();"


def _needed(module: Path) -> Iterator[Path]:
    for imported in _IMPORT.findall(module.read_text("utf-8")):
        yield from _needed((module.parent / imported).resolve())
    yield module
