"""The panel that says what of the static site is kept on this device, from the page's report."""

from dataclasses import dataclass, fields
from typing import Self

from ...words.catalog import Catalog
from ..browser import Browser
from ..parts.controls import button
from ..parts.panels import panel
from ..scenes.intents import Do
from ..scenes.parts import Button, Panel, Section
from .deployment import Deployment

OFFLINE_PANEL = "offline"
_TROUBLES = ("network", "mismatch", "full")
_WAYS_TO_INSTALL = ("offered", "ios", "done")


@dataclass(frozen=True)
class _Holding:
    """How many bytes of one build are here, and of how many."""

    site: int = 0
    site_size: int = 0
    coach: int = 0
    coach_size: int = 0
    wanted: bool = False  # Whether someone has asked for the coach's tables.
    trouble: str = ""

    @classmethod
    def read(cls, report: object) -> Self | None:
        if not isinstance(report, dict):
            return None
        sound = [f.name for f in fields(cls) if type(report.get(f.name)) is f.type]
        holding = cls(**{name: report[name] for name in sound})
        return holding if holding.trouble in ("", *_TROUBLES) else None


def offline_button(deployment: Deployment, browser: Browser, words: Catalog) -> Button | None:
    if not deployment.published:
        return None
    builds = (_Holding.read(browser.offline.get(build)) for build in ("kept", "arriving"))
    is_full = any(build and build.trouble == "full" for build in builds)
    label = words.say("offline.no_room" if is_full else "offline.title")
    return button(label, Do.SHOW_PANEL, OFFLINE_PANEL, icon="save")


def offline_panel(browser: Browser, words: Catalog) -> Panel:
    report, title = browser.offline, words.say("offline.title")
    if report.get("possible") is False:
        return panel(words, title, [_section("site", "impossible", words)], OFFLINE_PANEL)
    kept, arriving = _Holding.read(report.get("kept")), _Holding.read(report.get("arriving"))
    sections = [
        _site(kept or arriving or _Holding(), bool(report.get("unreached")), words),
        _newer(arriving if kept else None, bool(report.get("outdated")), words),
        _coach(kept, words) if kept else None,
        _install(report, words),
        _section("progress", "lasting" if report.get("lasting") else "fragile", words),
    ]
    return panel(words, title, [section for section in sections if section], OFFLINE_PANEL)


def _site(build: _Holding, unreached: bool, words: Catalog) -> Section:
    sizes = _sizes(build.site, build.site_size, words)
    if build.site and build.site == build.site_size:
        return _section("site", "kept", words, **sizes)
    if trouble := build.trouble or ("network" if unreached else ""):
        return _failed("site", trouble, words, **sizes)
    return _section("site", "coming" if build.site_size else "starting", words, **sizes)


def _newer(build: _Holding | None, is_ready: bool, words: Catalog) -> Section | None:
    if build and build.trouble:
        return _failed("newer", build.trouble, words)
    if build:
        return _section("newer", "coming", words)
    return _section("newer", "ready", words, "reload") if is_ready else None


def _coach(build: _Holding, words: Catalog) -> Section:
    sizes = _sizes(build.coach, build.coach_size, words)
    if not build.wanted and build.trouble != "full":  # Or even the wish could not be stored.
        return _section("coach", "absent", words, "keep", **sizes)
    if build.coach == build.coach_size:
        return _section("coach", "kept", words, "drop", **sizes)
    if build.trouble:
        return _failed("coach", build.trouble, words, "drop", **sizes)
    return _section("coach", "coming", words, "drop", **sizes)


def _install(report: dict[str, object], words: Catalog) -> Section:
    way = next((way for way in _WAYS_TO_INSTALL if way == report.get("install")), "menu")
    if way == "offered":
        return _section("install", way, words, "install")
    return _section("install", way, words)


def _failed(part: str, trouble: str, words: Catalog, *buttons: str, **sizes: str) -> Section:
    section = _section(part, "failed", words, "retry", *buttons, **sizes)
    return {**section, "text": f"{section['text']} {words.say(f'offline.trouble.{trouble}')}"}


def _section(part: str, state: str, words: Catalog, *buttons: str, **sizes: str) -> Section:
    return {
        "title": words.say(f"offline.{part}"),
        "text": words.say(f"offline.{part}.{state}", **sizes),
        "buttons": [
            button(words.say(f"offline.do.{name}"), Do.KEEP_OFFLINE, name) for name in buttons
        ],
    }


def _sizes(here: int, size: int, words: Catalog) -> dict[str, str]:
    return {"here": words.number(here / 1e6, 1), "size": words.number(size / 1e6, 1)}
