"""The screens as Jupyter widgets. This is the only part that imports anywidget."""

from .public import dashboard, play

__all__ = ["dashboard", "play"]
