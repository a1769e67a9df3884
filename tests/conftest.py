"""Settings for every test: seeded properties, and no silent skips in CI."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

TESTS = Path(__file__).parent
BROWSER_TESTS = TESTS / "browser"
ABSENT = TESTS / "absent"
SLOW = {"test_cli.py", "test_review.py", "test_site.py", "test_solver.py"}

os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ABSENT), os.getenv("PYTHONPATH")]))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def dashboard():
    """The `truc` command: `page.goto(dashboard.url(mode="play", seed=7))`."""
    from tests.browser.servers import dashboard_server  # Most tests need no Jupyter.

    with dashboard_server() as server:
        yield server


def pytest_itemcollected(item):
    if BROWSER_TESTS in item.path.parents:
        item.add_marker(pytest.mark.browser)


def pytest_collection_modifyitems(items):
    """The quick files come last, so that both workers end together."""
    items.sort(key=lambda item: item.path.parent == TESTS and item.path.name not in SLOW)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") and item.get_closest_marker("browser"):
        report.outcome = "failed"
        report.longrepr = f"A browser test may not be skipped in CI: {report.longrepr}"
    return report
