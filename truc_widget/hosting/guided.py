"""The guided notebooks: English in one folder, and in it a folder for each other language."""

from pathlib import Path

from nbformat import NotebookNode

from truc_widget.words.catalog import DEFAULT_LANGUAGE, languages

PACKAGE = Path(__file__).parents[1]
PACKED = PACKAGE / "notebooks"  # Only a wheel has them here.
CHECKOUT = PACKAGE.parent / "notebooks"
LANGUAGES_TAG = "languages"  # On the cell that links to a notebook's other languages.
NAVIGATION_TAG = "navigation"  # On the cell that links to the one before and the next.
_NAMES = (
    "01-cards-and-tricks",
    "02-ties-and-ma",
    "03-truc-and-retruc",
    "04-first-game",
    "05-cafe-wisdom",
    "06-where-truc-comes-from",
    "07-write-a-bot",
    "08-how-it-was-solved",
    "09-build-your-own-table",
    "10-four-at-the-cafe",
    "11-what-are-the-odds",
    "play",
    "write-your-own",
)


def originals() -> Path:
    return PACKED if PACKED.is_dir() else CHECKOUT


def names() -> list[str]:
    """In the order of reading. In a clone, their owner may have added or removed some files."""
    return [name for name in _NAMES if (originals() / f"{name}.ipynb").is_file()]


def folder_of(lang: str) -> str:
    """From the English notebooks' folder."""
    return "" if lang == DEFAULT_LANGUAGE else f"{lang}/"


def language_of(notebook: Path) -> str:
    return notebook.parent.name if notebook.parent.name in languages() else DEFAULT_LANGUAGE


def place_of(name: str, lang: str) -> str:
    return f"{folder_of(lang)}{name}.ipynb"


def only_links(cell: NotebookNode) -> bool:
    """Whether a cell is there only to lead to other notebooks."""
    return not {LANGUAGES_TAG, NAVIGATION_TAG}.isdisjoint(cell.metadata.get("tags", ()))
