"""The dashboard: every screen under one roof, with saved games and links."""

from ..browser import Browser
from ..session import Session
from .app import App
from .site import Site

__all__ = ["Site", "dashboard_session"]


def dashboard_session(site: Site | None = None) -> Session:
    browser = Browser()
    return Session(App(browser, site or Site()), browser=browser)
