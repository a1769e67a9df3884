"""The scenes that the site shows before its Python has loaded. A real session gives each one."""

from dataclasses import fields, replace
from typing import TypedDict

from truc_widget.screens.dashboard import Deployment, dashboard_session
from truc_widget.screens.links.route import Route
from truc_widget.screens.scenes.intents import Do
from truc_widget.screens.scenes.page import Scene
from truc_widget.words.catalog import languages

HOME, OPENING = Route(), Route("learn", lesson="first")
# The same place, as a person may type it and as Share writes it.
_SAME = {HOME: [HOME], OPENING: [OPENING, replace(OPENING, mode=""), Route("learn", "first/win")]}
# A chat adds names of its own to a link, which change nothing. Nor does the language.
_NAMES = sorted(({field.name for field in fields(Route)} | {"v", "handin"}) - {"lang"})


class Scenes(TypedDict):
    newcomer: dict[str, Scene]  # By query.
    anyone: dict[str, Scene]  # These show nothing that depends on what a browser has stored.


class Ahead(TypedDict):
    names: list[str]  # Those that say where a link leads.
    links: dict[str, str]  # From those fields of a link, sorted, to the query of its scene.
    scenes: dict[str, Scenes]  # By language.


def record(deployment: Deployment) -> Ahead:
    return {
        "names": _NAMES,
        "links": {
            "&".join(sorted(link.query.split("&"))): place.query
            for place, routes in _SAME.items()
            for route in routes
            for link in (route, route.for_sharing())
        },
        "scenes": {lang: _scenes(deployment, lang) for lang in languages()},
    }


def _scenes(deployment: Deployment, lang: str) -> Scenes:
    ungreeted = dashboard_session(deployment)
    ungreeted.speak(lang)
    return {
        "newcomer": {place.query: _newcomers(deployment, lang, place) for place in _SAME},
        "anyone": {HOME.query: _for_any_visit(ungreeted.redraw(), HOME)},
    }


def _newcomers(deployment: Deployment, lang: str, place: Route) -> Scene:
    session = dashboard_session(deployment)
    browser = {"can_store": True, "languages": [lang], "route": place.query}
    session.receive({"do": Do.HELLO, "browser": browser})
    return _for_any_visit(session.scene, place)


def _for_any_visit(scene: Scene, place: Route) -> Scene:
    """Without the time and the ids of this session, so that each build gives the same bytes."""
    frame = scene["dashboard"]
    assert frame is not None
    frame["clock"], frame["route"]["query"] = 0, place.query
    return {**scene, "store": {}}
