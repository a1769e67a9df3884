"""A first visit to the book beside one to the static dashboard: `python -m benchmarks.book_visit`.

Each time runs from opening a link, with an empty cache, to a screen that takes a move or an answer.
A chapter's weight is all that a reader with no script is sent, once every picture has loaded.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from benchmarks.site_visit import visit
from tests.browser.chromium import chromium
from tests.browser.file_host import file_host
from tests.browser.pages import PHONE, watched_page
from truc_widget.hosting.site import build

CHAPTER = "book/ca/01-cards-and-tricks.html"
SLOWEST_RATIO = 1.2
MOST_KILOBYTES = 300


def kilobytes(browser: Browser, host: Any, chapter: str) -> float:
    """Without scripts, a browser loads lazy pictures too."""
    host.served.clear()
    with watched_page(browser, viewport=PHONE, java_script_enabled=False) as page:
        page.goto(host.url + chapter, wait_until="networkidle")
    return sum(size for _, size in host.served) / 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    dashboard, book = [], []
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        pages = sorted(Path(folder).glob(f"{Path(CHAPTER).parent}/*.html"))
        chapters = [page.relative_to(folder).as_posix() for page in pages]
        with file_host(folder, compress=True) as host, chromium() as browser:
            weights = {chapter: kilobytes(browser, host, chapter) for chapter in chapters}
            for _ in range(1 + rounds):  # The first round warms up the browser.
                dashboard.append(visit(browser, host.url))
                book.append(visit(browser, host.url, CHAPTER))
    for chapter, weight in weights.items():
        print(f"{chapter:45} {weight:4.0f} kB")
    heaviest, first_move, first_answer = (
        max(weights.values()),
        median(dashboard[1:]),
        median(book[1:]),
    )
    ratio = first_answer / first_move
    print(f"Heaviest page          {heaviest:5.0f} kB (at most {MOST_KILOBYTES})")
    print(f"Dashboard's first move {first_move:5.2f} s")
    print(f"Book's first answer    {first_answer:5.2f} s")
    print(f"Ratio                  {ratio:5.2f} (at most {SLOWEST_RATIO})")
    return int(ratio > SLOWEST_RATIO or heaviest > MOST_KILOBYTES)


if __name__ == "__main__":
    sys.exit(main())
