"""What goes wrong on Windows, macOS, Ubuntu or a hub, by imitation."""

import mimetypes
import os
import shutil
import socket
from contextlib import ExitStack, closing
from pathlib import Path
from unittest.mock import patch
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from traitlets.config import Config

from tests.browser.servers import LightTab, ask, class_server, serve, truc_after, wait_until
from tests.browser.socket_tab import SocketTab
from tests.visitor import Tab
from truc_widget.cli import main
from truc_widget.hosting.links import this_deployment
from truc_widget.hosting.voila import settings
from truc_widget.match.live import Referee

fetch = build_opener(ProxyHandler({})).open
# A registry that calls everything plain text, and room for few sockets.
WINDOWS = (
    "import mimetypes; from truc_widget.hosting import process; process.MOST_SOCKETS = 12;"
    "[mimetypes.add_type('text/plain', suffix) for suffix in ('.js', '.css')]"
)


def on_windows(*command):
    return serve([*truc_after(WINDOWS), *command, "--no-browser"])


def file_type(server, path):
    with fetch(server.url(path)) as reply:
        return reply.headers.get_content_type()


def test_truc_on_windows_types_its_files_and_turns_away_a_socket_too_many():
    with on_windows() as server, ExitStack() as open_tabs:
        assert file_type(server, "live/table.js") == "text/javascript"
        assert file_type(server, "live/table.css") == "text/css"
        tabs = []
        with pytest.raises(OSError):
            while len(tabs) <= 12:
                tabs.append(open_tabs.enter_context(closing(SocketTab(server.url()))))
        assert tabs[0].send("hello", route="")["kind"] == "home"
        for tab in tabs[1:]:
            tab.close()
        assert ask(server, "/")[0] == 200


def test_voila_on_windows_types_its_files_and_starts_no_kernel_too_many():
    with on_windows("voila") as server:
        assert file_type(server, "voila/static/voila.js") == "text/javascript"
        tab = LightTab(server)
        assert ask(server, "/")[0] == 503
        assert tab.send("hello", route="")["kind"] == "home"


@pytest.mark.parametrize("name", ["a.js", "a.mjs", "a.css", "a.wasm"])
def test_lab_binder_and_a_hub_correct_the_registry_too(name):
    mimetypes.add_type("text/plain", Path(name).suffix)
    with patch.dict(os.environ):
        settings.use_template(Config())
    assert mimetypes.guess_type(name)[0] in ("text/javascript", "text/css", "application/wasm")


@pytest.mark.parametrize(("schemes", "secure"), [("https,http", True), ("http", False)])
def test_a_seats_cookie_goes_by_the_first_proxys_scheme(dashboard, schemes, secure):
    with fetch(Request(dashboard.url(), headers={"X-Forwarded-Proto": schemes})) as reply:
        assert ("Secure" in reply.headers["Set-Cookie"]) == secure


def test_a_hubs_link_has_the_pages_own_scheme():
    behind_proxy = {
        "JUPYTERHUB_SERVICE_PREFIX": "/user/anna/",
        "SCRIPT_NAME": "/user/anna/truc",
        "VOILA_REQUEST_URL": "http://hub.example/user/anna/truc",
    }
    page = "https://hub.example/user/anna/truc"
    tab = Tab("mode=play&seed=7", deployment=this_deployment(behind_proxy), address=page)
    assert tab.link("challenge").startswith("https://hub.example/hub/user-redirect/truc?")


@pytest.mark.parametrize("command", ["", "--lan", "voila", "lab"])
def test_a_port_is_taken_though_the_system_would_share_it(command, monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("It listened."))
        assert main([*command.split(), f"--port={taken.getsockname()[1]}"]) == 1
    assert "already in use" in capsys.readouterr().err


def test_a_browser_that_may_not_read_hidden_folders_has_a_way_to_the_desk(tmp_path):
    with class_server(home=tmp_path) as server:
        (kept,) = tmp_path.rglob("*.desk.html")
        (visible,) = tmp_path.glob("*.html")
        wait_until(lambda: str(visible) in server.log, "the terminal to name the file")
        assert visible.read_text() == kept.read_text()
        assert visible.stat().st_mode & 0o077 == 0
    assert not visible.exists()


def test_a_file_of_tables_leaves_the_write_ahead_log_which_nfs_cannot_keep(tmp_path):
    path = Path(shutil.copy(Path(__file__).parent / "samples/live-1.sqlite", tmp_path))
    with closing(Referee(path)):
        assert path.read_bytes()[18:20] == b"\1\1"  # SQLite's mark of the default journal.
        assert list(tmp_path.iterdir()) == [path]
