"""The `truc` command, run as a user runs it."""

import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
from tornado.escape import parse_qs_bytes
from websockets.exceptions import InvalidStatus

from tests.browser.servers import TRUC, dashboard_server, free_port, serve, wait_until
from tests.browser.socket_tab import SocketTab
from truc_widget.cli import main
from truc_widget.hosting import address, links, network, page, site

posix_only = pytest.mark.skipif(os.name != "posix", reason="Needs POSIX signals and scripts.")
fetch = build_opener(ProxyHandler({})).open


def register_broken_kernel(home):
    folder = home / ".local/share/jupyter/kernels/python3"
    folder.mkdir(parents=True)
    spec = {"argv": [str(home / "gone/python")], "display_name": "Old", "language": "python"}
    (folder / "kernel.json").write_text(json.dumps(spec))


def recording_browser(home):
    """A stand-in for the user's browser, which notes the address that it is given."""
    script = home / "browser"
    script.write_text(
        f'#!/bin/sh\necho "$1" > "{home}/opening"; mv "{home}/opening" "{home}/opened"'
    )
    script.chmod(0o755)
    return {"BROWSER": str(script)}


def assert_stops_cleanly(server, stop):
    children = psutil.Process(server.process.pid).children(recursive=True)
    server.process.send_signal(stop)
    assert server.process.wait(30) == 0
    assert psutil.wait_procs(children, timeout=5)[1] == []


@pytest.mark.parametrize(
    "arguments",
    ["--port {}", "--lan --port {}", "voila --port {}", "lab --port {}", "--port {} lab"],
)
def test_a_taken_port_is_named_with_a_way_out(arguments, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(arguments.format(port).split()) == 1
    message = capsys.readouterr().err
    assert f"Port {port} is already in use" in message
    assert "--port" in message


@pytest.mark.parametrize("port", ["0", "65536", "eighty", "8²", ""])
def test_a_port_must_be_a_port(port, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--port", port])
    assert "A port is a number from 1 to 65535" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--lan --visitors 0", "from 1 to 200"),
        ("--lan --visitors 201", "from 1 to 200"),
        ("--lan --address http://laptop/", "not a computer's address"),
        ("--visitors 5", "only together with --lan"),
        ("--lan lab", "--lan is for the dashboard"),
    ],
)
def test_a_class_flag_that_makes_no_sense_is_explained(arguments, complaint, capsys):
    with pytest.raises(SystemExit, match=r"[12]"):
        sys.exit(main(arguments.split()))
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize("flags", [[], ["--lan", "--address=127.0.0.1"]])
def test_a_mistake_in_a_lesson_is_printed_and_nothing_starts(flags, tmp_path, capsys):
    (tmp_path / "monday.toml").write_text('title = "Monday"\n[[level]]\ntask = "juggle"')
    assert main([*flags, "--lessons", str(tmp_path), "--port", str(free_port())]) == 1
    printed = capsys.readouterr()
    assert "monday.toml" in printed.err and "juggle" in printed.err
    assert printed.out == ""


def test_one_lesson_file_is_served_as_it_was_at_the_start(tmp_path):
    lesson = tmp_path / "ties.txt"
    lesson.write_bytes((Path(__file__).parent / "samples/lesson-1.toml").read_bytes())
    with dashboard_server("--lessons", lesson) as server:
        lesson.write_text("A slip while editing")
        tab = SocketTab(server.url())
        assert "my-ties" in json.dumps(tab.send("hello", route="mode=learn"))
        tab.close()


@pytest.mark.parametrize("arguments", ["site out --lessons mine", "--lessons mine site out"])
def test_site_gets_its_folder_and_lessons(arguments, monkeypatch):
    built = []

    def build(folder, lessons, **_):
        built.extend([folder, lessons])
        return []

    monkeypatch.setattr(site, "build", build)
    assert main(arguments.split()) == 0
    assert list(map(str, built)) == ["out", "mine"]


def test_the_wifi_is_preferred_and_found_without_a_socket(monkeypatch, capsys):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "off": "10.0.0.2", "en0": "10.1.1.7"}
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "off") for n in adapters}
    )
    monkeypatch.setattr(
        psutil,
        "net_if_addrs",
        lambda: {
            name: [SimpleNamespace(family=socket.AF_INET, address=ip)]
            for name, ip in adapters.items()
        },
    )
    with monkeypatch.context() as offline:
        offline.delattr(socket, "socket")
        assert network.find(None, None)[:2] == ("10.1.1.7", ["172.17.0.1"])
    del adapters["en0"], adapters["docker0"]
    assert main(["--lan", "--port", str(free_port())]) == 1
    assert "not seem to be on a network" in capsys.readouterr().err


def test_binder_without_its_variables_links_through_the_repository(monkeypatch):
    monkeypatch.setattr(address, "repository", lambda: "https://github.com/school/truc")
    link = links.this_deployment({links.REACH: "binder"}).link("v=1&mode=play")
    assert "/v2/gh/school/truc/HEAD?urlpath=voila" in link
    assert link.endswith("dashboard.ipynb%3Fv%3D1%26mode%3Dplay")
    monkeypatch.setattr(address, "repository", lambda: None)
    assert links.this_deployment({links.REACH: "binder"}).reach == "local"


@pytest.mark.parametrize(
    ("query", "accepted", "shown"),
    [("", "de,ca-ES;q=0.8,en;q=0.5", "ca"), ("lang=es", "ca", "es"), ("lang=%ff", "de", "en")],
)
def test_the_loading_screen_follows_the_link_or_the_browser(query, accepted, shown, monkeypatch):
    request = SimpleNamespace(
        query_arguments=parse_qs_bytes(query), headers={"Accept-Language": accepted}
    )
    assert page.language(request) == shown


def test_help_lists_the_flags_without_loading_a_server():
    command = [sys.executable, "-X", "importtime", *TRUC[1:], "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(
        word in result.stdout
        for word in ("lab", "voila", "site", "--lan", "--lessons", "--port", "--no-browser")
    )
    assert "tornado" not in result.stderr


@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_truc_opens_the_browser_starts_no_process_and_stops_quietly(stop, tmp_path):
    with serve(TRUC, home=tmp_path, env=recording_browser(tmp_path)) as server:
        wait_until((tmp_path / "opened").exists, "the browser to open")
        assert (tmp_path / "opened").read_text().strip() == server.url()
        assert SocketTab(server.url()).send("hello", route="mode=play")["frames"]
        assert not server.kernels()
        assert_stops_cleanly(server, signal.Signals[stop])
        assert server.log.rstrip().endswith("Press Ctrl-C to stop.")


@posix_only
def test_truc_voila_opens_the_browser_runs_its_own_python_and_leaves_no_process(tmp_path):
    register_broken_kernel(tmp_path)
    (tmp_path / "voila.py").write_text("open('stray', 'w').close()")
    with serve([*TRUC, "voila"], home=tmp_path, env=recording_browser(tmp_path)) as server:
        wait_until((tmp_path / "opened").exists, "the browser to open")
        assert (tmp_path / "opened").read_text().strip() == server.url()
        assert b"widget-view" in fetch(server.url()).read()
        assert server.kernels() and not (tmp_path / "stray").exists()
        assert_stops_cleanly(server, signal.SIGINT)
        assert server.log.rstrip().endswith("Press Ctrl-C to stop.")


@posix_only
def test_truc_lab_opens_the_first_notebook_runs_its_own_python_and_leaves_no_process(tmp_path):
    register_broken_kernel(tmp_path)
    env = recording_browser(tmp_path)
    with serve([*TRUC, "lab"], home=tmp_path, env=env, token="secret") as server:
        wait_until((tmp_path / "opened").exists, "the browser to open")
        with fetch((tmp_path / "opened").read_text().strip()) as redirect:
            assert b"lab/tree/01-cards-and-tricks.ipynb" in redirect.read()
        fetch(server.url("api/kernels"), data=b'{"name": "python3"}').close()
        (kernel,) = wait_until(server.kernels, "the kernel to start")
        assert kernel.cmdline()[0] == sys.executable
        assert_stops_cleanly(server, signal.SIGINT)
        assert list(tmp_path.rglob("kernel-*.json")) == []


@pytest.mark.parametrize("fixture", ["dashboard", "voila"])
def test_the_dashboard_is_for_this_machine_and_serves_no_files(fixture, request):
    server = request.getfixturevalue(fixture)
    sockets, before = psutil.Process(server.process.pid).net_connections(), server.kernels()
    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    other_name = Request(server.url(), headers={"Host": "truc.example"})
    for asked in (other_name, server.url("voila/files/dashboard.ipynb"), server.url("desk")):
        with pytest.raises(HTTPError, match=r"40[34]"):
            fetch(asked)
    assert server.kernels() <= before


def test_plain_truc_refuses_another_origin_but_not_many_tabs_or_a_full_storage(dashboard):
    with pytest.raises(InvalidStatus, match="403"):
        SocketTab(dashboard.url(), origin="http://elsewhere.example")
    first = SocketTab(dashboard.url())
    tabs = [first, *(SocketTab(dashboard.url(), first.cookies) for _ in range(10))]
    assert tabs[-1].send("hello", route="", stored={"truc.x": "x" * 5_300_000})["kind"] == "home"
    for tab in tabs:
        tab.close()
