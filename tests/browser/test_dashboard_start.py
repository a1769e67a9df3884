"""However late its script or its kernel is, the dashboard comes up by itself."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.servers import voila_server, wait_until
from tests.browser.tables import control, press, table_in
from truc_widget.hosting.address import DASHBOARD_PATH

PLAY = {"mode": "play", "seed": 7, "opponent": "joana"}  # You are mà, with 12e 1o 5c.
SOCKET = "**/channels*"


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def expect_to_play(page):
    table = table_in(page)
    expect(page.locator("#truc-loading")).to_be_hidden()
    press(table, "12e")
    expect(table.locator('[data-action="12e"]')).to_have_count(0)


def test_a_script_that_fails_to_come_is_asked_for_again(page, dashboard):
    page.route("**/table.js*", lambda route: route.abort())
    page.goto(dashboard.url(**PLAY), wait_until="commit")
    expect(page.get_by_text("will try again by itself")).to_be_visible()
    page.unroute("**/table.js*")
    expect_to_play(page)


@pytest.mark.parametrize(("host", "path"), [("voila", ""), ("binder", DASHBOARD_PATH)])
@pytest.mark.mishap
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


@pytest.mark.mishap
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


@pytest.mark.mishap
def test_a_kernel_that_dies_is_replaced_and_a_busy_one_is_waited_for(page, voila):
    before = voila.kernels()
    page.clock.install()
    page.goto(voila.url(**PLAY))
    table = table_in(page)
    (kernel,) = voila.kernels() - before
    page.evaluate("window.firstLoad = true")
    kernel.suspend()
    control(table, "12e").click()
    page.clock.run_for(5000)
    expect(table.get_by_role("alert")).to_contain_text("slow to answer")
    assert table.get_attribute("data-dead") is None

    kernel.kill()
    page.wait_for_function("!window.firstLoad")
    expect_to_play(page)


@pytest.mark.mishap
def test_a_page_that_never_ends_is_given_up_with_its_kernel(page, tmp_path):
    stuck = nbformat.v4.new_code_cell("import time; time.sleep(600)")
    notebook = nbformat.v4.new_notebook(cells=[stuck], metadata={"truc_dashboard": True})
    nbformat.write(notebook, tmp_path / "stuck.ipynb")
    page.clock.install()
    with voila_server(tmp_path / "stuck.ipynb") as server:
        page.goto(server.url(), wait_until="commit")
        page.locator("#truc-kernel").wait_for(state="attached")
        first, steps = server.kernels(), []
        wait_until(
            lambda: steps.append(page.clock.run_for(3000)) or server.kernels() - first,
            "another kernel",
        )
        assert len(steps) >= 15  # A kernel may rightly take a minute to start.
        wait_until(lambda: not server.kernels() & first, "the first kernel to end")
        page.locator("#truc-kernel").wait_for(state="attached")
    page.clock.run_for(40_000)  # The page has been cut short, and its server is gone.
    expect(page.locator("#truc-status")).to_contain_text("will try again by itself")


def test_an_old_browser_is_told_so_in_its_language(page, voila):
    page.add_init_script("delete Object.hasOwn")
    page.goto(voila.url(lang="es"))
    expect(page.locator("#truc-status")).to_contain_text("demasiado antiguo")
    expect(page.locator(".truc-table")).to_have_count(0)
