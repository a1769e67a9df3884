"""`truc --lan`, reached through loopback alone."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.error import HTTPError

import psutil
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.browser.chromium import FLAGS, find
from tests.browser.pages import PHONE, join_class
from tests.browser.servers import ROOT, ask, class_server, desk_link
from tests.browser.socket_tab import SocketTab
from tests.browser.tables import OFFERED, settled, table_in

NAME = "laptop.test"
LESSON = """title = "Our own lesson"
[[level]]
task = "pick"
cards = "4c 6e 5o"
find = "o"
"""


@pytest.fixture(scope="module")
def classroom(tmp_path_factory):
    lessons = tmp_path_factory.mktemp("lessons")
    (lessons / "ours.toml").write_text(LESSON)
    with class_server("--lessons", lessons, address=NAME) as server:
        (lessons / "ours.toml").write_text("A slip, made while the class plays.")
        yield server


def test_the_terminal_gives_the_address_and_its_code(classroom):
    assert f"http://{NAME}:{classroom.port}/" in classroom.log
    assert "█ ▄▄▄▄▄ █" in classroom.log
    assert "Most visitors at once: 120" in classroom.log


def test_a_pupil_on_plain_http_copies_a_link_to_the_teachers_lesson(browser, classroom):
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND"
    path = find(SimpleNamespace(chromium=browser.browser_type))
    flags = [*FLAGS, rules, "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=path, args=flags) as phone:
        page = phone.new_page(viewport=PHONE)
        address = f"http://{NAME}:{classroom.port}/"
        page.goto(f"{address}?lesson=my-ours")
        join_class(page, "Anna")
        expect(page.get_by_text("Our own lesson").first).to_be_visible()
        assert page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
        table_in(page).locator("[data-do=share]").first.click()
        page.get_by_role("button", name="Copy the link").click()
        expect(page.get_by_text("Copied.").first).to_be_visible()

        page.goto("data:text/html,<textarea autofocus></textarea>")
        page.locator("textarea").press("ControlOrMeta+v")
        pasted = page.locator("textarea").input_value()
    assert pasted.startswith(f"{address}?v=1&mode=learn&lesson=my-ours")


def test_the_teachers_own_page_shares_and_invites_to_the_networks_address(classroom):
    address, tab = f"http://{NAME}:{classroom.port}/", SocketTab(classroom.url())
    tab.send("hello", route="token=secret")
    tab.send("say_who", "visiting")
    tab.send("share")
    link = tab.scene["dashboard"]["panel"]["sections"][1]
    assert link["field"]["text"] == f"{address}?v=1"
    assert "same network" in link["text"]
    table = SocketTab(classroom.url("live/new"))
    assert table.send("hello", route="")["invitation"].startswith(f"{address}live/")
    tab.close()
    table.close()


def test_only_the_teacher_has_the_desk(classroom):
    assert desk_link(classroom).partition("key=")[2] not in classroom.log
    for path in ("/desk", "/desk?key=wrong", "/desk/projector"):
        assert ask(classroom, path)[0] == 403
    for path in ("desk/socket/", "desk/socket/projector"):
        with pytest.raises(InvalidStatus, match="403"):
            connect(classroom.url(path).replace("http", "ws"), proxy=None).__enter__()


def test_no_route_gives_a_file_or_a_kernel(classroom):
    secret = classroom.home / "marks.txt"
    secret.write_text("Private marks")
    up = "../" * 12 + str(secret).lstrip("/")
    ways = (up, up.replace("/", "%2f"), secret, "marks.txt", "session.html")
    paths = [
        *("/dashboard.ipynb", "/voila/render/dashboard.ipynb", "/api/kernels", "/lab"),
        *(f"{folder}{way}" for folder in ("/", "/static/", "/live/") for way in ways),
    ]
    for path in paths:
        status, text = ask(classroom, path)
        assert status == 404 and "Private marks" not in text, path
    tab = SocketTab(classroom.url())
    lesson = next((ROOT / "truc_widget/teaching/course/lessons").glob("*.toml"))
    tab.send("hello", route=f"lesson={lesson}")
    screen = tab.send("say_who", "visiting")
    assert screen["kind"] == "home" and screen["notices"]
    tab.close()
    assert psutil.Process(classroom.process.pid).children() == []


def test_no_query_steers_the_server(classroom):
    status, page = ask(classroom, f"/?template=lab&lang=%ff%00&token=%ff&game={'x' * 200_000}")
    assert status == 200 and 'id="truc-loading"' in page


@pytest.mark.mishap
def test_at_the_limit_a_reload_works_and_a_newcomer_waits_for_a_seat(new_page):
    impatient = (
        "from truc_widget.hosting.server import app, pages, visitors;"
        "pages.RETRY_SECONDS = 1; visitors.HELD_SECONDS = 2;"
        "app.Limits = lambda most: visitors.Limits(most, tabs=1)"
    )
    with class_server("--visitors=1", setup=impatient) as server:
        first, late = new_page(), new_page(viewport=PHONE)
        first.goto(server.url(mode="play", seed=7))
        join_class(first, "Anna")
        first.locator(OFFERED).first.click()
        settled(table_in(first))
        assert late.goto(server.url(mode="play")).status == 503
        expect(late.get_by_role("heading", name="Every seat is taken")).to_be_visible()

        first.reload()
        expect(first.locator(OFFERED).first).to_be_visible()
        assert first.errors == []
        second = first.context.new_page()
        second.goto(server.url())
        expect(second.get_by_role("heading", name="too many tabs")).to_be_visible()
        first.close()
        expect(second.get_by_role("button", name="Anna")).to_be_visible()
        expect(second.locator("#truc-loading")).to_be_hidden()
        expect(late.get_by_role("heading", name="Every seat is taken")).to_be_visible()

        second.close()
        join_class(late, "Biel")
        expect(late.locator(OFFERED).first).to_be_visible()


@pytest.mark.skipif(os.name != "posix", reason="Needs POSIX signals.")
def test_a_rush_fills_only_the_seats_and_ctrl_c_ends_quietly():
    def arrive(_):
        try:
            return SocketTab(server.url())
        except HTTPError as refusal:
            assert "Every seat is taken" in refusal.read().decode()
        except ConnectionClosed as refusal:
            assert refusal.rcvd.reason == "full"

    with class_server("--visitors=3") as server, ThreadPoolExecutor(12) as pool:
        tabs = list(filter(None, pool.map(arrive, range(12))))
        assert len(tabs) == 3
        for tab in tabs:
            tab.send("hello", route="mode=play")
            assert tab.send("say_who", "visiting")["frames"]

        tabs[0].post("coach", "tutor")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert server.log.rstrip().endswith("Press Ctrl-C to stop."), server.log[-2000:]
