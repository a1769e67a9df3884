"""Fixtures for browser tests. Servers, the browser and JupyterLab's page last for the run."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser import pages, servers
from tests.browser.chromium import NoChromium, chromium
from tests.browser.tables import SKIP_BITMAPS, SKIP_PAUSES

expect.set_options(timeout=pages.TIMEOUT_MS / 2)


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            started = stack.enter_context(chromium())
        except NoChromium as error:
            pytest.skip(str(error))
        yield started


@pytest.fixture
def new_page(browser):
    """Makes watched pages with Playwright's options: `new_page(viewport=PHONE, has_touch=True)`.

    They skip the pauses against a double press, and the making of bitmaps. `lab` does neither.
    """
    with ExitStack() as stack:

        def new_page(**options):
            page = stack.enter_context(pages.watched_page(browser, **options))
            page.add_init_script(f"({SKIP_PAUSES})(); {SKIP_BITMAPS}")
            return page

        yield new_page


@pytest.fixture
def page(new_page):
    """A page that lists its errors in `.errors`, and fails the test on an outside request."""
    return new_page()


@pytest.fixture(scope="session")
def binder():
    """Voilà's server extension under a prefix: `binder.url(address.DASHBOARD_PATH, mode=...)`."""
    with servers.binder_server() as server:
        yield server


@pytest.fixture(scope="session")
def lab_server():
    with servers.lab_server() as server:
        yield server


@pytest.fixture(scope="session")
def shared_lab(browser, lab_server):
    with pages.watched_page(browser, reduced_motion="reduce") as page:
        yield pages.Lab(page, lab_server)


@pytest.fixture
def lab(shared_lab):
    """A new notebook and kernel in a page that tests share: `lab.open("1 + 1", dark=True)`."""
    yield shared_lab
    page = shared_lab.page
    shared_lab.close()
    page.evaluate("window.jupyterapp && localStorage.clear()")
    page.errors.clear()
    outside, page.outside = page.outside, []
    assert not outside, f"Requests left the machine: {outside}"


@pytest.fixture
def new_lab(page, lab_server):
    """JupyterLab in `page`, for a test that needs a first visit or tampers with the page."""
    driver = pages.Lab(page, lab_server)
    yield driver
    driver.close()


@pytest.fixture
def axe():
    """`assert axe(page) == []` checks the table; a selector checks something else."""
    return pages.serious_violations
