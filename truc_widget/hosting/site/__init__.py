"""`truc site`: the dashboard as static files, with Python running in the visitor's browser."""

from .building import build

__all__ = ["build"]
