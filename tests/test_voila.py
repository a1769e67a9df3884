"""`truc voila`: its notebook, what a page can get from it, and what becomes of its kernels."""

import json
import signal
import socket
import struct
from pathlib import Path

import nbformat
import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.browser.servers import PATIENCE, LightTab, ask, free_port, voila_server, wait_until
from truc_widget.cli import main
from truc_widget.hosting.voila import notebooks

IN_R = nbformat.v4.new_notebook(
    metadata={"kernelspec": {"name": "ir", "display_name": "R", "language": "R"}}
)


@pytest.mark.parametrize(
    "name", ["4", "04", "first-game", "04-first-game", "notebooks/04-first-game.ipynb"]
)
def test_a_guided_notebook_is_found_from_any_folder(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = notebooks.find(Path(name))
    assert found.name == "04-first-game.ipynb" and found.is_file()


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("lost/play.ipynb", None, "no notebook at"),
        (".", None, "01-cards-and-tricks, 02"),
        ("empty.ipynb", b"", "not a Jupyter notebook"),
        ("binary.ipynb", b"\xff\xfe", "not a Jupyter notebook"),
        ("list.ipynb", b"[]", "not a Jupyter notebook"),
        ("other.ipynb", b"{}", "not a Jupyter notebook"),
        ("bare.ipynb", b'{"nbformat": 4}', "not a Jupyter notebook"),
        ("future.ipynb", b'{"nbformat": 9}', "not a Jupyter notebook"),
        ("mine.txt", json.dumps(nbformat.v4.new_notebook()).encode(), "ends in .ipynb"),
        ("r.ipynb", json.dumps(IN_R).encode(), "not written in Python"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_notebook_is_explained_and_nothing_starts(name, content, complaint, tmp_path, capsys):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert main(["voila", str(tmp_path / name), f"--port={free_port()}"]) == 1
    printed = capsys.readouterr()
    assert complaint in printed.err and printed.out == ""


def test_a_page_cannot_run_code_and_another_site_cannot_reach_its_kernel(voila):
    tab, trace = LightTab(voila), voila.home / "ran"
    code = f"open({str(trace)!r}, 'w').close()"
    for channel in ("shell", "control"):
        tab.post("execute_request", {"code": code, "silent": False}, channel)
    assert tab.send("hello", route="")["kind"] == "home"
    assert not trace.exists() and "execute_reply" not in tab.heard
    channels = voila.url(f"api/kernels/{tab.kernel}/channels").replace("http", "ws")
    with pytest.raises(InvalidStatus, match="403"):
        connect(channels, origin="http://elsewhere.example", proxy=None).__enter__()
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


def test_ctrl_c_stops_a_server_that_nobody_has_visited():
    with voila_server() as server:
        assert ask(server, "/nothing")[0] == 302  # It has started, and now goes to sleep.
        wait_until(lambda: psutil.Process(server.process.pid).status() == "sleeping", "it to idle")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0


@pytest.mark.mishap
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
