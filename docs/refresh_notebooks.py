"""Translate and run the notebooks, and store them: `python -m docs.refresh_notebooks [NAME...]`.

A stored widget view has no kernel behind it, so only each table's fallback is kept. The code's
fingerprints are recorded too, which lets JupyterLab run it unasked.
"""

import argparse
import json
from itertools import product
from pathlib import Path

import nbformat

from docs.notebook_translations import OTHER_LANGUAGES, Stale, catalog_of, in_language
from truc_widget.hosting import guided
from truc_widget.hosting.book import running
from truc_widget.hosting.lab.notebooks import WIDGET_VIEW
from truc_widget.hosting.lab.originals import (
    ORIGINALS,
    fingerprint,
    known_originals,
    whole_fingerprint,
)
from truc_widget.words.catalog import languages

NOTEBOOKS = guided.CHECKOUT
WIDGET_MAKERS = ("truc.learn(", "truc.play(", "truc.review(", "truc.explore(")


def refresh(name: str, lang: str, *, run: bool) -> None:
    """Without `run`, code that has not changed keeps its outputs."""
    notebook, path = in_language(name, lang), NOTEBOOKS / guided.place_of(name, lang)
    path.parent.mkdir(exist_ok=True)
    stored = _code(nbformat.read(path, as_version=4)) if path.exists() else []
    if run or _sources(stored) != _sources(_code(notebook)):
        _run(notebook, path)
    else:
        for cell, earlier in zip(_code(notebook), stored, strict=True):
            cell.outputs, cell.execution_count = earlier.outputs, earlier.execution_count
    nbformat.write(notebook, path)


def _run(notebook: nbformat.NotebookNode, path: Path) -> None:
    running.run(path, notebook).metadata.pop("widgets", None)  # Its ids differ with each run.
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    notebook.metadata.language_info = {"name": "python"}  # The rest varies by machine.


def _code(notebook: nbformat.NotebookNode) -> list[nbformat.NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def _sources(cells: list[nbformat.NotebookNode]) -> list[str]:
    return [cell.source for cell in cells]


def fingerprints() -> dict:
    """The stored ones, and those of the notebooks as they are now."""
    known = known_originals()
    for name, lang in product(guided.names(), languages()):
        if not (path := NOTEBOOKS / guided.place_of(name, lang)).exists():
            continue  # It is not translated yet.
        notebook = nbformat.read(path, as_version=4)
        code = _sources(_code(notebook))
        entry = known["notebooks"].setdefault(path.name, {"live": False, "code": [], "whole": []})
        # Without a widget, a notebook reads as well when it has not been run.
        entry["live"] = any(maker in source for source in code for maker in WIDGET_MAKERS)
        _add(entry["code"], fingerprint(code))
        _add(entry["whole"], whole_fingerprint(notebook))
    for path in sorted(NOTEBOOKS.glob("*.py")):
        _add(known["modules"].setdefault(path.name, []), fingerprint([path.read_text("utf-8")]))
    return known


def _add(known: list[str], found: str) -> None:
    if found not in known:
        known.append(found)


def main() -> None:
    parser = argparse.ArgumentParser(description="Translate, run and store the notebooks.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a name, or how it starts")
    parser.add_argument("--lang", action="append", choices=languages())
    parser.add_argument("--prose", action="store_true", help="only words changed: do not run")
    options = parser.parse_args()
    starts = tuple(Path(name).stem for name in options.names) or ("",)
    for name in (name for name in guided.names() if name.startswith(starts)):
        for lang in options.lang or languages():
            if lang in OTHER_LANGUAGES:
                catalog_of(name, lang).save()
            try:
                refresh(name, lang, run=not options.prose)
                print(f"Stored {guided.place_of(name, lang)}")
            except Stale as problem:
                print(problem)
    ORIGINALS.write_text(json.dumps(fingerprints(), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
