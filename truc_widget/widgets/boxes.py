"""An ipywidgets box, such as a `Tab`, passes on the pictures of the screens that it holds."""

from collections.abc import Iterator
from typing import Any

from .audience import for_audience
from .widget import ScreenWidget


def with_pictures(box: Any) -> Any:
    """What the box shows, and the pictures for a reader who has no kernel."""
    shown = box._repr_mimebundle_()
    pictures = "".join(screen._still() for screen in _screens_in(box))
    return {**shown, "text/html": pictures} if pictures else shown


def displayed(box: Any) -> Any:
    return for_audience(with_pictures(box)) if any(_screens_in(box)) else box._repr_mimebundle_()


def _screens_in(widget: Any) -> Iterator[ScreenWidget]:
    if isinstance(widget, ScreenWidget):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from _screens_in(child)
