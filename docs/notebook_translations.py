"""A guided notebook in each language, from the English one and its catalogs in `translations/`."""

import re
from pathlib import Path

import nbformat
import polib

from docs.notebook_texts import Text, fields_of, reworded, texts
from truc_widget.hosting.guided import CHECKOUT, LANGUAGES_TAG, place_of
from truc_widget.words.catalog import DEFAULT_LANGUAGE, language_names, languages

CATALOGS = Path(__file__).parent / "translations"
OTHER_LANGUAGES = [lang for lang in languages() if lang != DEFAULT_LANGUAGE]
SPEAK = 'truc.language("{}")'


class Stale(Exception):
    """A catalog does not fit the English notebook."""


def in_language(name: str, lang: str) -> nbformat.NotebookNode:
    """With the English notebook's outputs, until it is run."""
    notebook = _english(name)
    if lang != DEFAULT_LANGUAGE:
        known = {entry.msgid: entry.msgstr for entry in catalog_of(name, lang).translated_entries()}
        for cell in notebook.cells:
            source = reworded(cell, lambda text: _checked(text, known.get(text.words), name, lang))
            cell.source = source.replace(SPEAK.format(DEFAULT_LANGUAGE), SPEAK.format(lang))
    notebook.cells.insert(0, _languages_cell(name, lang))
    return notebook


def catalog_of(name: str, lang: str) -> polib.POFile:
    """An entry for each text of today's notebook. A changed text has no translation yet."""
    path = CATALOGS / lang / f"{name}.po"
    earlier = {entry.msgid: entry for entry in polib.pofile(path)} if path.exists() else {}
    catalog = polib.POFile(fpath=str(path), wrapwidth=0)
    catalog.metadata = {"Language": lang, "Content-Type": "text/plain; charset=UTF-8"}
    every_text = (text.words for cell in _english(name).cells for text in texts(cell))
    for words in dict.fromkeys(every_text):
        catalog.append(earlier.pop(words, polib.POEntry(msgid=words)))
    if not all(entry.msgstr for entry in catalog):  # The old words are a start for the new.
        catalog.extend(entry for entry in earlier.values() if entry.msgstr)
    for entry in catalog:
        entry.obsolete = entry.msgid in earlier
    return catalog


def _english(name: str) -> nbformat.NotebookNode:
    notebook = nbformat.read(CHECKOUT / place_of(name, DEFAULT_LANGUAGE), as_version=4)
    written = [c for c in notebook.cells if LANGUAGES_TAG not in c.metadata.get("tags", ())]
    notebook.cells = written
    return notebook


def _checked(text: Text, translation: str | None, name: str, lang: str) -> str:
    if translation is None:
        problem = "has no translation of"
    elif text.fields and fields_of(translation) != text.fields:
        problem = "has other {fields} for"
    elif _marks(translation) != _marks(text.words):
        problem = "has other links or markup for"
    else:
        return translation
    raise Stale(f"docs/translations/{lang}/{name}.po {problem} {text.words[:60]!r}")


def _marks(words: str) -> list[str]:
    return sorted(re.findall(r"\]\([^)]*\)|</?(?:span|details|summary)\b[^>]*>|^#+ ", words))


def _languages_cell(name: str, lang: str) -> nbformat.NotebookNode:
    up = "" if lang == DEFAULT_LANGUAGE else "../"
    links = (
        f"**{called}**" if other == lang else f"[{called}]({up}{place_of(name, other)})"
        for other, called in language_names().items()
    )
    return nbformat.v4.new_markdown_cell(
        " · ".join(links), id=LANGUAGES_TAG, metadata={"tags": [LANGUAGES_TAG]}
    )
