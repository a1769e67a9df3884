"""Voilà's settings, the same for `truc voila`, `truc lab`, Binder and a hub."""

import os
from pathlib import Path

from nbformat import NotebookNode
from traitlets.config import Config
from voila.handler import VoilaHandler

from truc_widget.hosting import guided, page, process
from truc_widget.hosting.book.chapters import written_in
from truc_widget.hosting.preview import TABLE, origin_of, preview
from truc_widget.hosting.voila.opening import opening
from truc_widget.words.catalog import catalog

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
    config.VoilaExecutor.allow_errors = True  # Or the page would end at a cell that fails.
    config.VoilaExecutor.cell_error_instruction = catalog().say("hosting.cell_failed")


def add_search_path(variable: str, folder: Path) -> None:
    """Jupyter finds templates and page settings only through its environment variables."""
    others = filter(None, os.environ.get(variable, "").split(os.pathsep))
    os.environ[variable] = os.pathsep.join([str(folder), *others])


def prepare_page(handler: VoilaHandler, notebook: NotebookNode, cwd: str) -> None:
    # Reading the token sets its cookie, without which a closing tab may not end its kernel.
    handler.xsrf_token  # noqa: B018
    path = Path(handler.notebook_path or handler.path_args[0])
    is_guided = path.stem in guided.names()
    lang = guided.language_of(path) if is_guided else page.language(handler.request)
    introduce(handler, notebook, path.stem, lang)
    if not is_guided:
        # A copy of a guided notebook has links to neighbours that it has left behind.
        notebook.cells = [cell for cell in notebook.cells if not guided.only_links(cell)]


def introduce(handler: VoilaHandler, notebook: NotebookNode, name: str, lang: str) -> None:
    """Tell the template the page's language, its title and its preview."""
    picture = f"{origin_of(handler.request)}{handler.base_url}voila/templates/truc/static/{TABLE}"
    if notebook.metadata.get("truc_dashboard"):
        title, shown = "", preview(page.preview_words(handler.request), picture)
    else:
        start = opening(notebook, untitled=name.replace("_", " "))
        words = catalog(lang if name in guided.names() else written_in(notebook))
        title, shown = start.title, preview(words, picture, start.title, start.description)
    notebook.metadata["truc_page"] = page.facts(lang, shown, title)
