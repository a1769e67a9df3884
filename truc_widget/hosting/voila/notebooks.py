"""The notebook that `truc voila` is asked for, and the links between the guided ones."""

import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from truc_widget.engine.errors import TrucError
from truc_widget.hosting.lab.notebooks import CHECKOUT, PACKED

_LINK = re.compile(r"\]\(([\w-]+)\.ipynb\)")


def guided() -> dict[str, Path]:
    folder = PACKED if PACKED.is_dir() else CHECKOUT
    return {path.stem: path for path in sorted(folder.glob("*.ipynb"))}


def find(asked: Path) -> Path:
    """The user's own file, or else the guided notebook of that name or number."""
    if asked.is_file():
        read(asked)
        return asked.absolute()
    name = asked.as_posix().removeprefix("notebooks/").removesuffix(".ipynb")
    for stem, path in guided().items():
        number, _, title = stem.partition("-")
        if name in (stem, title) or name.zfill(2) == number:
            return path
    raise TrucError("no_notebook", path=str(asked), names=", ".join(guided()))


def read(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)
        nbformat.validate(notebook, relax_add_props=True)
    except OSError as problem:
        raise TrucError("notebook_unreadable", path=str(path), reason=problem.strerror) from None
    except (ValueError, TypeError, AttributeError, AssertionError, nbformat.ValidationError):
        raise TrucError("not_a_notebook", path=str(path)) from None
    if path.suffix != ".ipynb":  # Voilà goes by the name.
        raise TrucError("not_a_notebook", path=str(path))
    if notebook.metadata.get("kernelspec", {}).get("language", "python").lower() != "python":
        raise TrucError("notebook_not_python", path=str(path))
    return notebook


def chapters(notebook: Path) -> dict[str, Path]:
    """What a page may ask for. A guided notebook leads to its fellows, and any other to nothing."""
    names = guided()
    beside = {name: notebook.with_stem(name) for name in names if notebook.stem in names}
    return {name: path for name, path in beside.items() if path.is_file()}


def link_chapters(notebook: NotebookNode) -> None:
    """Voilà serves one notebook at one path, so the query names the next."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _LINK.sub(r"](?notebook=\1)", cell.source)
