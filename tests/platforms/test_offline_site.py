"""The static site as an app: with no network, through updates, and beside other sites."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.file_host import file_host
from tests.browser.pages import TIMEOUT_MS, watched_page
from tests.browser.servers import PATIENCE
from tests.browser.tables import follow, press, send, settled, table_in
from tests.platforms import drivers
from tests.platforms.test_browsers import PLAY, offered
from tests.visitor import late_table
from truc_widget.hosting.site import offline, writing
from truc_widget.hosting.site.offline.tables import course_tables

KEPT_BY = "root => navigator.serviceWorker.controller?.scriptURL === root + 'truc-offline.js'"
STORED = """async root => {
    const cache = await caches.open(`truc 1 ${root}`);
    const names = (await cache.keys()).map(({url}) => url.slice(root.length).split("?")[0]);
    return names.filter(name => !name.startsWith(".")).sort();
}"""
WEIGHT = """async root => {
    const replies = await (await caches.open(`truc 1 ${root}`)).matchAll();
    const blobs = await Promise.all(replies.map(reply => reply.blob()));
    return blobs.reduce((sum, blob) => sum + blob.size, 0);
}"""
NOTE_RENEWAL = "() => { navigator.serviceWorker.oncontrollerchange = () => (window.renewed = 1) }"
LEAVE_NOTES = """async ([root, notes]) => {
    const cache = await caches.open(`truc 1 ${root}`);
    for (const name in notes) await cache.put(root + name, Response.json(notes[name]));
}"""
NOTES = json.loads((Path(__file__).parents[1] / "samples/offline-notes-1.json").read_bytes())
CONTENTS = "book/en/index.html"  # It starts no Python.


@pytest.fixture
def page(browser):
    with watched_page(browser, reduced_motion="reduce", service_workers="allow") as opened:
        yield opened


@pytest.fixture
def folder(site, tmp_path):
    return shutil.copytree(site.folder, tmp_path / "site")


def rebuild(folder):
    """Another build, in which the app and numpy have other folders, and one script has changed."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != writing.MARK)
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    del files[offline.WORKER]
    for part in ("app", "numpy"):
        (old,), new = (path.name for path in folder.glob(f"truc-{part}-*")), f"truc-{part}-{0:012}"
        files = {
            name.replace(old, new): data.replace(old.encode(), new.encode())
            for name, data in files.items()
        }
    files[f"truc-app-{0:012}/table.js"] += b"\nwindow.isRebuilt = true;"
    writing.write(folder, offline.with_service_worker(files, course_tables()))


def visit(page, root, place=""):
    page.goto(root + place)
    page.wait_for_function(KEPT_BY, arg=root)


def wait_for_files(page, root, count):
    recount = f"({STORED})(root).then(names => {{ window.count = names.length }})"
    page.wait_for_function(f"root => ({recount}, window.count === {count})", arg=root, polling=200)


def panel_in(table):
    send(follow(table, ""), "panel", "offline")
    return table.get_by_role("dialog")


def says(part, text):
    expect(part).to_contain_text(text, timeout=TIMEOUT_MS)


def come_back(page):
    """As when a phone returns to an app that was never closed."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def hint(table):
    send(table, "hint")
    return table.locator('.truc-advice[data-tone="good"]')


def test_after_one_page_of_the_book_all_but_the_coach_works_with_the_host_down(page, site):
    with file_host(site.folder) as host:
        visit(page, host.url, CONTENTS)
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["manifest"]["id"] == host.url
    page.goto(f"{host.url}?mode=learn&lesson=endgame/1&lang=ca&from=a-chat")
    table = table_in(page)
    table.locator("[data-action]").first.click()
    expect(settled(table).locator(".truc-advice")).to_be_visible()
    assert page.errors == []

    hint(follow(table, f"{late_table()}&lang=en"))
    says(table.get_by_role("alert"), "choose “Play offline”")
    press(table, "12e")
    expect(table.get_by_role("alert")).to_have_count(0)
    says(panel_in(table), f"It takes {page.evaluate(WEIGHT, host.url) / 1e6:.1f} MB")

    page.goto(f"{host.url}book/fr/02-ties-and-ma.html")
    table_in(page)
    assert page.evaluate("[...document.images].every(image => image.naturalWidth)")


def visit_and_lose_the_host(driver, site, place):
    with file_host(site.folder) as host:
        driver.get(host.url + place)
        is_kept = f"return ({KEPT_BY})(arguments[0])"
        WebDriverWait(driver, PATIENCE).until(lambda _: driver.execute_script(is_kept, host.url))
    return host.url


def expect_a_hint(driver):
    offered(driver, '[data-do="hint"]').click()
    offered(driver, '.truc-advice[data-tone="good"]')


def test_in_firefox_the_very_first_page_has_its_hint_with_the_host_down(site):
    with drivers.firefox() as driver:
        root = visit_and_lose_the_host(driver, site, PLAY)
        expect_a_hint(driver)
        driver.get(root + CONTENTS)
        assert "book" in driver.title


def test_in_webkit_a_game_has_its_hint_with_the_host_down(site):
    with drivers.webkit() as driver:
        driver.get(visit_and_lose_the_host(driver, site, CONTENTS) + PLAY)
        expect_a_hint(driver)


def test_a_new_build_comes_whole_or_not_at_all_and_waits_for_the_hand(page, folder):
    page.add_init_script("navigator.storage.persist = async () => (window.askedToLast = true)")
    with file_host(folder) as host:
        visit(page, host.url)
        table = table_in(page)
        assert not page.evaluate("window.askedToLast && performance.now() < 120_000")
        panel = panel_in(table)
        says(panel, "The browser has agreed to keep them")
        panel.get_by_role("button", name="Keep the coach").click()
        says(panel, "work with no connection too")
        before = page.evaluate(STORED, host.url)
        assert sum(name.endswith(".xz") for name in before) == 144

        rebuild(folder)
        script = next(folder.glob("truc-app-*/table.js"))
        whole = script.read_bytes()
        script.write_text("<h1>Sign in to the school's Wi-Fi</h1>")
        come_back(page)
        says(panel, "It has not come yet, so you go on with this one. A file was missing")
        other = page.context.new_page()
        host.broken = "."  # The host has lost the site.
        for place in ("index.html", "book/en/02-ties-and-ma"):
            text = other.goto(host.url + place).text()
            assert "truc-app-" in text and script.parent.name not in text
        other.close()

        follow(table, late_table())
        script.write_bytes(whole)
        host.broken, host.served[:] = None, []
        page.evaluate(NOTE_RENEWAL)
        come_back(page)
        page.wait_for_function("window.renewed")
        assert not [name for name, _ in host.served if re.search(r"\.(xz|zip|wasm)$", name)]

    # The old page goes on, with a numpy that only the old build names.
    expect(hint(table)).to_be_visible()
    press(table, "12e")
    assert page.evaluate("window.renewed && !window.isRebuilt")
    game, saved = page.url, page.evaluate("({...localStorage})")

    table.get_by_role("button", name="Truc home").click()
    page.wait_for_function("window.isRebuilt")
    table_in(page)
    assert page.evaluate("({...localStorage})") == saved
    expect(hint(follow(table, game.partition("?")[2]))).to_be_visible()
    wait_for_files(page, host.url, len(before))

    panel_in(table).get_by_role("button", name="Remove from this device").click()
    says(panel, "Keep the coach")
    wait_for_files(page, host.url, len(before) - 144 + len(course_tables()))


def test_sites_on_one_host_leave_each_other_and_the_owners_files_alone(page, site, tmp_path):
    places = ("a/", "a/inner/", "b/")
    for place in places:
        shutil.copytree(site.folder, tmp_path / place)
    notes = tmp_path / "a" / "notes.txt"
    with file_host(tmp_path) as host:
        outer, *others = roots = [host.url + place for place in places]
        for root in roots:
            visit(page, root, CONTENTS)
        before = [page.evaluate(STORED, root) for root in others]

        rebuild(shutil.copytree(site.folder, tmp_path / "new"))
        shutil.copytree(tmp_path / "new", tmp_path / "a", dirs_exist_ok=True)
        page.add_init_script(f"({NOTE_RENEWAL})()")
        page.goto(outer + CONTENTS)
        page.wait_for_function("window.renewed")
        for text in ("first", "second"):
            notes.write_text(text)
            assert page.goto(f"{outer}notes.txt").text() == text
    for root in roots:
        chapter = page.goto(f"{root}book/en/02-ties-and-ma.html").text()
        assert (f"truc-app-{0:012}" in chapter) == (root == outer)
    assert [page.evaluate(STORED, root) for root in others] == before


def test_a_full_disk_is_told_and_its_room_given_back(page, site):
    devtools, origin = page.context.new_cdp_session(page), site.url.partition("/class")[0]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 5e6})
    page.goto(f"{site.url}?{late_table()}")
    table = table_in(page)
    press(table, "12e")
    follow(table, "").get_by_role("button", name="No room to play offline").click()
    panel = table.get_by_role("dialog")
    says(panel, "There is no room left")
    assert page.evaluate(STORED, site.url) == []
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1e9})
    page.evaluate(LEAVE_NOTES, [site.url, NOTES])  # Someone once asked for the coach.
    panel.get_by_role("button", name="Try again").click()
    says(panel, "It is all on this device")
    says(panel, "work with no connection too")


def test_a_host_that_calls_scripts_plain_text_has_a_site_that_says_it_cannot_be_kept(page, site):
    with file_host(site.folder) as host:
        host.mistyped = (".js",)
        page.goto(host.url)
        says(panel_in(table_in(page)), "This browser cannot keep the game")
