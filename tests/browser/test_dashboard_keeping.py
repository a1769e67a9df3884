"""Nothing is lost, and every kind of link opens, in a real browser."""

import pytest
from playwright.sync_api import expect

import truc_widget as truc
from tests.browser import servers
from tests.browser.pages import PHONE
from tests.browser.tables import OFFERED, expect_dead, follow, play_out, press, settled, table_in
from tests.visitor import Tab, late_table

PLAY = {"mode": "play", "seed": 7, "opponent": "joana"}  # You are mà, with 12e 1o 5c.


def tap(table, selector):
    """A press from the keyboard, which needs no wait for a double click."""
    settled(table).locator(selector).first.press("Enter")
    return settled(table)


def on_table(table):
    return settled(table).locator(".truc-board").inner_text(), cards(table)


def cards(table):
    return table.locator(".truc-board .truc-card").evaluate_all("all => all.map(c => c.ariaLabel)")


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def test_tabs_the_back_button_and_a_reload_in_mid_hand(page, dashboard, axe):
    page.goto(dashboard.url())
    table = table_in(page)
    assert axe(page) == []
    tap(table, '.truc-ways [data-tone="main"]')
    expect(table.locator(".truc-level")).to_be_visible()
    tap(table, 'nav [data-value="mode=play"]')
    tap(table, f"{OFFERED}.truc-card, [data-action=accept]")
    before = on_table(table)

    page.go_back()
    expect(table.locator(".truc-level")).to_be_visible()
    page.go_forward()
    expect(table.locator(".truc-play")).to_be_visible()
    page.reload()
    assert on_table(table_in(page)) == before

    tap(table, 'nav [data-value="mode=review"]')
    expect(table.locator(".truc-games li")).to_have_count(1)
    assert axe(page) == []
    assert page.errors == []


@pytest.mark.mishap
def test_a_killed_server_is_noticed_and_its_successor_brings_the_game_back(page, monkeypatch):
    with servers.dashboard_server() as first:
        page.goto(first.url(**PLAY))
        table = table_in(page)
        press(table, "12e")
        before = on_table(table)
        first.process.kill()
        expect_dead(table, "The server is not answering")
        expect(table.get_by_role("alert")).to_contain_text("saved in this browser")
    monkeypatch.setattr(servers, "free_port", lambda: first.port)
    with servers.dashboard_server():
        expect(page.get_by_role("alert")).to_have_count(0, timeout=60_000)
        assert on_table(table_in(page)) == before


def test_each_kind_of_link_opens_on_a_phone(new_page, dashboard, axe):
    page = new_page(viewport=PHONE, reduced_motion="reduce")
    sender = Tab(late_table())
    puzzle = sender.shared_query("puzzle")
    sender.play_out()

    page.goto(f"{dashboard.url()}?{sender.shared_query('challenge')}")
    table = table_in(page)
    expect(table.locator(".truc-advice")).to_contain_text("challenges")
    play_out(table)
    expect(tap(table, '[data-value="compare"]').get_by_role("dialog")).to_contain_text("Accuracy")

    follow(table, sender.shared_query("review"))
    expect(table.locator('[data-kind="review"]')).to_be_visible()
    expect(tap(follow(table, puzzle), '[data-action="5c"]').locator(".truc-advice")).to_be_visible()
    tap(follow(table, "v=1&mode=learn&lesson=deck/2"), 'nav [data-do="share"]')
    assert "mode=learn&lesson=deck/" in table.locator("textarea").input_value()
    expect(table.locator("svg.truc-qr")).to_be_visible()
    assert axe(page) == []

    follow(table, "mode=play&opponent=<img src=x onerror=alert(1)>")
    expect(table.locator(".truc-home .truc-notice")).to_contain_text("<img src=x")
    assert page.errors == []


def test_each_download_has_its_own_type(page, dashboard):
    """A phone adds ".txt" to the name of anything that is typed as plain text."""
    kinds = {"a.txt": "text/plain", "b.csv": "text/csv", "c.json": "application/json"}
    kinds |= {"d.html": "text/html", "e.other": "application/octet-stream"}
    page.goto(dashboard.url())
    assert table_in(page).evaluate(TYPES_OF_DOWNLOADS, [*kinds]) == [*kinds.values()]


def test_a_game_is_uploaded_from_a_windows_file_and_downloaded(page, dashboard, tmp_path):
    finished = Tab(late_table()).play_out()
    page.add_init_script(f"Object.assign(localStorage, {finished.storage})")
    page.goto(dashboard.url(mode="review"))
    table = table_in(page)
    with page.expect_download() as download:
        tap(table, '[data-do="download"]')
    text = download.value.path().read_text()
    assert truc.Game.from_text(text).winner is not None

    (tmp_path / "game.txt").write_text(text, encoding="utf-16", newline="\r\n")
    with page.expect_file_chooser() as chooser:
        tap(table, "[data-upload]")
    chooser.value.set_files(tmp_path / "game.txt")
    expect(table.locator('[data-kind="review"]')).to_be_visible()


FULL = "Storage.prototype.setItem = () => { throw new Error('full'); };"
TYPES_OF_DOWNLOADS = """(table, names) => {
    const types = [], usual = URL.createObjectURL;
    URL.createObjectURL = (blob) => types.push(blob.type) && usual(blob);
    for (const file of names) {
        const button = table.appendChild(document.createElement("button"));
        Object.assign(button.dataset, {do: "download", value: "text", file});
        button.click();
    }
    return types;
}"""
BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });"""


def test_failing_storage_is_told_at_once_and_a_reload_loses_nothing(page, dashboard):
    page.goto(dashboard.url(**PLAY))
    table = settled(table_in(page))
    page.evaluate(f"() => {{ {FULL} }}")
    page.add_init_script(BLOCKED)
    tap(table, f"{OFFERED}.truc-card")
    expect(table.locator(".truc-notice")).to_contain_text("cannot save")
    before = on_table(table)
    page.reload()
    assert on_table(table_in(page)) == before
    expect(table.locator(".truc-arrival")).to_have_count(0)
    with page.expect_download() as download:
        tap(table, '.truc-notice [data-do="download"]')
    assert truc.Game.from_text(download.value.path().read_text()).moves
