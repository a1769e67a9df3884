"""A hand in Firefox and in WebKit, on the dashboard and on the static site."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.servers import PATIENCE
from tests.browser.tables import OFFERED
from tests.platforms import drivers
from tests.platforms.pictures import assert_drawn

PLAY = "?mode=play&seed=7&opponent=joana"  # You are mà, with 12e 1o 5c.
READY = '.truc-table:not([aria-busy="true"])'
NEXT_HAND = '[data-do="next_hand"]'
# On a page at rest, WebKit's driver sometimes waits for ever to take a picture.
KEEP_PAINTING = """const dot = document.body.appendChild(document.createElement("i"));
dot.style.cssText = "position: fixed; top: 0; left: 0; width: 2px; height: 2px; z-index: 99";
setInterval(() => dot.style.background = dot.style.background === "red" ? "blue" : "red", 200);"""


@pytest.fixture(scope="module", params=["firefox", "oldest_firefox", "webkit"])
def driver(request):
    with getattr(drivers, request.param)() as started:
        yield started


def shown(driver, selector):
    wait = WebDriverWait(driver, PATIENCE, poll_frequency=0.1)
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector)


def offered(driver, selector):
    return shown(driver, f"{READY} :is({selector})")


@pytest.mark.parametrize("host", ["dashboard", "site"])
def test_a_hand_with_a_hint(driver, host, dashboard, site, tmp_path):
    driver.get({"dashboard": dashboard.url(), "site": site.url}[host] + PLAY)
    offered(driver, '[data-do="hint"]').click()
    driver.execute_script(KEEP_PAINTING)
    # It fades in, and has no text for Selenium until then.
    assert WebDriverWait(driver, PATIENCE).until(lambda _: offered(driver, ".truc-advice").text)
    assert_drawn(offered(driver, '[data-action="12e"]').screenshot_as_png)

    offered(driver, '[data-action="12e"]').click()
    for _ in range(10):
        control = offered(driver, f"{OFFERED}, {NEXT_HAND}")
        if control.get_attribute("data-do") == "next_hand":
            break
        control.click()
    driver.save_screenshot(tmp_path / "hand.png")
    points = driver.find_elements(By.CSS_SELECTOR, ".truc-points")
    assert sum(int(side.text) for side in points) > 0
    assert not driver.find_elements(By.CSS_SELECTOR, ".truc-problem")


@pytest.mark.parametrize("host", ["dashboard", "site"])
def test_a_browser_that_is_too_old_is_told_so(host, dashboard, site, tmp_path):
    with drivers.too_old_firefox() as old:
        old.get({"dashboard": dashboard.url(), "site": site.url}[host])
        words = shown(old, "#truc-loading").text
        old.save_screenshot(tmp_path / "too-old.png")
    assert "too old" in words and "Shuffling" not in words
