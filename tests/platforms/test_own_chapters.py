"""A teacher's site, from her folder to a pupil's phone."""

import gzip
import subprocess

import pytest
from playwright.sync_api import expect

from tests.books import LESSON, PNG, code, save
from tests.browser.file_host import file_host
from tests.browser.pages import LAPTOP, PHONE, serious_violations, watched_page
from tests.browser.servers import TRUC
from tests.browser.tables import table_in

SIDEWAYS = {"width": 740, "height": 360}
HERS = "book/1%20Les%20copes.html"
PAGE_WIDTH = "document.documentElement.scrollWidth"


def build(site, chapters):
    command = [*TRUC, "site", site, "--notebooks", chapters]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    site, chapters = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("chapters")
    save(
        chapters / "1 Les copes.ipynb",
        "# Les copes\n\nUn punt: ![Un punt](punt.png) i $\\frac{3}{37}$.",
        code('import truc_widget as truc\ntruc.language("ca")\ntruc.learn("copes.toml")'),
        "La teva mà.",
        code('truc.play(truc.Game(deals=[("3o 2c 1e", "4b 5b 6b")]))'),
        "Fi.\n\n" + "| Una columna " * 12 + "|\n" + "|---" * 12 + "|\n" + "| 1 " * 12 + "|",
        code("import ipywidgets\nipywidgets.IntSlider(7, description='Farols')"),
    )
    (chapters / "copes.toml").write_text(LESSON)
    (chapters / "punt.png").write_bytes(PNG)
    built = build(site, chapters)
    assert built.returncode == 0 and not built.stderr
    return site


@pytest.fixture
def host(folder):
    with file_host(folder) as serving:
        yield serving


def test_every_page_is_light_and_fits_a_phone_with_no_script(browser, folder, host):
    with watched_page(browser, viewport=PHONE, java_script_enabled=False) as page:
        for path in folder.glob("book/**/*.html"):
            assert len(gzip.compress(path.read_bytes())) < 300_000, path
        for path in folder.glob("book/fr/*.html"):  # Its words are the longest.
            page.goto(f"{host.url}book/fr/{path.name}")
            assert page.evaluate(PAGE_WIDTH) == PHONE["width"], path
        page.goto(f"{host.url}book/index.html")
        page.get_by_role("link", name="Català").click()
        page.get_by_role("link", name="Les copes").click()
        expect(page.get_by_role("img", name="Un punt")).to_have_js_property("naturalWidth", 1)
        expect(page.locator(".book-table img")).to_have_count(2)
        expect(page.locator(".book-control")).to_have_text("Farols 7")
        assert page.evaluate(PAGE_WIDTH) == PHONE["width"] and page.errors == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pages_are_accessible(browser, host, scheme):
    with watched_page(browser, viewport=PHONE, color_scheme=scheme) as page:
        page.route("**/truc-app-*/*", lambda route: route.abort())
        for name in ("book/ca/index.html", "book/en/07-write-a-bot.html", HERS):
            page.goto(host.url + name)
            assert serious_violations(page, "html") == []


@pytest.mark.parametrize("window", [PHONE, SIDEWAYS, LAPTOP], ids=["upright", "sideways", "laptop"])
def test_a_table_comes_alive_in_the_room_of_its_picture(browser, host, window):
    with watched_page(browser, viewport=window, reduced_motion="reduce") as page:
        page.goto(host.url + HERS)
        asleep = [each.bounding_box()["height"] for each in page.locator(".book-table").all()]
        assert page.locator("[data-state=waking]").count() == 2
        for holder, height in zip(page.locator(".book-table").all(), asleep, strict=True):
            holder.scroll_into_view_if_needed()
            expect(holder).to_have_attribute("data-state", "alive", timeout=60_000)
            assert holder.bounding_box()["height"] == pytest.approx(height, abs=1)
            assert height <= window["height"] + 8
        assert page.evaluate(PAGE_WIDTH) == window["width"] and page.errors == []


def test_from_a_schools_page_to_her_lesson_and_the_dashboard_and_back(browser, host, tmp_path):
    (tmp_path / "index.html").write_text(
        f'<iframe src="{host.url}book/index.html" width=700 height=600></iframe>'
    )
    with file_host(tmp_path) as school, watched_page(browser, locale="ca-ES") as page:
        page.goto(school.url)
        frame = page.frame_locator("iframe")
        frame.get_by_role("link", name="Les copes").click()
        lesson = table_in(frame)
        lesson.get_by_role("button", name="copes").click()
        expect(lesson.locator("[data-do=next_level]")).to_be_visible()
        frame.get_by_role("link", name="Juga", exact=True).click()
        frame.get_by_role("link", name="El llibre del Truc").click()
        expect(frame.get_by_role("heading", level=1)).to_have_text("El llibre del Truc")


def test_a_failing_cell_is_named_and_the_last_site_stays(folder, tmp_path):
    before = {path: path.stat().st_mtime_ns for path in folder.rglob("*")}
    built = build(folder, save(tmp_path / "trencat.ipynb", "# Un", code("x = 1"), code("1 / 0")))
    assert built.returncode == 1 and "Traceback" not in built.stderr
    assert all(part in built.stderr for part in ("trencat.ipynb", "3", "ZeroDivisionError"))
    assert {path: path.stat().st_mtime_ns for path in folder.rglob("*")} == before
