"""A first visit to the dashboard on a slow phone: `python -m benchmarks.first_visit`.

The baseline is the same dashboard on Voilà's stock front end. The static site's is `truc`.
"""

import argparse
import socket
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from math import inf, nan
from pathlib import Path
from statistics import median
from threading import Lock, Thread
from urllib.parse import urlsplit

from playwright.sync_api import Browser
from playwright.sync_api import TimeoutError as NeverShown

from tests.browser.chromium import chromium
from tests.browser.file_host import file_host
from tests.browser.pages import PHONE, watched_page
from tests.browser.servers import (
    Server,
    dashboard_server,
    stock_dashboard_server,
    voila_server,
    wait_until,
)
from truc_widget.hosting.site import build

BYTES_A_SECOND = 5e6 / 8
SLOWDOWN = 4
MOST_MEGABYTES, MOST_RATIO = 2, 0.5
MOST_SITE_RATIO = 1.5
POLL_MS = 20
PACKET = 16_384
READY = ".truc-table .truc-ways [data-tone=main]"
SHOWN_AT = "ready => document.querySelector(ready)?.checkVisibility() && performance.now()"
INSTALLED = {"PYTHONDONTWRITEBYTECODE": ""}  # An installed package has its bytecode.


class Meter:
    """A line to a server, of `speed` bytes a second. It counts all that comes down, sockets too.

    Chromium's own throttle would let a worker's downloads past.
    """

    def __init__(self, listener: socket.socket, url: str, speed: float) -> None:
        far = urlsplit(url)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}{far.path}"
        self.downloaded, self._speed = 0, speed
        self._free_at = 0.0  # When the line will have carried all that it has been given.
        self._lock = Lock()
        Thread(target=self._accept, args=[listener, far.port], daemon=True).start()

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
                if down:
                    self._take_turn(len(data))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def _take_turn(self, size: int) -> None:
        with self._lock:
            now = time.monotonic()
            self.downloaded += size
            self._free_at = arrival = max(self._free_at, now) + size / self._speed
        time.sleep(arrival - now)


@contextmanager
def metered(url: str, speed: float = inf) -> Iterator[Meter]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield Meter(listener, url, speed)


def visit(browser: Browser, url: str, servers: Sequence[Server]) -> tuple[float, float] | None:
    """Seconds and megabytes until the home screen shows, if it does, with an empty cache."""
    cost = None
    phone = {"viewport": PHONE, "is_mobile": True, "has_touch": True}
    with metered(url, BYTES_A_SECOND) as meter, watched_page(browser, **phone) as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(meter.url, wait_until="commit")
        with suppress(NeverShown):  # On a busy machine, the stock front end gives up.
            shown = page.wait_for_function(SHOWN_AT, arg=READY, polling=POLL_MS).json_value()
            cost = shown / 1000, meter.downloaded / 1e6
        page.close(run_before_unload=True)
        wait_until(lambda: not any(each.kernels() for each in servers), "the kernel to end")
    return cost


def compare(
    pages: dict[str, str], servers: Sequence[Server], rounds: int
) -> list[tuple[float, float]]:
    """Each page's median seconds and megabytes, which are also printed."""
    with chromium() as browser:
        visits = [
            [visit(browser, url, servers) for url in pages.values()] for _ in range(1 + rounds)
        ]
    medians = []
    for name, *taken in zip(pages, *visits[1:], strict=True):  # The first round warms them.
        seconds, megabytes = map(median, zip(*[*filter(None, taken)] or [(nan, nan)], strict=True))
        print(f"{name:16} {seconds:5.2f} s {megabytes:5.2f} MB, {taken.count(None)} never shown")
        medians.append((seconds, megabytes))
    return medians


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        with (
            dashboard_server(env=INSTALLED) as truc,
            voila_server(env=INSTALLED) as voila,
            stock_dashboard_server(env=INSTALLED) as stock,
            file_host(folder, compress=True) as host,
        ):
            servers = {"truc": truc, "truc voila": voila, "Stock front end": stock}
            pages = {name: server.url() for name, server in servers.items()}
            pages["Static site"] = host.url
            *ours, theirs, site = compare(pages, list(servers.values()), rounds)
    met = True
    for name, (seconds, megabytes) in zip(servers, ours, strict=False):
        ratio = seconds / theirs[0]
        print(f"{name:16} ratio {ratio:4.2f} (at most {MOST_RATIO}, and {MOST_MEGABYTES} MB)")
        met = met and ratio <= MOST_RATIO and megabytes <= MOST_MEGABYTES
    ratio = site[0] / ours[0][0]
    print(f"{'Static site':16} ratio {ratio:4.2f} to truc (at most {MOST_SITE_RATIO})")
    return int(not (met and ratio <= MOST_SITE_RATIO))


if __name__ == "__main__":
    sys.exit(main())
