"""Run the notebooks and store their outputs: `python docs/refresh_notebooks.py [NOTEBOOK...]`.

A stored widget view has no kernel behind it, so only each table's fallback sentence is kept. The
code's fingerprints are recorded too, which lets JupyterLab run it unasked.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from truc_widget.hosting.lab.notebooks import WIDGET_VIEW
from truc_widget.hosting.lab.server import ORIGINALS

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
WIDGET_MAKERS = ("truc.learn(", "truc.play(", "truc.review(", "truc.explore(")


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    client.execute(cwd=path.parent)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    notebook.metadata.language_info = {"name": "python"}  # The rest varies by machine.
    nbformat.write(notebook, path)


def fingerprints() -> dict:
    """The stored ones, and those of the notebooks as they are now."""
    known = json.loads(ORIGINALS.read_bytes())
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        cells = nbformat.read(path, as_version=4).cells
        code = [cell.source for cell in cells if cell.cell_type == "code"]
        notebook = known["notebooks"].setdefault(path.name, {"live": False, "code": []})
        # Without a widget, a notebook reads as well when it has not been run.
        notebook["live"] = any(maker in source for source in code for maker in WIDGET_MAKERS)
        _add(notebook["code"], code)
    for path in sorted(NOTEBOOKS.glob("*.py")):
        _add(known["modules"].setdefault(path.name, []), [path.read_text(encoding="utf-8")])
    return known


def _add(known: list[str], sources: list[str]) -> None:
    """The page works out the same fingerprint, in `originals.js`."""
    fingerprint = sha256("\0".join(filter(None, sources)).encode()).hexdigest()
    if fingerprint not in known:
        known.append(fingerprint)


if __name__ == "__main__":
    for path in [*map(Path, sys.argv[1:])] or sorted(NOTEBOOKS.glob("*.ipynb")):
        refresh(path)
        print(f"Stored {path.name}")
    ORIGINALS.write_text(json.dumps(fingerprints(), indent=2) + "\n", encoding="utf-8")
