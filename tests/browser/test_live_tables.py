"""Two browsers at one live table, on each kind of server."""

import json
import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.servers import class_server, wait_until
from tests.browser.socket_tab import SocketTab
from tests.browser.tables import OFFERED, expect_dead, table_in
from truc_widget.hosting.address import DASHBOARD_PATH

CALM = {"reduced_motion": "reduce"}
HELD = ".truc-hand .truc-card[data-value]"
# An accepted truc ends so short a game in one hand.
BOLDLY = """(all) => ["[data-action=truc]", "[data-action=accept]", ".truc-card", "*"]
    .flatMap((wanted) => all.filter((control) => control.matches(wanted)))[0]?.click()"""
fetch = build_opener(ProxyHandler({})).open


def invitation(page):
    return page.locator("[data-invitation]").get_attribute("data-invitation")


def hand(page):
    cards = table_in(page).locator(HELD)
    expect(cards.first).to_be_visible()
    return cards.evaluate_all("cards => cards.map((card) => card.dataset.value)")


def to_move(pages):
    def find():
        return next((page for page in pages if page.locator(OFFERED).count()), None)

    return wait_until(find, "someone's turn")


@pytest.mark.mishap
def test_a_whole_game_outlasts_a_reload_and_a_killed_server(new_page, tmp_path):
    anna, biel, late = new_page(**CALM), new_page(viewport=PHONE, **CALM), new_page()
    pages = anna, biel
    with class_server(home=tmp_path) as server:
        anna.goto(server.url(mode="live", rules="catalan_target3"))
        anna.get_by_role("button", name="without joining").click()
        link = invitation(anna)
        biel.goto(server.url("live/"))
        code = re.search(r"code (\w{3} \w{3})", anna.locator(".truc-sheet").inner_text())[1]
        biel.get_by_label("The table’s code").fill(code.lower())
        biel.get_by_role("button", name="Sit down").click()
        assert not set(hand(anna)) & set(hand(biel))

        late.goto(link)
        expect(late.get_by_role("heading", name="Every seat at this table")).to_be_visible()
        expect(late.locator(".truc-card")).to_have_count(0)

        first = to_move(pages)
        second = biel if first is anna else anna
        table_in(first).locator(HELD).first.click()
        expect(second.locator(OFFERED).first).to_be_visible()
        held = [hand(page) for page in pages]
        second.reload()
        assert [hand(page) for page in pages] == held
        assert anna.errors == biel.errors == []

        for page in pages:
            page.evaluate("window.old = true")
        server.process.kill()
        expect_dead(biel.locator(".truc-table"), "The server is not answering")
        expect(biel.get_by_role("alert")).not_to_contain_text("saved")
    with class_server(home=tmp_path, port=server.port) as server:
        for page in pages:
            page.wait_for_function("!window.old")
        assert [hand(page) for page in pages] == held
        assert to_move(pages) is second

        def step():
            """Whether the game is over. If not, whoever can presses something."""
            for page in pages:
                page.locator(f".truc-table:not([aria-busy]) {OFFERED}").evaluate_all(BOLDLY)
            return all(page.locator(".truc-table[data-winner]").count() for page in pages)

        wait_until(step, "the game to end")
        assert len({table_in(page).get_attribute("data-winner") for page in pages}) == 1
        assert "Traceback" not in server.log


def test_two_friends_play_as_partners_against_bots(new_page, dashboard):
    anna, carme = new_page(**CALM), new_page(viewport=PHONE, **CALM)
    anna.goto(dashboard.url(mode="live", rules="cafe-4"))
    link = invitation(anna)
    table_in(anna).get_by_role("button", name="My partner").press("Enter")
    table_in(anna)
    carme.goto(link)
    table_in(anna).get_by_role("button", name="Start with 2 bots").press("Enter")
    table_in(anna).locator('[data-do="signal"][data-value="wink"]').press("Enter")
    expect(carme.locator(".truc-log")).to_contain_text(re.compile("Player A.*wink"))
    assert anna.errors == carme.errors == []


def test_plain_truc_has_live_tables_for_this_computer_alone(page, dashboard):
    page.goto(dashboard.url(mode="live"))
    link = invitation(page)
    expect(page.get_by_text("Only this computer can open it").first).to_be_visible()
    with pytest.raises(HTTPError, match="403"):
        fetch(Request(link, headers={"Host": "truc.example"}))
    friend = SocketTab(link)
    assert friend.send("hello", route="")["frames"]
    assert len(hand(page)) == 3
    friend.send("share")
    shared = friend.until(lambda _: friend.scene["dashboard"]["panel"]) and friend.scene
    assert link.rpartition("/")[2] not in json.dumps(shared)
    friend.close()


def test_binders_guest_needs_no_token_and_gets_none_nor_a_kernel(new_page, binder):
    def last_activity():
        with fetch(binder.url("api/status")) as reply:
            return json.load(reply)["last_activity"]

    earlier_log = binder.log  # Other tests end kernels under their pages, which Jupyter logs.
    owner, guest, before = new_page(**CALM), new_page(viewport=PHONE, **CALM), binder.kernels()
    owner.goto(binder.url(DASHBOARD_PATH, mode="live"))
    link = invitation(owner)
    base = f"http://127.0.0.1:{binder.port}{binder.prefix}"
    assert re.fullmatch(re.escape(base) + r"truc/live/[\w-]+", link)
    wait_until(lambda: binder.kernels() <= before, "the dashboard's kernel to end")

    heard = []
    guest.on("websocket", lambda s: s.on("framereceived", lambda text: heard.append(text)))
    guest.goto(link)
    for page in (owner, guest):
        expect(page.get_by_text("ends when its Binder server stops").first).to_be_visible()
    assert binder.kernels() <= before
    assert binder.token not in "".join([*heard, guest.content()])
    assert [cookie["name"] for cookie in guest.context.cookies()] == ["truc-visitor"]
    assert guest.errors == []

    quiet, pongs = last_activity(), heard.count('"pong"')
    wait_until(lambda: guest.title() and heard.count('"pong"') > pongs, "a ping")
    assert last_activity() == quiet
    table_in(to_move([owner, guest])).locator(HELD).first.click()
    wait_until(lambda: last_activity() > quiet, "the move to count as activity")

    assert guest.goto(f"{base}api/kernels").status == 403
    assert guest.goto(f"{base}truc/live/socket/").status == 404
    assert guest.goto(f"{base}truc/live/new").status == 403
    expect(guest.get_by_role("heading", name="Only this server’s owner")).to_be_visible()
    assert guest.goto(f"{base}truc/live/expired").status == 404
    expect(guest.get_by_role("link", name="Open a table of your own")).to_be_visible()
    assert "Traceback" not in binder.log.removeprefix(earlier_log)
