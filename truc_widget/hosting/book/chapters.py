"""The notebooks that a book is made of: the guided ones in each language, and a teacher's own."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

from nbformat import NotebookNode

from truc_widget.engine.errors import TrucError
from truc_widget.hosting import guided
from truc_widget.hosting.voila.notebooks import read
from truc_widget.words.language import choose_language
from truc_widget.words.messages import languages, read_texts

MOST_NOTEBOOKS = 100
CONTENTS = "index"
TO_COPY = "write-your-own"
_SETS_LANGUAGE = re.compile(r"""(?m)^[^#\n]*\blanguage\(\s*["']([\w-]+)["']""")


@dataclass(frozen=True, eq=False)
class Chapter:
    name: str
    lang: str
    path: Path
    notebook: NotebookNode
    own: bool = False  # A teacher's.

    @property
    def place(self) -> str:
        """Its page, from the site's root."""
        return f"book/{self.name}.html" if self.own else place_in(self.lang, self.name)

    @property
    def folder(self) -> Path:
        return self.path.parent.resolve()

    @property
    def about_code(self) -> bool:
        if self.name == TO_COPY and not self.own:
            return True  # Not by its metadata, or each copy would show its author's answers.
        settings = self.notebook.metadata.get("truc")
        return isinstance(settings, dict) and settings.get("code") is True


def place_in(lang: str, name: str = CONTENTS) -> str:
    return f"book/{lang}/{name}.html"


def beside(chapter: Chapter, written: str) -> Path | None:
    """A name typed on one system may be spelt with other slashes or accents on another."""
    written = written.replace("\\", "/")
    paths = (chapter.folder / unicodedata.normalize(form, written) for form in ("NFC", "NFD"))
    return next((path.resolve() for path in paths if path.is_file()), None)


def in_plain_sight(path: Path, chapter: Chapter) -> bool:
    """Whether a file is in the notebook's own folder, and not hidden there."""
    if not path.is_relative_to(chapter.folder):
        return False
    return not any(part.startswith(".") for part in path.relative_to(chapter.folder).parts)


def guided_chapters() -> list[Chapter]:
    paths = {
        (name, lang): guided.originals() / guided.place_of(name, lang)
        for lang in languages()
        for name in guided.names()
    }
    return [Chapter(*key, path, read(path)) for key, path in paths.items() if path.is_file()]


def own_chapters(path: Path) -> list[Chapter]:
    """As they are stored. All are read before any is run, so that a bad file is named at once."""
    notebooks = {found: read(found) for found in _notebook_files(path)}
    written = {found: notebook for found, notebook in notebooks.items() if _has_content(notebook)}
    if not written:
        raise TrucError("no_own_notebooks", path=path)
    chapters: list[Chapter] = []
    for found, notebook in written.items():
        name = _free_name(found.stem, [CONTENTS, *(chapter.name for chapter in chapters)])
        chapters.append(Chapter(name, written_in(notebook), found.absolute(), notebook, own=True))
    return chapters


def _notebook_files(path: Path) -> list[Path]:
    """The file itself, or those in a folder. A name that starts with `_` is a draft's."""
    if not path.is_dir():
        return [path]
    found = [each for each in path.glob("*.ipynb") if not each.name.startswith((".", "_"))]
    if len(found) > MOST_NOTEBOOKS:
        raise TrucError("too_many_notebooks", path=path, limit=MOST_NOTEBOOKS)
    return sorted(found, key=_reading_order)


def _reading_order(path: Path) -> tuple[bool, str, str]:
    """An index comes first, 2 comes before 10, and accents make no difference."""
    letters = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", path.stem.casefold()))
    padded = re.sub(r"\d+", lambda number: number[0].zfill(9), letters)
    return letters != CONTENTS, padded, path.name


def _has_content(notebook: NotebookNode) -> bool:
    return any(cell.source.strip() for cell in notebook.cells)


def _free_name(stem: str, taken: list[str]) -> str:
    """Some disks cannot tell capitals apart, and some store an accent apart from its letter."""
    stem, folded = unicodedata.normalize("NFC", stem), {name.casefold() for name in taken}
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name.casefold() not in folded)


def written_in(notebook: NotebookNode) -> str:
    """The one that it sets, or else the one whose lessons have most of its words."""
    if chosen := _SETS_LANGUAGE.search(_text(notebook, "code")):
        return choose_language([chosen[1]])
    prose = _words(_text(notebook, "markdown"))
    return max(languages(), key=lambda lang: sum(word in _vocabulary(lang) for word in prose))


@cache
def _vocabulary(lang: str) -> set[str]:
    return set(_words(" ".join(read_texts(lang, "lessons.po").singulars.values())))


def _text(notebook: NotebookNode, kind: str) -> str:
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == kind)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+", re.sub(r"\{\S*\}", "", text.casefold()))
