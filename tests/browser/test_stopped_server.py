"""Tables under Voilà when the line breaks, the kernel dies, or Binder stops the server."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.servers import voila_server, wait_until
from tests.browser.tables import SETUP, control, expect_dead, press, table_in
from truc_widget.hosting.address import DASHBOARD_PATH


@pytest.mark.mishap
def test_an_untouched_page_stops_pinging_and_a_stopped_server_is_replaced(new_page, binder, axe):
    page = new_page(viewport=PHONE, reduced_motion="reduce")
    sent, stopped = [], []

    def relay(socket):
        kernel = socket.connect_to_server()
        socket.on_message(lambda message: stopped or (sent.append(message), kernel.send(message)))

    def pings_within(seconds):
        before = len(sent)
        for _ in range(seconds):
            page.clock.run_for(1000)
            page.wait_for_timeout(100)  # For the answer.
        return len(sent) - before

    page.route_web_socket("**/channels*", relay)
    page.clock.install()
    page.goto(binder.url(DASHBOARD_PATH, mode="play", seed=7, opponent="joana"))
    table = table_in(page)
    press(table, "12e")
    assert pings_within(3)
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 150)
    pings_within(1)
    assert not pings_within(3)

    stopped.append(True)
    page.route(f"**{binder.prefix}**", lambda route: route.fulfill(status=424))
    control(table, "fold").click()
    link = page.get_by_role("alert").get_by_role("link")
    wait_until(lambda: page.clock.run_for(1000) or link.count(), "the way to a new server")
    expect(link).to_be_in_viewport()
    address = link.get_attribute("href")
    assert address.startswith("https://binder.example/") and "carry" in address
    assert binder.token not in address
    assert axe(page) == []


def table_notebook(folder):
    cells = [nbformat.v4.new_code_cell(f"{SETUP}\ntruc.play(game, opponent=obliging)")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "table.ipynb")
    return folder / "table.ipynb"


@pytest.mark.mishap
def test_a_notebooks_table_outlasts_a_broken_line_but_not_its_kernel_or_server(new_page, tmp_path):
    page, sockets, cut = new_page(reduced_motion="reduce"), [], []

    def relay(socket):
        sockets.append(socket)
        socket.close(code=4000) if cut else socket.connect_to_server()

    page.route_web_socket("**/channels*", relay)
    with voila_server(table_notebook(tmp_path)) as server:
        page.goto(server.url())
        table = table_in(page)
        cut.append(True)
        sockets[-1].close(code=4000)
        expect_dead(table, "The connection is lost")
        cut.clear()
        press(table, "3o")
        expect(control(table, "3o")).to_have_count(0)

        for kernel in server.kernels():
            kernel.kill()
        expect_dead(table, "Reload the page")

        page.close()
        page = new_page(reduced_motion="reduce")
        page.clock.install()
        page.goto(server.url())
        alert = table_in(page).get_by_role("alert")
    expect(alert).to_contain_text("The connection is lost")
    with voila_server(table_notebook(tmp_path), port=server.port):
        wait_until(lambda: page.clock.run_for(10_000) or "Reload" in alert.inner_text(), "the end")
