"""What JupyterLite is given of a teacher's folder: her notebooks, and only what they need."""

import re
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from truc_widget.hosting.book.cells import REMOVE_TAG
from truc_widget.hosting.book.chapters import Chapter, beside, in_plain_sight
from truc_widget.hosting.guided import only_links

_LESSON = re.compile(r"""["']([^"'\n]+\.toml(?:\.txt)?)["']""", re.IGNORECASE)
_IMPORT = re.compile(r"(?:^|;)\s*(?:from +([\w.]+) +)?import +(\([^)]*|[\w.,* ]+)", re.MULTILINE)


def editable(chapters: Iterable[Chapter], shown: Mapping[Chapter, set[Path]]) -> dict[str, bytes]:
    """By their paths from her folder. `shown` has the files that each page already publishes."""
    files = {}
    for chapter in chapters:
        notebook = _public(chapter.notebook)
        files[f"{chapter.name}.ipynb"] = nbformat.writes(notebook).encode()
        needed = set(shown.get(chapter, ()))
        code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
        _gather(code, chapter, needed)
        for path in needed:
            if in_plain_sight(path, chapter):
                files[path.relative_to(chapter.folder).as_posix()] = path.read_bytes()
    return files


def _public(notebook: NotebookNode) -> NotebookNode:
    notebook = deepcopy(notebook)
    notebook.metadata.pop("widgets", None)
    notebook.cells = [
        cell
        for cell in notebook.cells
        if REMOVE_TAG not in cell.metadata.get("tags", ()) and not only_links(cell)
    ]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return notebook


def _gather(code: str, chapter: Chapter, found: set[Path], package: str = "") -> None:
    """Lessons and modules. A file of data may be her pupils' marks, so it takes a link."""
    for name in (*_LESSON.findall(code), *_imported(code, package)):
        if (path := beside(chapter, name)) and path not in found:
            found.add(path)
            if path.suffix == ".py":
                inside = name.rpartition("/")[0]
                _gather(path.read_text("utf-8", errors="replace"), chapter, found, inside)


def _imported(code: str, package: str) -> Iterator[str]:
    """Each file that its imports could mean. `package` is the folder that the code is in."""
    for source, names in _IMPORT.findall(code):
        for name in names.strip("(").split(","):
            module = name.strip().partition(" ")[0]
            dotted = f"{package}{source}.{module}" if source[:1] == "." else f"{source}.{module}"
            steps = re.findall(r"\w+", dotted)
            for length in range(1, len(steps) + 1):
                stem = "/".join(steps[:length])
                yield from (f"{stem}.py", f"{stem}/__init__.py")
