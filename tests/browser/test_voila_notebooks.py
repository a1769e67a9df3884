"""Notebooks under `truc voila`: prose with live tables, and no code."""

from base64 import b64decode

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.servers import ask, voila_server, wait_until
from tests.browser.tables import press, table_in
from tests.robot import preview_of

DOT = b64decode("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==")


@pytest.mark.mishap
def test_a_guided_notebook_leads_to_the_next_and_a_closed_tab_ends_its_kernel(new_page):
    page = new_page(viewport=PHONE, reduced_motion="reduce")
    with voila_server("play") as server:
        page.goto(server.url())
        expect(page.locator(".truc-table").first).to_be_visible()
        page.get_by_role("link", name="cards and the tricks").first.click()
        expect(page.get_by_role("heading", name="What is in a Spanish deck?")).to_be_visible()
        expect(page.locator(".truc-table")).to_have_count(4)
        tags = preview_of(page.content())
        assert tags["og:title"] == "The cards and the tricks" and "Catalan" in tags["description"]

        text = page.locator("#rendered_cells").inner_text()
        assert not [words for words in ("truc.learn", "Run All", "grey") if words in text]
        assert page.locator("#rendered_cells").evaluate("e => e.scrollWidth") == PHONE["width"]
        assert page.errors == []
        assert [
            ask(server, f"/voila/files/{name}")[0] for name in ("rule-sheet.pdf", "pictures.py")
        ] == [200, 403]

        page.close(run_before_unload=True)
        wait_until(lambda: not server.kernels(), "both kernels to end", 30)


def test_a_teachers_notebook_plays_and_gives_away_no_other_file(new_page, tmp_path):
    cells = [
        new_markdown_cell('# Monday "&lt;b&gt;"\n\n![A dot](dot.gif)'),
        new_code_cell("answer = 1 / 0"),
        new_code_cell("import truc_widget as truc\ntruc.play(seed=7, opponent='joana')"),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "my lesson.ipynb")
    (tmp_path / "dot.gif").write_bytes(DOT)
    private = ("marks.txt", "marks.svg", "play.ipynb", "rule-sheet.html")
    for name in private:
        (tmp_path / name).write_text("Private marks")
    page = new_page(reduced_motion="reduce")

    with voila_server("my lesson.ipynb", cwd=tmp_path) as server:
        page.goto(server.url(notebook="play"))
        expect(page.get_by_role("heading", name="Monday")).to_be_visible()
        assert preview_of(page.content())["og:title"] == 'Monday "<b>"'
        expect(page.get_by_alt_text("A dot")).to_have_js_property("naturalWidth", 1)
        table = table_in(page)
        press(table, "12e")
        expect(table.locator('[data-action="12e"]')).to_have_count(0)
        expect(page.get_by_text("Run the notebook in JupyterLab")).to_be_visible()
        assert "1 / 0" not in page.content() and "truc.play" not in page.content()

        up = "../" * 12 + str(tmp_path / "marks.txt").lstrip("/")
        folders = ("static", "files", "labextensions", "api/themes", "templates/truc/static")
        routes = ("voila/files", "voila/render", "voila/api/contents", "api/contents")
        paths = [
            *("/api/kernels", "/api/terminals", "/voila/tree", "/lab"),
            *(f"/{route}/{name}" for route in routes for name in (*private, "my%20lesson.ipynb")),
            *(
                f"/voila/{folder}/{way}"
                for folder in folders
                for way in (up, up.replace("/", "%2f"))
            ),
        ]
        for path in paths:
            status, text = ask(server, path)
            assert status >= 300 and "Private marks" not in text, path
        assert len(server.kernels()) == 1
