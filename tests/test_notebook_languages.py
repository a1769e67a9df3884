"""The guided notebooks in each language, and how a reader gets to theirs."""

import ast
import re
import shutil
from pathlib import Path
from unittest.mock import Mock

import nbformat
import pytest

from docs import notebook_translations
from docs.notebook_texts import reworded, texts
from docs.notebook_translations import OTHER_LANGUAGES, Stale, in_language
from truc_widget.hosting import guided
from truc_widget.hosting.lab import notebooks as copies
from truc_widget.hosting.voila.chapters import Chapters
from truc_widget.hosting.voila.settings import prepare_page
from truc_widget.words.catalog import languages

FIRST = "01-cards-and-tricks"
RELEASED = Path(__file__).parent / "samples/release-2/notebooks"

every_name = pytest.mark.parametrize("name", guided.names())


def stored(name, lang):
    return nbformat.read(guided.CHECKOUT / guided.place_of(name, lang), as_version=4)


def sources(notebook, kind=""):
    return [cell.source for cell in notebook.cells if cell.cell_type.startswith(kind)]


def skeleton(code):
    """The code without its comments and strings."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            node.values = []
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = ""
    return ast.dump(tree)


@every_name
def test_no_translation_is_stale(name):
    code = list(map(skeleton, sources(stored(name, "en"), "code")))
    for lang in languages():
        notebook = stored(name, lang)
        assert sources(notebook) == sources(in_language(name, lang)), "Run docs.refresh_notebooks"
        assert list(map(skeleton, sources(notebook, "code"))) == code
        assert f'truc.language("{lang}")' in sources(notebook, "code")[0]


@every_name
def test_a_translation_was_run_in_its_own_language(name):
    def sentences(lang):
        outputs = (out for cell in stored(name, lang).cells for out in cell.get("outputs", ()))
        shown = " ".join(out.get("text") or " ".join(out.data.values()) for out in outputs)
        return set(re.findall(r"\b[A-Z][a-z]+(?: [a-z]+){3}", shown))

    english = sentences("en")
    assert english
    assert [sentences(lang) & english for lang in OTHER_LANGUAGES] == [set()] * 3


@every_name
def test_a_notebook_links_only_to_files_that_travel_with_it(name):
    for lang in languages():
        links = re.findall(r"\]\(([^)]+)\)", "\n".join(sources(stored(name, lang), "markdown")))
        folder = guided.CHECKOUT / guided.folder_of(lang)
        assert [link for link in links if not (folder / link).is_file()] == []
        others = {(folder / link).resolve() for link in links[:3]}
        assert others == {
            guided.CHECKOUT / guided.place_of(name, other) for other in languages() if other != lang
        }


@pytest.mark.parametrize(
    ("before", "after"), [("the humble 3", "the modest 3"), ("# The ranking", "# The order")]
)
def test_a_change_to_the_english_makes_its_translations_stale(before, after, tmp_path, monkeypatch):
    text = (guided.CHECKOUT / f"{FIRST}.ipynb").read_text("utf-8")
    (tmp_path / f"{FIRST}.ipynb").write_text(text.replace(before, after), "utf-8")
    monkeypatch.setattr(notebook_translations, "CHECKOUT", tmp_path)
    with pytest.raises(Stale, match=f"ca/{FIRST}.po has no translation"):
        in_language(FIRST, "ca")


def test_only_a_cells_words_for_people_are_translated():
    cell = nbformat.v4.new_code_cell(
        '# Mà\nx = {"As mà": "3o 2c", "accept": f"{n:.0%} of {d[\'a\']} hands"}  # noqa: E501'
    )
    assert [text.words for text in texts(cell)] == ["Mà", "As mà", "{n:.0%} of {d['a']} hands"]
    made = {"n": 0.5, "d": {"a": 7}}
    exec(reworded(cell, lambda text: f'“{text.words}” \\ "'), made)
    assert made["x"] == {'“As mà” \\ "': "3o 2c", "accept": '“50% of 7 hands” \\ "'}


def test_under_voila_every_link_keeps_or_changes_the_language():
    chapter, lang = Chapters(guided.CHECKOUT / f"{FIRST}.ipynb").open("03-truc-and-retruc", "fr")
    links = re.findall(r"\]\(([^)]+)\)", "\n".join(sources(chapter, "markdown")))
    assert lang == "fr"
    assert set(links) == {
        *(f"?notebook=03-truc-and-retruc&lang={other}" for other in ("en", "ca", "es")),
        *(f"?notebook={other}&lang=fr" for other in ("02-ties-and-ma", "04-first-game", "play")),
        "fr/rule-sheet.pdf",
    }


def test_under_voila_a_copy_opens_as_itself_and_a_query_names_no_other_file(tmp_path):
    (tmp_path / "ca").mkdir()
    copy = Path(shutil.copy(guided.CHECKOUT / "ca" / f"{FIRST}.ipynb", tmp_path / "ca"))
    nbformat.write(nbformat.v4.new_notebook(), tmp_path / "private.ipynb")
    chapters = Chapters(copy)
    assert chapters.own_language == "ca"
    for name in ("private", "../private", FIRST, ""):
        chapter, lang = chapters.open(name, "en")
        assert lang == "ca" and "Les cartes i les bases" in chapter.cells[1].source


@pytest.mark.parametrize(("folder", "lang"), [("notebooks", "en"), ("notebooks/ca", "ca")])
def test_on_binder_a_guided_page_declares_its_own_language_not_the_browsers(folder, lang):
    handler = Mock(notebook_path=None, path_args=[f"{folder}/play.ipynb"], base_url="/")
    handler.request = Mock(headers={}, protocol="http", host="localhost")
    prepare_page(handler, notebook := nbformat.v4.new_notebook(), "")
    assert notebook.metadata.truc_page["language"] == lang


def test_an_upgrade_renews_only_the_copies_that_nobody_wrote_in(tmp_path, monkeypatch):
    packed, folder = tmp_path / "packed", tmp_path / copies.USER_FOLDER
    packed.mkdir()
    folder.mkdir()
    names = [f"{FIRST}.ipynb", "02-ties-and-ma.ipynb", "03-truc-and-retruc.ipynb"]
    for name in names:
        shutil.copy(guided.CHECKOUT / name, packed)
        shutil.copy(RELEASED / f"{name}.txt", folder / name)
    untouched, in_prose, in_code = (folder / name for name in names)
    for copy, word in ((in_prose, "Nobody."), (in_code, "4o 4c")):
        copy.write_text(copy.read_text("utf-8").replace(word, "4b 4c"), "utf-8")
    edits = in_prose.read_bytes(), in_code.read_bytes()
    monkeypatch.setattr(copies, "PACKED", packed)
    for variable in ("HOME", "USERPROFILE", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(variable, str(tmp_path))

    copies.prepare()

    assert untouched.read_bytes() == (packed / untouched.name).read_bytes()
    assert (in_prose.read_bytes(), in_code.read_bytes()) == edits
