"""The screens as Jupyter widgets. This is the only part that imports anywidget."""

from .public import dashboard, explore, learn, play, review

__all__ = ["dashboard", "explore", "learn", "play", "review"]
