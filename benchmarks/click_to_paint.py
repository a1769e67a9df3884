"""A move beside a bare ipywidgets button, in one Voilà page: `python -m benchmarks.click_to_paint`.

Each time runs from a click to the end of a frame: the first that shows any change, and the first
that shows Python's reply. `--clicks 30` gives a quick and rough run.
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import nbformat
from playwright.sync_api import Locator, Page

from tests.browser.chromium import chromium
from tests.browser.pages import watched_page
from tests.browser.servers import voila_server
from tests.browser.tables import OFFERED, table_in

CLICKS = 150
WARM_UP = 10
THROTTLES = (1, 4)
# As multiples of the bare button's time.
FIRST_CEILING = 1.0
WHOLE_CEILING = 2.0

NOTEBOOK = """
import ipywidgets, truc_widget as truc
bare = ipywidgets.Button(description="0")
bare.add_class("bare")
bare.on_click(lambda _: setattr(bare, "description", str(int(bare.description) + 1)))
display(bare, truc.play(seed=7, opponent="joana"))
"""

# A table has its reply once it unlocks. The page moves a card in the frame that follows the click.
TIME_CLICK = """button => new Promise(done => {
    const table = button.closest(".truc-table");
    const painted = then => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => then(performance.now() - start);
        channel.port2.postMessage(null);
    };
    let first;
    const watcher = new MutationObserver(() => {
        if (table?.hasAttribute("aria-busy")) return;
        watcher.disconnect();
        requestAnimationFrame(() => painted(whole => done([first ?? whole, whole, card])));
    });
    const text = {childList: true, characterData: true, subtree: true};
    watcher.observe(table ?? button, table ? {attributeFilter: ["aria-busy"]} : text);
    const card = button.matches(".truc-card");
    const start = performance.now();
    button.click();
    if (card) requestAnimationFrame(() => button.isConnected || painted(time => first = time));
})"""


class Click(NamedTuple):
    first: float
    whole: float
    card: bool


def measure(page: Page, count: int) -> tuple[list[Click], list[Click]]:
    """Clicks on the bare button and on the table, in turns."""
    luck = random.Random(0)

    def timed(button: Locator) -> Click:
        page.wait_for_timeout(luck.uniform(50, 67))  # A click falls anywhere within a frame.
        return Click(*button.evaluate(TIME_CLICK))

    bare, ours = [], []
    for _ in range(WARM_UP + count):
        table = table_in(page)
        moves = table.locator(OFFERED).all() or [table.locator('[data-do="new_game"]').first]
        bare.append(timed(page.locator("button.bare")))
        ours.append(timed(luck.choice(moves)))
    return bare[WARM_UP:], ours[WARM_UP:]


def report(bare: list[Click], ours: list[Click]) -> bool:
    """Print the figures, and say whether they are within their limits."""
    baseline, within = median(click.whole for click in bare), True
    for name, times, ceiling in (
        ("Bare button", [click.whole for click in bare], None),
        ("First response, cards", [click.first for click in ours if click.card], FIRST_CEILING),
        ("Whole answer, cards", [click.whole for click in ours if click.card], None),
        ("Whole answer, all moves", [click.whole for click in ours], WHOLE_CEILING),
    ):
        ratio, limit = median(times) / baseline, f" (at most {ceiling})" if ceiling else ""
        print(
            f"  {name:24}{median(times):6.1f} ms, {quantiles(times, n=20)[-1]:6.1f} ms at the"
            f" 95th percentile, ratio {ratio:.2f}{limit}"
        )
        within &= ceiling is None or ratio <= ceiling
    return within


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=CLICKS)
    count, within = parser.parse_args().clicks, True
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "clicks.ipynb"
        cells = [nbformat.v4.new_code_cell(NOTEBOOK)]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
        with (
            voila_server(path) as server,
            chromium() as browser,
            watched_page(browser, reduced_motion="reduce") as page,
        ):
            page.goto(server.url())
            table_in(page)
            devtools = page.context.new_cdp_session(page)
            for rate in THROTTLES:
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
                print("Full speed" if rate == 1 else f"Browser's processor {rate} times slower")
                within &= report(*measure(page, count))
    return int(not within)


if __name__ == "__main__":
    sys.exit(main())
