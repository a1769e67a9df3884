"""Run a notebook in a kernel of our own, and leave a recipe beside each of our screens."""

from pathlib import Path
from subprocess import DEVNULL
from typing import Any

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbconvert.filters import strip_ansi
from nbformat import NotebookNode
from traitlets.config import Config

from truc_widget.engine.errors import TrucError
from truc_widget.hosting.kernels import OwnKernel, encrypt_traffic
from truc_widget.hosting.lab.notebooks import WIDGET_VIEW

LONGEST_CELL_SECONDS = 300
NEEDS_KERNEL = "needs-kernel"
_NAME_LETTERS = 80
_RECORDING = "truc_widget.hosting.book.recording"
_LAST_CELL = f"from {_RECORDING} import print_observed; print_observed()"


def run(path: Path, notebook: NotebookNode | None = None) -> NotebookNode:
    """Run the notebook at `path`, or `notebook` as if it were there, which is changed in place."""
    if notebook is None:
        notebook = nbformat.read(path, as_version=4)
    notebook.metadata.pop("widgets", None)
    notebook.cells.append(nbformat.v4.new_code_cell(_LAST_CELL))
    try:
        _execute(notebook, path)
    finally:
        last = notebook.cells.pop()
    _settle_recipes(notebook, path, "".join(output.get("text", "") for output in last.outputs))
    return notebook


def is_screen(output: NotebookNode) -> bool:
    return "truc" in output.get("metadata", {})


def recipe_of(output: NotebookNode) -> dict[str, Any] | None:
    recipe: dict[str, Any] | None = output.get("metadata", {}).get("truc", {}).get("recipe")
    return recipe


def _settle_recipes(notebook: NotebookNode, path: Path, observed_ids: str) -> None:
    """A screen that needs the notebook's code loses its recipe, and every table gets a name."""
    tables = 0
    for cell in notebook.cells:
        for output in filter(is_screen, cell.get("outputs", ())):
            output.data.pop(WIDGET_VIEW, None)
            observed = output.metadata.truc.pop("widget") in observed_ids
            if observed or NEEDS_KERNEL in cell.metadata.get("tags", ()):
                output.metadata.truc.recipe = None
            elif (recipe := recipe_of(output)) and recipe["screen"] == "play":
                tables += 1  # Phones discard tabs, so the book keeps every game.
                recipe["keep"] = recipe["keep"] or f"{path.stem[:_NAME_LETTERS]}/{tables}"


def _execute(notebook: NotebookNode, path: Path) -> None:
    config = Config()
    encrypt_traffic(config)
    kernel = AsyncKernelManager(
        kernel_name="python3", kernel_spec_manager=OwnKernel(), config=config
    )
    begun: list[int] = []
    client = NotebookClient(
        notebook,
        kernel,
        timeout=LONGEST_CELL_SECONDS,
        record_timing=False,
        coalesce_streams=True,
        extra_arguments=[f"--IPKernelApp.extra_extensions={_RECORDING}"],
        on_cell_execute=lambda cell, cell_index: begun.append(cell_index),
    )
    client.log.disabled = True  # It would tell of each failure before we do.
    try:
        client.execute(cwd=str(path.parent), cleanup_kc=True, stderr=DEVNULL)
    except CellExecutionError as failure:
        problem = strip_ansi(f"{failure.ename}: {failure.evalue}")
        raise TrucError("cell_failed", problem=problem, **_cell(notebook, path, begun)) from None
    except CellTimeoutError:
        facts = _cell(notebook, path, begun)
        raise TrucError("cell_hangs", seconds=LONGEST_CELL_SECONDS, **facts) from None
    except DeadKernelError:
        raise TrucError("cell_killed_kernel", **_cell(notebook, path, begun)) from None


def _cell(notebook: NotebookNode, path: Path, begun: list[int]) -> dict[str, Any]:
    """The cell that was running, by its place among all cells and its first line."""
    place = min(begun[-1], len(notebook.cells) - 2)  # Never the one that we added.
    first_line = notebook.cells[place].source.strip().partition("\n")[0]
    return {"file": path.name, "number": place + 1, "text": first_line}
