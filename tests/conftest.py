"""Settings for every test: seeded properties, and no silent skips in CI."""

import errno
import gc
import os
import sqlite3
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from tests.browser import servers
from truc_widget import CATALAN, language
from truc_widget.hosting.process import keep_numpy_to_one_thread
from truc_widget.match import private_file
from truc_widget.screens.saved import gradebook

TESTS = Path(__file__).parent
BROWSER_TESTS = TESTS / "browser"
SLOW = {"test_cli.py", "test_review.py", "test_site.py", "test_solver.py", "test_voila.py"}
# Each worker would start these servers for itself, so the tests that need one share a worker.
COSTLY = {"lab_server": "lab", "voila": "voila", "binder": "voila"}

keep_numpy_to_one_thread()
gradebook._PATIENCE = float("inf")  # Or what a page shows would depend on the machine's speed.
private_file.SYNCHRONOUS = "OFF"  # Waiting for the disk is much of what a class's tests take.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def dashboard():
    """Plain `truc`, with no kernels: `page.goto(dashboard.url(mode="play", seed=7))`."""
    with servers.dashboard_server() as server:
        yield server


@pytest.fixture(scope="session")
def voila():
    """The dashboard under `truc voila`, where each page costs a kernel."""
    with servers.voila_server() as server:
        yield server


@pytest.fixture(autouse=True)
def default_language():
    """A notebook's code sets a language for the whole process."""
    yield
    language(None)


def pytest_itemcollected(item):
    if BROWSER_TESTS in item.path.parents:
        item.add_marker(pytest.mark.browser)


def costly_server(item):
    """The one that a test needs, as a fixture or named in a parameter, or None."""
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    needed = [*getattr(item, "fixturenames", ()), *(p for p in parameters if isinstance(p, str))]
    return next((server for name, server in COSTLY.items() if name in needed), None)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A worker takes a server's tests or a file's. Quick files come last, so both end together."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(costly_server(item) or item.path.stem))
    items.sort(key=lambda item: item.path.parent == TESTS and item.path.name not in SLOW)


def pytest_collection_finish():
    """Memory for time: unpack each table once, and spare the collector the modules and tests."""
    from truc_widget.strategy import spot, table  # Only now, since they load numpy.

    spot.remember_more()
    table.load_table.resize(CATALAN.target**2)
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") and item.get_closest_marker("browser"):
        report.outcome = "failed"
        report.longrepr = f"A browser test may not be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
def disk(monkeypatch):
    """No write to a server's files succeeds while it is `full`."""
    disk = SimpleNamespace(full=False)

    class Connection(sqlite3.Connection):
        def execute(self, statement, *values):
            if disk.full and statement.startswith("COMMIT"):
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Connection))
    yield disk
    disk.full = False
