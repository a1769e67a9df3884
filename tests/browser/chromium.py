"""Find and start Chromium. `python -m tests.browser.chromium` installs one if there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

SHELL = "chromium-headless-shell"  # The same engine, with no window to build for each page.
NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
SYSTEM_PACKAGES = {
    "apt-get": [["update", "-qq"], ["install", "-qq", "-y", "--no-install-recommends", SHELL]],
    "dnf": [["install", "-y", "chromium"]],
    "apk": [["add", "chromium"]],
}


class NoChromium(RuntimeError):
    def __init__(self):
        super().__init__("No Chromium was found. Install Chromium or Chrome and put it on PATH.")


def find(playwright):
    """The browser on PATH, else Playwright's own, else None."""
    paths = [*map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


@contextmanager
def chromium():
    """A headless Playwright `Browser`."""
    with sync_playwright() as playwright:
        path = find(playwright)
        if path is None:
            raise NoChromium
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def starts():
    """Whether a browser runs: Playwright's can be present and still lack system libraries."""
    try:
        with chromium():
            return True
    except Exception as error:
        print(error, flush=True)
        return False


def install_playwrights():
    print("Fetching Playwright's Chromium.", flush=True)
    subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])


def install_system_package():
    """Only where that needs no password: as root, or with a sudo that does not ask."""
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    manager = next(filter(shutil.which, SYSTEM_PACKAGES), None)
    if manager and (root or shutil.which("sudo")):
        print(f"Installing Chromium with {manager}.", flush=True)
        for arguments in SYSTEM_PACKAGES[manager]:
            subprocess.run([*([] if root else ["sudo", "-n"]), manager, *arguments])


def main():
    installers = [install_playwrights, install_system_package]
    if os.environ.get("CI"):  # A build machine may reach a package mirror and nothing else.
        installers.reverse()
    for install in installers:
        if starts():
            return 0
        install()
    return 0 if starts() else 1


if __name__ == "__main__":
    sys.exit(main())
