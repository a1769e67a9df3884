"""The dashboard: every screen under one roof, with saved games and links."""

from ..session import Session
from .navigation import Navigation
from .site import Site

__all__ = ["Site", "dashboard_session"]


def dashboard_session(site: Site | None = None) -> Session:
    return Navigation(site or Site()).start()
