"""The folder that `truc lab` opens."""

from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from truc_widget.engine.errors import TrucError
from truc_widget.hosting.guided import CHECKOUT, PACKED
from truc_widget.hosting.lab.originals import known_originals, whole_fingerprint

USER_FOLDER = "truc-notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def prepare() -> Path:
    """A checkout's own notebooks, or the user's copies of a wheel's."""
    if not PACKED.is_dir():
        _trust(CHECKOUT)
        return CHECKOUT
    folder = Path.home() / USER_FOLDER
    try:
        _copy_new(PACKED, folder)
    except OSError as error:
        raise TrucError("notebooks_not_copied", folder=str(folder), reason=error.strerror) from None
    _trust(PACKED)
    return folder


def first(folder: Path) -> str | None:
    """The name of the first guided notebook."""
    return min((path.name for path in folder.glob("0*.ipynb")), default=None)


def _copy_new(source: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for original in source.iterdir():
        copy = folder / original.name
        if original.name.startswith((".", "__")):
            continue
        if original.is_dir():
            _copy_new(original, copy)
        elif not copy.exists() or _is_outdated(copy, original):
            # In two steps, or a full disk would leave half a notebook that passes for an edit.
            partial = folder / f".{original.name}.partial"
            partial.write_bytes(original.read_bytes())
            partial.replace(copy)


def _is_outdated(copy: Path, original: Path) -> bool:
    """Whether it is an earlier release's notebook, in which its owner has written nothing."""
    released = known_originals()["notebooks"].get(copy.name)
    if not (released and (theirs := _read(copy)) and (ours := _read(original))):
        return False
    found = whole_fingerprint(theirs)
    return found in released["whole"] and found != whole_fingerprint(ours)


def _read(path: Path) -> nbformat.NotebookNode | None:
    try:
        notebook: nbformat.NotebookNode = nbformat.read(path, as_version=4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError):
        return None  # JupyterLab says what is wrong when it is opened.
    return notebook


def _trust(source: Path) -> None:
    """Let our stored drawings show before any cell is run. A signature covers one exact content."""
    notary = NotebookNotary()
    for path in (*source.glob("*.ipynb"), *source.glob("??/*.ipynb")):
        if (notebook := _read(path)) and not _stores_a_widget(notebook):
            notary.sign(notebook)
    notary.store.close()


def _stores_a_widget(notebook: nbformat.NotebookNode) -> bool:
    """Then a user has saved it, as can happen in a clone, and it is not ours to vouch for."""
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    return any(WIDGET_VIEW in output.get("data", {}) for output in outputs)
