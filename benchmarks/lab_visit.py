"""A first visit to JupyterLite, and to the dashboard: `python -m benchmarks.lab_visit`.

Each time runs from opening a link, with an empty cache, to a table that takes a move.
"""

import tempfile
from pathlib import Path
from statistics import median

from benchmarks.site_visit import QUERY, visit
from tests.browser.chromium import chromium
from tests.browser.file_host import file_host
from truc_widget.hosting.site import build, lite

VISITS = 3
PAGES = {
    "Dashboard": QUERY,
    "JupyterLite": lite.address("play", "en"),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder), lab=True)
        with file_host(folder, compress=True) as host, chromium() as browser:
            for name, address in PAGES.items():
                times = []
                for _ in range(VISITS):
                    host.served.clear()
                    times.append(visit(browser, host.url, address))
                sent = sum(size for _, size in host.served) / 1e6
                plain = sum(Path(folder, file).stat().st_size for file, _ in host.served) / 1e6
                print(f"{name:12} {median(times):5.1f} s, {sent:.1f} MB, {plain:.1f} with no gzip")


if __name__ == "__main__":
    main()
