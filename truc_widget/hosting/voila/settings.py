"""Voilà's settings, the same for `truc voila`, `truc lab`, Binder and a hub."""

import os
from pathlib import Path

from nbformat import NotebookNode
from tornado.web import RequestHandler
from traitlets.config import Config

from truc_widget.hosting import page, process

HOSTING = Path(__file__).parents[1]
DASHBOARD = HOSTING / "app" / "dashboard.ipynb"


def use_template(config: Config) -> None:
    """Make Voilà serve our page, which asks no other host for anything."""
    add_search_path("JUPYTER_PATH", HOSTING)  # Voilà looks in its voila/templates.
    process.correct_file_types()
    voila = config.VoilaConfiguration
    voila.template = "truc"
    voila.allow_template_override = "NO"
    voila.allow_theme_override = "NO"
    voila.prelaunch_hook = prepare_page
    voila.extension_denylist = ["@jupyter-notebook/lab-extension"]  # It throws outside Notebook.


def add_search_path(variable: str, folder: Path) -> None:
    """Jupyter finds templates and page settings only through its environment variables."""
    others = filter(None, os.environ.get(variable, "").split(os.pathsep))
    os.environ[variable] = os.pathsep.join([str(folder), *others])


def prepare_page(handler: RequestHandler, notebook: NotebookNode, cwd: str) -> None:
    # Reading the token sets its cookie, without which a closing tab may not end its kernel.
    handler.xsrf_token  # noqa: B018
    notebook.metadata["truc_page"] = page.facts(page.language(handler.request))
