"""What Voilà, Binder or a hub adds to the dashboard. A kernel learns it from its environment."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import urlencode

from truc_widget.hosting import address
from truc_widget.screens.binder import is_on_binder
from truc_widget.screens.dashboard import Deployment
from truc_widget.teaching.course.lesson_file import read_lessons

REACH = "TRUC_REACH"
LIVE = "TRUC_LIVE"
LESSONS = "TRUC_LESSONS"

Link = Callable[[str], str]


def this_deployment(env: Mapping[str, str] = os.environ) -> Deployment:
    lessons = read_lessons(Path(env[LESSONS])) if env.get(LESSONS) else ()
    live = env.get(LIVE, "")
    match reach := env.get(REACH, _guessed_reach(env)):
        case "hub":
            return Deployment(lessons, _through_hub(env), reach, live=live)
        case "binder":
            link = _through_binder(env)
            return Deployment(lessons, link, reach if link else "local", fleeting=True, live=live)
    return Deployment(lessons, live=live)


def _guessed_reach(env: Mapping[str, str]) -> str:
    if is_on_binder(env):  # Binder runs on a hub too.
        return "binder"
    return "hub" if "JUPYTERHUB_SERVICE_PREFIX" in env else ""


def _through_binder(env: Mapping[str, str]) -> Link | None:
    """A running Binder server is private, so a link launches another."""
    path = address.DASHBOARD_PATH
    if (host := env.get("BINDER_LAUNCH_HOST")) and (request := env.get("BINDER_REQUEST")):
        launch = f"{host.rstrip('/')}/{request.lstrip('/').partition('?')[0]}"
        return lambda query: f"{launch}?{urlencode({'urlpath': f'{path}?{query}'})}"
    if repository := address.repository():
        return lambda query: address.binder_link(repository, f"{path}?{query}")
    return None


def _through_hub(env: Mapping[str, str]) -> Link:
    """The hub sends whoever opens the link to the same page on their own server."""
    # Without a host, the page's own is meant: behind a proxy, only the page knows its scheme.
    beside = f"{env.get('JUPYTERHUB_HOST', '')}{env.get('JUPYTERHUB_BASE_URL', '/')}hub/"
    hub = env.get("JUPYTERHUB_PUBLIC_HUB_URL") or beside
    # By depth, since a browser and the hub may spell the user's name differently.
    depth = env.get("JUPYTERHUB_SERVICE_PREFIX", "/").count("/")
    page = env.get("SCRIPT_NAME", "").split("/", depth)[-1]
    return lambda query: f"{hub.rstrip('/')}/user-redirect/{page}?{query}"
