"""What a page can get from `truc voila`, and what becomes of its kernel."""

import socket
import struct

from tests.browser.servers import PATIENCE, LightTab, ask, voila_server, wait_until


def test_a_page_cannot_run_code(voila):
    tab, trace = LightTab(voila), voila.home / "ran"
    code = f"open({str(trace)!r}, 'w').close()"
    for channel in ("shell", "control"):
        tab.post("execute_request", {"code": code, "silent": False}, channel)
    assert tab.send("hello", route="")["kind"] == "home"
    assert not trace.exists() and "execute_reply" not in tab.heard
    tab.close()


def test_no_query_steers_the_server(voila):
    steering = "voila-template=lab&template=lab&voila-theme=dark&theme=dark&lang=%ff"
    status, page = ask(voila, f"/?{steering}")
    assert status == 200
    assert 'id="truc-loading"' in page and "widget-view" in page
    assert 'data-jp-theme-light="true"' in page and "cdn.jsdelivr" not in page


def test_a_tab_that_closes_with_answers_on_their_way_ends_its_kernel_quietly(voila):
    before, others = voila.log, voila.kernels()
    tab = LightTab(voila)
    (kernel,) = voila.kernels() - others
    kernel.suspend()  # So that the messages pile up, however idle the machine.
    ping = {"comm_id": tab.widget, "data": {"method": "custom", "content": {"ping": True}}}
    for _ in range(200):
        tab.post("comm_msg", ping)
    assert tab.socket.ping().wait(PATIENCE)  # The server has passed them all on.
    kernel.resume()
    tab.answer("custom")
    tab.socket.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    tab.socket.socket.shutdown(socket.SHUT_RD)
    tab.say_farewell()
    assert not kernel.is_running()
    assert "WebSocketClosedError" not in voila.log.removeprefix(before)


def test_a_previews_kernel_is_culled_but_not_an_idle_tabs():
    impatient = (
        "from truc_widget.hosting.voila import server;"
        "server.ABANDONED_SECONDS, server.CULL_EVERY_SECONDS = 4, 1"
    )
    with voila_server(setup=impatient) as server:
        tab, open_tabs = LightTab(server), server.kernels()
        assert ask(server, "/")[0] == 200
        assert len(server.kernels()) == 2
        wait_until(lambda: server.kernels() == open_tabs, "the preview's kernel to be culled", 30)
        assert tab.send("hello", route="")["kind"] == "home"
        tab.socket.close()  # As a phone does, with no farewell.
        wait_until(lambda: not server.kernels(), "the closed tab's kernel to be culled", 30)
