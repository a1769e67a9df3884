"""Photograph the real dashboard for the README: `python -m docs.screenshots`."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.browser.pages import watched_page
from tests.browser.servers import dashboard_server
from tests.browser.tables import control, press, table_in

IMAGES = Path(__file__).parent / "images"

# With this seed, these moves win the first trick and draw a truc in the second.
SEED, MOVES = 156, ("1o", "10e")


def main() -> None:
    options = {"viewport": {"width": 1180, "height": 720}, "device_scale_factor": 1.5}
    with (
        dashboard_server() as server,
        chromium() as browser,
        watched_page(browser, **options) as page,
    ):
        page.goto(server.url(mode="play", opponent="joana", seed=SEED))
        table = table_in(page)
        press(table, *MOVES)
        expect(control(table, "accept")).to_be_visible()
        page.mouse.move(0, 0)
        page.evaluate("document.activeElement.blur()")
        table.screenshot(path=IMAGES / "table.png", animations="disabled")


if __name__ == "__main__":
    main()
