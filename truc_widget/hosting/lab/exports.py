"""What JupyterLab's own export does with our screens."""

from typing import Any

from .notebooks import WIDGET_VIEW

STILL = 'class="truc-still"'  # In the HTML of a screen's picture.


def prefer_stills(notebook: Any, resources: Any) -> tuple[Any, Any]:
    """An nbconvert preprocessor. A widget whose state was saved is blank without a network."""
    for cell in notebook.cells:
        for data in (output.get("data", {}) for output in cell.get("outputs", ())):
            if STILL in data.get("text/html", ""):
                data.pop(WIDGET_VIEW, None)
    return notebook, resources
