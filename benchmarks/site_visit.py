"""A first visit to the static site beside one to Voilà: `python -m benchmarks.site_visit`.

Each time runs from opening a link, with an empty cache, to a dealt table that takes a move.
The baseline is the dashboard on Voilà's stock front end. `truc`'s own page is timed beside it.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from tests.browser.chromium import chromium
from tests.browser.file_host import file_host
from tests.browser.pages import watched_page
from tests.browser.servers import dashboard_server, stock_dashboard_server, wait_until
from tests.browser.tables import OFFERED, table_in
from truc_widget.hosting.site import build

VISITS = 5
QUERY = "?mode=play&seed=7&opponent=joana"
SLOWEST_RATIO = 2
MOST_MEGABYTES = 15


def visit(browser: Browser, address: str, query: str = QUERY, ready: str = OFFERED) -> float:
    with watched_page(browser, reduced_motion="reduce", service_workers="allow") as page:
        start = time.perf_counter()
        page.goto(address + query, wait_until="commit")
        table_in(page).locator(ready).first.wait_for()
        return time.perf_counter() - start


def main() -> int:
    times: dict[str, list[float]] = {"Stock Voilà": [], "truc": [], "Static site": []}
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        with (
            file_host(folder, compress=True) as host,
            stock_dashboard_server() as stock,
            dashboard_server() as truc,
            chromium() as browser,
        ):
            for _ in range(1 + VISITS):  # The first round warms up the servers.
                for name, server in (("Stock Voilà", stock), ("truc", truc)):
                    times[name].append(visit(browser, server.url()))
                    wait_until(lambda server=server: not server.kernels(), "the kernel to end")
                host.served.clear()
                times["Static site"].append(visit(browser, host.url))
        megabytes = sum(size for _, size in host.served) / 1e6
        plain = sum(Path(folder, name).stat().st_size for name, _ in host.served) / 1e6
    medians = {name: median(taken[1:]) for name, taken in times.items()}
    for name, seconds in medians.items():
        print(f"{name:12} {seconds:5.2f} s")
    ratio = medians["Static site"] / medians["Stock Voilà"]
    print(f"Ratio        {ratio:5.2f} (at most {SLOWEST_RATIO})")
    print(
        f"Download     {megabytes:5.2f} MB (at most {MOST_MEGABYTES}), {plain:.2f} MB with no gzip"
    )
    return int(ratio > SLOWEST_RATIO or megabytes > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
