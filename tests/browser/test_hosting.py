"""The dashboard on both of Voilà's servers, and on a hub."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.servers import ask, hub_user_server, wait_until
from tests.browser.socket_tab import SocketTab
from tests.browser.tables import table_in
from tests.robot import preview_of
from truc_widget.hosting.address import DASHBOARD_PATH


@pytest.fixture(params=["voila", "binder"])
def host(request):
    """A server, and the dashboard's path on it."""
    path = DASHBOARD_PATH if request.param == "binder" else ""
    return request.getfixturevalue(request.param), path


def picture_is_public(page, server):
    picture = urlsplit(preview_of(page.content())["og:image"])
    status, _ = ask(server, picture.path)  # With no token.
    return (picture.port, picture.query, status) == (server.port, "", 200)


def test_a_visit_shows_only_the_table_at_a_phones_width_and_leaves_no_kernel(new_page, host):
    server, path = host
    page, before = new_page(viewport=PHONE, is_mobile=True, has_touch=True), server.kernels()
    page.goto(server.url(path, mode="play", template="lab", theme="none"))

    expect(page.locator(".truc-table [data-action]").first).to_be_visible()
    expect(page.locator("#truc-loading")).to_be_hidden()
    box = page.locator(".truc-table").bounding_box()
    assert (box["x"], box["width"]) == (0, PHONE["width"])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert page.title().endswith("Truc")
    assert page.locator("html").get_attribute("lang") == "en"
    assert page.locator("link[rel=icon]").get_attribute("href").startswith("data:image/svg")
    assert picture_is_public(page, server)
    assert "QUERY_STRING" not in page.content()
    if server.token:
        assert server.token not in page.locator("main").inner_html()
    assert page.outside == []
    assert page.errors == []

    (kernel,) = server.kernels() - before
    page.close(run_before_unload=True)
    wait_until(lambda: kernel not in server.kernels(), "the closed tab's kernel to end", 20)


def test_binders_dashboard_is_no_heavier_than_the_last_releases(page, binder):
    sizes = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: sizes.append(len(f))))
    sizes.append(len(page.goto(binder.url(DASHBOARD_PATH)).body()))
    table_in(page)
    assert 100_000 < sum(sizes) <= 404_000


def test_binder_shares_its_launch_address_and_no_token(page, binder):
    page.goto(binder.url(DASHBOARD_PATH, lesson="ties", template="lab", theme="dark"))
    expect(page).to_have_url(re.compile("mode=learn"))
    table_in(page).locator("[data-do=share]").first.click()

    link = page.locator("[data-name=link]").input_value()
    assert link.startswith("https://binder.example/v2/gh/school/truc/HEAD?urlpath=")
    (opened,) = parse_qs(urlsplit(link).query)["urlpath"]
    assert opened.startswith(f"{DASHBOARD_PATH}?v=1&mode=learn&lesson=ties")
    assert binder.token not in link
    assert page.locator("body").get_attribute("data-jp-theme-light") == "true"


def test_a_hubs_user_needs_no_notebook_and_shares_through_the_hub(page):
    with hub_user_server() as server:
        page.goto(server.url("truc"))
        expect(page.locator(".truc-ways [data-tone=main]")).to_be_visible()
        table_in(page).locator("[data-do=share]").first.click()
        link = page.locator("[data-name=link]").input_value()
        assert link == f"http://127.0.0.1:{server.port}/school/hub/user-redirect/truc?v=1"
        assert picture_is_public(page, server)
        expect(page.locator("[data-do=send]")).to_have_count(0)  # It has no share sheet.

        page.goto(server.url("truc", mode="live"))
        guest = SocketTab(page.locator("[data-invitation]").get_attribute("data-invitation"))
        assert guest.send("hello", route="")["frames"]
        guest.post("share")
        guest.until(lambda _: guest.scene["dashboard"]["panel"])
        assert link in guest.heard[-1]
        guest.close()
        assert f"registered for {server.prefix}truc/live" not in server.log  # Jupyter's warning.
