"""Checks of other browsers and notebook hosts. `make platforms` installs them; none is skipped."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser import servers
from tests.browser.chromium import chromium
from tests.browser.file_host import file_host
from tests.browser.pages import TIMEOUT_MS, watched_page

expect.set_options(timeout=TIMEOUT_MS)  # A busy machine can take longer than the usual 5 s.


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def page(browser):
    with watched_page(browser, reduced_motion="reduce") as opened:
        yield opened


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([*servers.TRUC, "site", folder], check=True)
    with file_host(folder) as host:
        yield host
