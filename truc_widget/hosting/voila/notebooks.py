"""The notebook that `truc voila` is asked for."""

from pathlib import Path

import nbformat
from nbformat import NotebookNode

from truc_widget.engine.errors import TrucError
from truc_widget.hosting import guided
from truc_widget.words.files import text_of


def find(asked: Path) -> Path:
    """The user's own file, or else the guided notebook of that name or number."""
    if asked.is_file():
        read(asked)
        return asked.absolute()
    name = asked.as_posix().removeprefix("notebooks/").removesuffix(".ipynb")
    for stem in guided.names():
        number, _, title = stem.partition("-")
        if name in (stem, title) or name.zfill(2) == number:
            return guided.originals() / f"{stem}.ipynb"
    raise TrucError("no_notebook", path=str(asked), names=", ".join(guided.names()))


def read(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(text_of(path.read_bytes()), as_version=4)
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
