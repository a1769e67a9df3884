"""The script that starts a page of our own. It goes inside the page, so that it can still act
when nothing else arrives."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from truc_widget.web.bundle import lean

HERE = Path(__file__).parent
SHARED = (HERE.parents[1] / "web" / "page" / "connection.js", HERE / "start.js")


@cache
def start_script(transport: Literal["socket", "kernel", "pyodide"]) -> str:
    """One module: a transport, after the two that it imports."""
    sources = (path.read_text("utf-8") for path in (*SHARED, HERE / f"{transport}.js"))
    return lean(re.sub(r"(?m)^import .*\n", "", "\n".join(sources)))
