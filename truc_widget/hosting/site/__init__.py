"""`truc site`: the dashboard as static files, with Python running in the visitor's browser."""

from .building import build
from .previews import site_address

__all__ = ["build", "site_address"]
