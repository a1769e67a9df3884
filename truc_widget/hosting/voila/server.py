"""`truc voila`: one notebook on standalone Voilà, which runs no code that a visitor sends."""

import logging
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell
from tornado.web import HTTPError
from traitlets.config import Config
from voila.app import Voila
from voila.handler import VoilaHandler

from truc_widget.hosting import guided, kernels, links, page, ports, process
from truc_widget.hosting.voila import settings
from truc_widget.hosting.voila.chapters import RULE_SHEETS, Chapters
from truc_widget.words.catalog import catalog

ABANDONED_SECONDS = 120
CULL_EVERY_SECONDS = 15
SOCKETS_OF_A_KERNEL = 12  # With those of its page.


def serve(notebook: Path, *, port: int, browser: bool, ready: Callable[[str], None]) -> None:
    """Serve until Ctrl-C, and then end every kernel. `ready` is told the address."""
    os.environ.update({links.REACH: "", links.LIVE: ""})  # Even in a terminal on a hub.
    process.allow_many_sockets()
    kernels.expect_closing_tabs()
    process.quieten_tornado()
    voila = Voila(config=_config(notebook, port))
    voila.initialize([str(notebook)])

    def announce() -> None:
        ready(url := ports.local_url(port))
        if browser:
            process.open_in_browser(url)

    process.stoppable_loop().call_soon(announce)
    voila.start()


def _config(notebook: Path, port: int) -> Config:
    chapters = Chapters(notebook) if notebook.stem in guided.names() else None
    config = Config()
    settings.use_template(config)
    kernels.encrypt_traffic(config)
    config.Voila.update(
        ip=ports.LOOPBACK,
        port=port,
        root_dir=str(chapters.folder if chapters else notebook.parent),
        port_retries=0,
        open_browser=False,
        log_level=logging.ERROR,
        config_file_paths=[],  # Voilà would run any voila.py that lies in the current folder.
        # Answer only to a local host name, so that no web site can pose as this one.
        tornado_settings={"allow_remote_access": False},
    )
    config.VoilaConfiguration.update(
        kernel_spec_manager_class=kernels.OwnKernel,
        prelaunch_hook=partial(_before_kernel, chapters),
        # By default it serves every picture in and under the notebook's folder.
        file_allowlist=[RULE_SHEETS] if chapters else [],
    )
    # A link's preview starts a kernel too. An open tab keeps its own, however idle.
    config.MappingKernelManager.update(
        cull_idle_timeout=ABANDONED_SECONDS, cull_interval=CULL_EVERY_SECONDS, cull_connected=False
    )
    return config


def _before_kernel(
    chapters: Chapters | None, handler: VoilaHandler, notebook: NotebookNode, cwd: str
) -> None:
    running = len(handler.settings["kernel_manager"])
    if running >= process.MOST_SOCKETS // SOCKETS_OF_A_KERNEL:
        raise HTTPError(503)
    settings.prepare_page(handler, notebook, cwd)
    if chapters:
        _turn_to_chapter(chapters, handler, notebook)


def _turn_to_chapter(chapters: Chapters, handler: VoilaHandler, notebook: NotebookNode) -> None:
    wanted = page.language(handler.request)
    if not handler.get_argument("lang", ""):
        wanted = chapters.own_language or wanted
    chapter, lang = chapters.open(handler.get_argument("notebook", ""), wanted)
    closing = new_markdown_cell(catalog(lang).say("hosting.page.code_hidden"))
    notebook.cells = [*chapter.cells, closing]
    settings.introduce(handler, notebook, Path(handler.notebook_path).stem, lang)
