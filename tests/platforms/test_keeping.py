"""The service worker and its page's script, on a site of a few files that starts no Python."""

import json
import re
from pathlib import Path

import pytest

from tests.browser.file_host import file_host
from tests.platforms.keeping import NOTE_RENEWAL, STORED, come_back, keeping_page, renew, visit
from truc_widget.hosting.site import offline, writing
from truc_widget.hosting.start import joined

TESTS = Path(__file__).parents[1]
# In place of the table: `show` draws a screen, and `news` gives what Python would hear.
TABLE = """const table = Object.assign(new EventTarget(), {transport: {send: (intent) => intent}});
window.show = (kind) => {
    table.scene = JSON.stringify({screen: {kind}});
    table.dispatchEvent(new Event("scene"));
};
window.news = () => table.transport.send({}).browser.offline;
show("table");
keepOffline(table);"""
HIDE = "Object.defineProperty(document, 'hidden', {value: true})"
LEAVE_NOTES = """async ([root, notes]) => {
    const cache = await caches.open(`truc 1 ${root}`);
    for (const name in notes) await cache.put(root + name, Response.json(notes[name]));
}"""
RETIRING = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const next = registration.installing;
    if (next) await new Promise((done) => (next.onstatechange = done));
}"""
NO_CACHES = "(caches.keys().then(all => window.left = all.length), window.left === 0)"
COACH = "truc-tables-000000000000/05-05.xz"


@pytest.fixture
def page(browser):
    with keeping_page(browser) as opened:
        opened.context.add_init_script(f"navigator.serviceWorker && ({NOTE_RENEWAL})()")
        yield opened


def publish(folder, build):
    script = f'<script type="module">{joined(offline.HERE / "dashboard.js")}\n{TABLE}</script>'
    files = {
        "index.html": f"<title>{build}</title><body>{script}</body>",
        "book/index.html": f"<title>{build} contents</title><body></body>",
        "book/ties.html": f"<title>{build} chapter</title><body></body>",
        COACH: "A table",
    }
    site = {name: text.encode() for name, text in files.items()}
    writing.write(folder, offline.with_service_worker(site, ()))


def title_at(page, address):
    page.goto(address)
    return page.title()


def settle_in(page, root):
    """Until the page has heard that all is kept, and so has done looking for a build."""
    visit(page, root)
    page.wait_for_function("news().kept?.busy === false && !news().arriving")
    page.evaluate("window.renewed = 0")


def test_a_host_that_alters_pages_gives_each_build_but_no_page_that_is_old_or_cut(page, tmp_path):
    chapter = tmp_path / "book/ties.html"
    publish(tmp_path, "First")
    old = chapter.read_bytes()
    with file_host(tmp_path, meddles=True) as host:
        settle_in(page, host.url)
        publish(tmp_path, "Second")
        whole = chapter.read_bytes()
        for wrong in (old, whole[:40]):
            chapter.write_bytes(wrong)
            page.reload()
            page.wait_for_function("news().arriving?.trouble === 'mismatch'")
            assert page.title() == "First"
        chapter.write_bytes(whole)
        renew(page)
    for place in ("book/ties.html", "book/ties"):
        assert title_at(page, host.url + place) == "Second chapter"
    assert title_at(page, f"{host.url}book?lang=ca") == "Second contents"
    assert page.url == f"{host.url}book/?lang=ca" and page.evaluate("window.meddled")


def test_of_two_hidden_tabs_only_the_one_with_no_hand_opens_the_new_build(page, tmp_path):
    publish(tmp_path, "First")
    with file_host(tmp_path) as host:
        at_home = page.context.new_page()
        for tab in (page, at_home):
            settle_in(tab, host.url)
        at_home.evaluate(f"show('home'); {HIDE}; 0")
        publish(tmp_path, "Second")
        renew(page)
        page.evaluate(f"{HIDE}; 0")
        at_home.wait_for_function("document.title === 'Second'")
        page.wait_for_function("news().outdated")
        come_back(page)
        assert page.title() == "First"
        page.evaluate("show('home')")
        page.wait_for_function("document.title === 'Second'")


def test_sites_on_one_host_leave_each_other_and_the_owners_files_alone(page, tmp_path):
    places = ("a/", "a/inner/", "b/")
    for place in places:
        publish(tmp_path / place, "First")
    with file_host(tmp_path, meddles=True) as host:
        outer, *others = roots = [host.url + place for place in places]
        for root in roots:
            settle_in(page, root)
        before = [page.evaluate(STORED, root) for root in others]
        publish(tmp_path / "a", "Second")
        page.goto(outer)
        page.wait_for_function("window.renewed")
        host.meddles = False  # Or the browser's own cache would answer.
        for text in ("first", "second"):
            (tmp_path / "a/notes.txt").write_text(text)
            assert page.goto(f"{outer}notes.txt").text() == text
    titles = [title_at(page, f"{root}book/ties.html") for root in roots]
    assert titles == ["Second chapter", "First chapter", "First chapter"]
    assert [page.evaluate(STORED, root) for root in others] == before


def test_whoever_once_asked_for_the_coach_gets_it_with_each_build(page, tmp_path):
    notes = json.loads((TESTS / "samples/offline-notes-1.json").read_bytes())
    publish(tmp_path, "First")
    with file_host(tmp_path) as host:
        page.goto(f"{host.url}book/ties.html")
        page.evaluate(LEAVE_NOTES, [host.url, notes])
        visit(page, host.url)
        assert COACH in page.evaluate(STORED, host.url)


def test_a_site_that_is_retired_as_the_manual_says_gives_back_its_address_and_room(page, tmp_path):
    manual = (TESTS.parent / "docs/sharing.md").read_text("utf-8")
    publish(tmp_path, "First")
    with file_host(tmp_path) as host:
        settle_in(page, host.url)
        (tmp_path / offline.WORKER).write_text(re.search(r"^onactivate.*", manual, re.M)[0])
        (tmp_path / "index.html").write_text("<title>Chess</title>")
        page.evaluate(RETIRING)
        assert page.title() == "First"
        page.goto(host.url.removesuffix("truc/"))  # She leaves, for another page of that host.
        page.wait_for_function(NO_CACHES)
        assert title_at(page, host.url) == "Chess"


@pytest.mark.parametrize("lack", ["https", "service workers", "a script's type"])
def test_where_nothing_can_be_kept_python_hears_so(page, tmp_path, lack):
    publish(tmp_path, "First")
    with file_host(tmp_path) as host:
        address = host.url
        if lack == "https":
            address = "http://school.invalid/"
            page.route(f"{address}**", lambda route: route.fulfill(path=tmp_path / "index.html"))
        elif lack == "service workers":
            page.add_init_script("delete Navigator.prototype.serviceWorker")
        else:
            host.mistyped = (".js",)
        page.goto(address)
        page.wait_for_function("news().possible === false")
