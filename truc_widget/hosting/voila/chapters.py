"""Voilà serves one notebook at one path, so the query names a guided one and its language."""

import re
from pathlib import Path

from nbformat import NotebookNode

from truc_widget.hosting import guided
from truc_widget.hosting.voila.notebooks import read
from truc_widget.words.catalog import DEFAULT_LANGUAGE

RULE_SHEETS = r"(\w\w/)?rule-sheet\.(pdf|html)"  # The guided notebooks link to them.
_LINK = re.compile(r"\]\((?P<up>\.\./)?(?:(?P<lang>\w\w)/)?(?P<name>[\w-]+)\.ipynb\)")


class Chapters:
    """The guided notebooks around the one that is served, be they the originals or copies."""

    def __init__(self, served: Path) -> None:
        lang = guided.language_of(served)
        self.folder = served.parent if lang == DEFAULT_LANGUAGE else served.parents[1]
        # A copy may hold edits, which a page in the browser's language would hide.
        ours = served.resolve().parent == guided.originals().resolve()
        self.own_language = "" if ours else lang
        self._served, self._served_in = served, lang

    def open(self, name: str, lang: str) -> tuple[NotebookNode, str]:
        """With its language. One that is not there gives way to the one that is served."""
        name = name if name in guided.names() else self._served.stem
        path = self.folder / guided.place_of(name, lang)
        if not path.is_file():
            path, lang = self._served, self._served_in
        notebook = read(path)
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = _linked(cell.source, lang)
        return notebook, lang


def _linked(prose: str, lang: str) -> str:
    def query(link: re.Match[str]) -> str:
        language = link["lang"] or (DEFAULT_LANGUAGE if link["up"] else lang)
        return f"](?notebook={link['name']}&lang={language})"

    folder = guided.folder_of(lang)
    return _LINK.sub(query, prose).replace("](rule-sheet.", f"]({folder}rule-sheet.")
