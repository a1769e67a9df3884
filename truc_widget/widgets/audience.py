"""Whether a cell's output goes to a live page, or only into a file."""

import os
from typing import Any

from IPython.core.getipython import get_ipython


def for_audience(data: dict[str, Any]) -> dict[str, Any]:
    """A widget and its fallbacks. An export would prefer the widget, and show a blank."""
    if _nobody_can_play():
        return {kind: data[kind] for kind in ("text/plain", "text/html")}
    return data


def _nobody_can_play() -> bool:
    """Tools such as nbconvert take no typed input, and end the kernel after the last cell.

    Voilà takes none either, but then hands the kernel to its visitor.
    """
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel and hasattr(kernel, "get_parent") else None
    unattended = (request or {}).get("content", {}).get("allow_stdin") is False
    return unattended and not any(name.startswith("VOILA_") for name in os.environ)
