"""The book's pages, made from stored outputs. tests/platforms/ builds and opens a whole site."""

import posixpath
import shutil
from html import escape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_output, new_raw_cell

from tests.books import LESSON, PNG, code, pasted, save
from tests.robot import preview_of
from tests.visitor import Tab
from truc_widget import TrucError
from truc_widget.hosting import address, guided
from truc_widget.hosting.book.chapters import guided_chapters, own_chapters
from truc_widget.hosting.book.pages import Book
from truc_widget.hosting.site import writing
from truc_widget.hosting.site.offline import app_files
from truc_widget.screens.dashboard import Deployment

PLACES = {"app": "truc-app-0/", "pyodide": "truc-pyodide-0/"}
SECOND, THIRD = "02-ties-and-ma", "03-truc-and-retruc"
SAMPLES = Path(__file__).parent / "samples"


def pages_of(path):
    files = Book(own_chapters(path), {}).files(PLACES)
    return files, lambda name: BeautifulSoup(files[f"book/{name}.html"], "html.parser")


def leads_to(place, link):
    return posixpath.normpath(posixpath.join(place, "..", unquote(urlsplit(link).path)))


def screen(recipe):
    metadata = {"truc": {"recipe": recipe}}
    return new_output("display_data", {"text/html": "<p>A still</p>"}, metadata=metadata)


def test_each_language_has_its_pages_and_every_link_leads_somewhere(monkeypatch, tmp_path):
    monkeypatch.setattr(guided, "names", lambda: [SECOND, THIRD])
    save(tmp_path / "meu.ipynb", code("truc.language('ca')"), f"[Empats]({SECOND}.ipynb)")
    files = Book([*own_chapters(tmp_path), *guided_chapters()], {}).files(PLACES)
    for lang in ("en", "ca", "es", "fr"):
        place = f"book/{lang}/{SECOND}.html"
        page = BeautifulSoup(files[place], "html.parser")
        assert page.html["lang"] == lang and page.h1.text in page.title.text
        assert len(page.select_one("meta[name=description]")["content"]) > 30
        turns = [link["href"] for link in page.select(".book-turn a")]
        assert turns == [f"{THIRD}.html"]
        assert f'rel="prev" href="{SECOND}.html"'.encode() in files[f"book/{lang}/{THIRD}.html"]
        assert len(page.select(".book-languages a")) == 4
        assert page.select_one(".book-play")["href"] == f"../../index.html?lang={lang}"
        assert page.select(".book-table") and not page.select(".truc-in-jupyter, .book-kernel")
        for element in page.select("[href], [src]"):
            link = element.get("href") or element.get("src")
            if link and not link.startswith(("data:", "#", "https:")):
                assert leads_to(place, link) in {*files, *app_files(), "index.html"}
        assert b'href="../meu.html"' in files[f"book/{lang}/index.html"]
    assert f'href="ca/{SECOND}.html"'.encode() in files["book/meu.html"]


def test_the_notebook_to_copy_shows_its_code_and_a_copy_does_not(monkeypatch, tmp_path):
    monkeypatch.setattr(guided, "names", lambda: ["write-your-own"])
    ours = guided_chapters()[0]
    files = Book([ours], {}).files(PLACES)
    page = BeautifulSoup(files[ours.place], "html.parser")
    copy = tmp_path / ours.path.name
    copy.write_bytes(files[leads_to(ours.place, page.select_one("[download]")["href"])])
    assert page.select(".book-code") and not pages_of(copy)[1](copy.stem).select(".book-code")


def test_the_map_leads_to_the_book_where_there_is_one():
    site, query = Deployment(book="book/{lang}/index.html"), "mode=learn"
    link = Tab(query, deployment=site, languages=["ca"]).screen["book"]
    assert link["href"] == "book/ca/index.html" and Tab(query).screen["book"] is None


def test_a_folder_is_read_as_people_leave_it(tmp_path):
    save(tmp_path / "10 Què és #1.ipynb", "# El final\n\nAquesta és la darrera.")
    save(tmp_path / "2 apostes.ipynb", "Qui guanya amb aquestes cartes?", encoding="utf-8-sig")
    save(
        tmp_path / "Index.ipynb",
        "# Bienvenue\n\nVous jouez [ici](10%20Que\u0300%20e\u0301s%20%231.ipynb)",
    )
    save(tmp_path / "ca.ipynb", "# A <b>b</b> & c", code('# language("fr")\ntruc.language("es")'))
    for name in (".ipynb_checkpoints/ca-checkpoint", "_draft", "old/one"):
        save(tmp_path / f"{name}.ipynb", "# Secret")
    save(tmp_path / "Untitled.ipynb", code(""))
    files, page = pages_of(tmp_path)
    names = ["Index-2", "2 apostes", "10 Què és #1", "ca"]
    listed = [leads_to("book/en/index.html", a["href"]) for a in page("en/index").select("ol a")]
    assert listed == [f"book/{name}.html" for name in names]
    assert [page(name).html["lang"] for name in names] == ["fr", "ca", "ca", "es"]
    assert [page(name).h1.text for name in names] == [
        "Bienvenue",
        "2 apostes",
        "El final",
        "A b & c",
    ]
    third = page(names[1]).select_one("[rel=next]")["href"]
    assert page(names[0]).select_one(".book-prose a")["href"] == third
    assert not any(b"Secret" in data for data in files.values())


def test_only_what_she_shows_or_links_to_is_published(tmp_path):
    folder = tmp_path / "hers"
    warning = new_output("stream", name="stderr", text="/home/SECRET/x.py: a warning")
    path = save(
        folder / "one.ipynb",
        "![A dot](<img/el punt.png>) [Sheet](fitxa.pdf) [Play](../?mode=play) <!-- SECRET -->",
        "[Up](../marks.csv) [Hidden](.env) [Answers](answers.ipynb)",
        "![Far](https://example.org/far.png) <script src='https://example.org/a.js'></script>",
        pasted("![Pasted](attachment:image%201.png)", PNG + b"1"),
        pasted('<img src="attachment:image 1.png">', PNG + b"2"),
        code('import helper\ntruc.learn("cups.toml")\nopen("class.csv")  # The key', warning),
        code("SECRET", new_output("stream", text="SECRET"), tags=["remove-cell"]),
        new_raw_cell("A raw note"),
    )
    save(folder / "answers.ipynb", "SECRET")
    (folder / "img").mkdir()
    (folder / "img/el punt.png").write_bytes(PNG)
    for name in ("../marks.csv", ".env", "class.csv", "other.toml", "other.py"):
        (folder / name).write_text("SECRET")
    for name, text in {"fitxa.pdf": "PDF", "cups.toml": LESSON, "helper.py": "x = 1"}.items():
        (folder / name).write_text(text)

    book = Book(own_chapters(path), {})
    files = book.files(PLACES)
    page = BeautifulSoup(files["book/one.html"], "html.parser").main
    pictures = [files[leads_to("book/one.html", image["src"])] for image in page.select("img")]
    assert pictures == [PNG, PNG + b"1", PNG + b"2"]
    sheet, play, far = (link["href"] for link in page.select("a"))
    assert files[f"book/{sheet}"] == b"PDF" and play == "../index.html?mode=play"
    assert far == "https://example.org/far.png" and not page.select("script")
    assert [link for _, link in book.dead_links] == ["../marks.csv", ".env", "answers.ipynb"]
    assert "The key" not in page.text and "A raw note" not in page.text
    editable = book.editable()
    assert set(editable) == {"one.ipynb", "img/el punt.png", "fitxa.pdf", "cups.toml", "helper.py"}
    assert not any(b"SECRET" in data for data in files.values())
    assert b"SECRET" not in editable["one.ipynb"].replace(b"<!-- SECRET -->", b"")


def test_her_title_and_first_sentence_preview_as_text_in_her_language(tmp_path):
    title, opening = 'Els "empats" & </title><b>', "Qui guanya la mà quan hi ha un empat?"
    save(tmp_path / "el meu.ipynb", f"# {escape(title)}\n\n{opening} Ara ho veurem.")
    files = Book(own_chapters(tmp_path), {}, "https://school.example/").files(PLACES)
    tags = preview_of(files["book/el meu.html"].decode())
    assert (tags["og:title"], tags["description"], tags["og:locale"]) == (title, opening, "ca_ES")
    assert tags["og:url"] == "https://school.example/book/el%20meu.html"


def test_maths_needs_no_script_and_a_stray_tag_stays_in_its_cell(tmp_path):
    maths = r"It is $\frac{3}{37} < 1$, for $5 or $10. $\frac{$" + "\n\n$$x^2$$"
    table = code("truc.play()", screen({"screen": "play", "title": "'</div>"}))
    page = pages_of(save(tmp_path / "a.ipynb", maths, "<div>Open", table))[1]("a")
    assert page.select_one("mfrac").text == "337" and "$5 or $10" in page.text
    assert page.select(".book-scroll > math[display=block]")
    assert page.select_one("main > .book-table > .book-still").text == "A still"


def test_a_column_of_sentences_is_marked_for_a_phone(tmp_path):
    table = "| Move | Wins | Why |\n|-|-|-|\n| Truc | 60% | " + "A long reason. " * 4 + "|"
    page = pages_of(save(tmp_path / "a.ipynb", table))[1]("a")
    assert [cell.text[:6] for cell in page.select("[data-sentence]")] == ["Why", "A long"]


def test_a_cell_that_needs_a_kernel_shows_how_it_stood_and_says_where_it_runs(
    tmp_path, monkeypatch
):
    view = {"application/vnd.jupyter.widget-view+json": {"model_id": "box"}, "text/plain": "VBox("}
    slider = {"_model_name": "IntSliderModel", "description": "Bluffs", "value": 7}
    states = {"box": {"children": ["IPY_MODEL_s"]}, "s": {**slider, "min": 0, "max": 9}}
    stored = {"state": {name: {"state": state} for name, state in states.items()}}
    path = save(
        tmp_path / "chapters/a b.ipynb",
        code("box", new_output("display_data", view)),
        code("truc.play(opponent=mine)", screen(None)),
        code("plot()", new_output("display_data", {"text/plain": "[<VBox.Line at 0x7f>]"})),
        code("input()", new_output("stream", text="Hello"), tags=["needs-kernel"]),
        widgets={"application/vnd.jupyter.widget-state+json": stored},
    )

    def notes(in_lab=None):
        (chapter,) = own_chapters(path)
        files = Book([chapter], {chapter: in_lab} if in_lab else {}).files(PLACES)
        page = BeautifulSoup(files["book/a b.html"], "html.parser")
        assert page.select_one(".book-control").text.split() == ["Bluffs", "7"]
        assert "A still" in page.text and "Hello" in page.text and "VBox" not in page.text
        (note,) = {str(note) for note in page.select(".book-kernel")}
        assert len(page.select(".book-kernel")) == 3
        return note

    monkeypatch.setattr(address, "repository", lambda: "https://github.com/her/truc")
    assert "<code>truc lab</code>" in notes()  # Binder would not have her notebook.
    (tmp_path / "truc_widget/hosting").mkdir(parents=True)
    assert "mybinder.org/v2/gh/her/truc/HEAD?urlpath=lab%2Ftree%2Fchapters%2Fa%2520b" in notes()
    assert 'href="../lab/x"' in notes("lab/x")


def test_code_shows_where_it_is_the_subject(tmp_path):
    folded = code("# An answer\nx = 2")
    folded.metadata.jupyter = {"source_hidden": True}
    cells = code("def bot(view): ..."), folded, code("KEY = 1", tags=["remove-input"])
    page = pages_of(save(tmp_path / "a.ipynb", *cells, truc={"code": True}))[1]("a").main
    assert page.select_one(".book-code .k").text == "def" and "KEY" not in page.text
    assert page.select_one("details > summary").text == "An answer"


@pytest.mark.parametrize(
    ("cells", "metadata", "complaint"),
    [
        (["![](gone.png)"], {}, "a.ipynb shows gone.png"),
        (["![](attachment:gone.png)"], {}, "a.ipynb shows attachment:gone.png"),
        (["R"], {"kernelspec": {"name": "ir", "display_name": "R", "language": "R"}}, "Python"),
        ([" "], {}, "no notebook to publish"),
    ],
)
def test_what_cannot_be_published_is_named(tmp_path, cells, metadata, complaint):
    save(tmp_path / "a.ipynb", *cells, **metadata)
    with pytest.raises(TrucError, match=complaint):
        pages_of(tmp_path)


def on_disk(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != writing.MARK)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_rebuild_removes_a_withdrawn_chapter_and_none_of_her_files(tmp_path):
    writing.write(tmp_path, {"book/a.html": b"a", "book/b.html": b"b", "book/files/1/b.png": b"b"})
    (tmp_path / "book/notes.html").write_bytes(b"hers")
    with pytest.raises(TrucError, match=r"notes\.html, but a file of yours"):
        writing.write(tmp_path, {"book/notes.html": b"ours"})
    writing.write(tmp_path, {"book/a.html": b"new"})
    assert on_disk(tmp_path) == {"book/a.html": b"new", "book/notes.html": b"hers"}
    assert not (tmp_path / "book/files").exists()


def test_her_own_page_for_a_language_is_not_overwritten(tmp_path):
    writing.write(tmp_path, {"index.html": b"ours"})
    (tmp_path / "ca").mkdir()
    (tmp_path / "ca/index.html").write_text("hers")
    with pytest.raises(TrucError, match=r"index\.html"):
        writing.write(tmp_path, {"ca/index.html": b"ours"})
    assert (tmp_path / "ca/index.html").read_text() == "hers"


def test_a_build_that_cannot_be_written_leaves_the_last_site_whole(tmp_path):
    last = {"index.html": b"old", "book/a.html": b"old", "book/b.html": b"old"}
    writing.write(tmp_path, last)
    with pytest.raises(OSError):
        writing.write(tmp_path, {"index.html": b"new", "book/a.html": b"new", "index.html/x": b""})
    assert on_disk(tmp_path) == last


@pytest.mark.parametrize(("version", "left"), [(1, {"book/gone.html"}), (2, set())])
def test_a_site_of_each_version_can_be_rebuilt(tmp_path, version, left):
    shutil.copy(SAMPLES / f"site-mark-{version}.txt", tmp_path / writing.MARK)
    (tmp_path / "book").mkdir()
    (tmp_path / "book/gone.html").touch()
    writing.check(tmp_path)
    writing.write(tmp_path, {"index.html": b""})
    assert set(on_disk(tmp_path)) == {"index.html", *left}
