"""The dashboard: every screen under one roof, with saved games and links."""

from ..session import Session
from .deployment import Deployment
from .navigation import Navigation

__all__ = ["Deployment", "dashboard_session"]


def dashboard_session(deployment: Deployment | None = None) -> Session:
    return Navigation(deployment or Deployment()).start()
