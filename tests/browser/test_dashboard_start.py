"""However late its script or its kernel is, the dashboard comes up by itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.servers import wait_until
from tests.browser.tables import OFFERED, press, table_in
from truc_widget.hosting.address import DASHBOARD_PATH

PLAY = {"mode": "play", "seed": 7, "opponent": "joana"}  # You are mà, with 12e 1o 5c.
SCRIPT = "**/static/start.js*"
SOCKET = "**/channels*"


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def expect_to_play(page):
    table = table_in(page)
    expect(page.locator("#truc-loading")).to_be_hidden()
    press(table, "12e")
    expect(table.locator('[data-action="12e"]')).to_have_count(0)


def test_a_slow_processor_and_a_script_that_fails_and_then_hangs(page, voila):
    throttle = page.context.new_cdp_session(page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 10})
    held = []
    page.route(SCRIPT, lambda route: held.append(route), times=1)
    page.route(SCRIPT, lambda route: route.abort(), times=1)
    page.goto(voila.url(**PLAY), wait_until="commit")
    expect(page.locator(OFFERED).first).to_be_visible()
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    held[0].continue_()  # Late, and no longer needed.
    page.wait_for_load_state()
    expect_to_play(page)
    expect(page.locator(".truc-table")).to_have_count(1)


@pytest.mark.parametrize(("host", "path"), [("voila", ""), ("binder", DASHBOARD_PATH)])
def test_a_kernel_whose_first_replies_are_twelve_seconds_late(page, request, host, path):
    held, late = [], [True]

    def hold(socket):
        socket.connect_to_server().on_message(
            lambda message: held.append((socket, message)) if late else socket.send(message)
        )

    page.route_web_socket(SOCKET, hold)
    page.clock.install()
    page.goto(request.getfixturevalue(host).url(path, **PLAY))
    wait_until(lambda: page.title() and held, "a reply")  # Asking the page lets `hold` run.
    page.clock.run_for(12_000)
    expect(page.get_by_text("Shuffling the cards")).to_be_visible()
    while held:
        socket, message = held.pop(0)
        socket.send(message)
    late.clear()

    expect_to_play(page)
    assert page.errors == []


def test_a_socket_that_breaks_loses_neither_the_start_nor_a_move(page, voila):
    breaks = ["request_state", '"hello"', '"12e"']

    def relay(socket):
        server = socket.connect_to_server()

        def forward(message):
            if breaks and breaks[0] in message:
                breaks.pop(0)
                socket.close()
            else:
                server.send(message)

        socket.on_message(forward)

    page.route_web_socket(SOCKET, relay)
    page.goto(voila.url(**PLAY))
    page.evaluate("window.firstLoad = true")
    expect_to_play(page)
    assert breaks == []
    assert page.evaluate("window.firstLoad")


def test_a_kernel_that_ends_before_the_table_is_replaced(page, voila):
    held, before = [], voila.kernels()
    page.route(SCRIPT, lambda route: held.append(route))
    page.goto(voila.url(**PLAY), wait_until="domcontentloaded")
    expect(page.get_by_text("Shuffling the cards")).to_be_visible()
    (kernel,) = voila.kernels() - before
    kernel.kill()
    page.unroute_all()  # Lets the held script through.

    expect(page.get_by_text("will try again by itself")).to_be_visible()
    expect_to_play(page)


def test_an_old_browser_is_told_so_in_its_language(page, voila):
    page.add_init_script("delete Object.hasOwn")
    page.goto(voila.url(lang="es"))
    expect(page.locator("#truc-status")).to_contain_text("demasiado antiguo")
    assert page.locator("script[src]").count() == 0
