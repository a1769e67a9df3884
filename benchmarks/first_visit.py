"""A first visit to the dashboard on a slow phone: `python -m benchmarks.first_visit`.

The baseline is the same dashboard on Voilà's stock front end.
"""

import argparse
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import nan
from statistics import median
from threading import Lock, Thread

from playwright.sync_api import Browser
from playwright.sync_api import TimeoutError as NeverShown

from tests.browser.chromium import chromium
from tests.browser.pages import PHONE, watched_page
from tests.browser.servers import (
    Server,
    dashboard_server,
    stock_dashboard_server,
    voila_server,
    wait_until,
)

BYTES_A_SECOND = 5e6 / 8
NETWORK = {
    "offline": False,
    "latency": 0,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
SLOWDOWN = 4
MOST_MEGABYTES, MOST_RATIO = 2, 0.5
POLL_MS = 20
PACKET = 65_536
READY = ".truc-table [data-value*=joana]"
SHOWN_AT = "ready => document.querySelector(ready)?.checkVisibility() && performance.now()"
INSTALLED = {"PYTHONDONTWRITEBYTECODE": ""}  # An installed package has its bytecode.


class Meter:
    """A relay to a server. It counts all that comes down the wire, websockets too."""

    def __init__(self, listener: socket.socket, server: Server) -> None:
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self.downloaded = 0
        self._lock = Lock()
        Thread(target=self._accept, args=[listener, server.port], daemon=True).start()

    def _accept(self, listener: socket.socket, port: int) -> None:
        with suppress(OSError):
            while True:
                near, _ = listener.accept()
                far = socket.create_connection(("127.0.0.1", port))
                for ends in ((near, far, False), (far, near, True)):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket, down: bool) -> None:
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(PACKET):
                with self._lock:
                    self.downloaded += len(data) if down else 0
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


@contextmanager
def metered(server: Server) -> Iterator[Meter]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield Meter(listener, server)


def visit(browser: Browser, server: Server) -> tuple[float, float] | None:
    """Seconds and megabytes until the home screen shows, if it does, with an empty cache."""
    cost = None
    phone = {"viewport": PHONE, "is_mobile": True, "has_touch": True}
    with metered(server) as meter, watched_page(browser, **phone) as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", NETWORK)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(meter.url, wait_until="commit")
        with suppress(NeverShown):  # On a busy machine, the stock front end gives up.
            shown = page.wait_for_function(SHOWN_AT, arg=READY, polling=POLL_MS).json_value()
            cost = shown / 1000, meter.downloaded / 1e6
        page.close(run_before_unload=True)
        wait_until(lambda: not server.kernels(), "the kernel to end")
    return cost


def compare(servers: dict[str, Server], rounds: int) -> list[tuple[float, float]]:
    """Each server's median seconds and megabytes, which are also printed."""
    with chromium() as browser:
        visits = [[visit(browser, s) for s in servers.values()] for _ in range(1 + rounds)]
    medians = []
    for name, *taken in zip(servers, *visits[1:], strict=True):  # The first round warms them.
        seconds, megabytes = map(median, zip(*[*filter(None, taken)] or [(nan, nan)], strict=True))
        print(f"{name:16} {seconds:5.2f} s {megabytes:5.2f} MB, {taken.count(None)} never shown")
        medians.append((seconds, megabytes))
    return medians


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with (
        dashboard_server(env=INSTALLED) as truc,
        voila_server(env=INSTALLED) as voila,
        stock_dashboard_server(env=INSTALLED) as stock,
    ):
        servers = {"truc": truc, "truc voila": voila, "Stock front end": stock}
        *ours, theirs = compare(servers, rounds)
    met = True
    for name, (seconds, megabytes) in zip(servers, ours, strict=False):
        ratio = seconds / theirs[0]
        print(f"{name:16} ratio {ratio:4.2f} (at most {MOST_RATIO}, and {MOST_MEGABYTES} MB)")
        met = met and ratio <= MOST_RATIO and megabytes <= MOST_MEGABYTES
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
