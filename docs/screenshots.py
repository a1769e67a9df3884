"""Photograph the real dashboard for the README: `python -m docs.screenshots`."""

from pathlib import Path

from playwright.sync_api import Locator, expect

from tests.browser.chromium import chromium
from tests.browser.pages import watched_page
from tests.browser.servers import dashboard_server
from tests.browser.tables import control, press, table_in

IMAGES = Path(__file__).parent / "images"

# With this seed, these moves win the first trick and draw a truc in the second.
SEED, MOVES = 156, ("1o", "10e")
CAFE_SEED = 111  # Biel signals, and three cards are down when your turn comes.


def photograph(table: Locator, name: str) -> None:
    table.page.mouse.move(0, 0)
    table.page.evaluate("document.activeElement.blur()")
    table.screenshot(path=IMAGES / name, animations="disabled")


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
        photograph(table, "table.png")

        page.goto(server.url(mode="play", rules="cafe-4", opponent="quim", seed=CAFE_SEED))
        table = table_in(page)
        press(table, "continue")
        expect(table.locator(".truc-far .truc-seen").first).to_be_visible()
        photograph(table, "cafe.png")


if __name__ == "__main__":
    main()
