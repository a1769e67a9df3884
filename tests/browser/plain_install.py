"""Open each way in from an environment that has the package with no extras, and is not active.

Usage: python -m tests.browser.plain_install ENVIRONMENT
"""

import secrets
import sys
from pathlib import Path

from tests.browser.chromium import chromium
from tests.browser.pages import Lab, watched_page
from tests.browser.servers import serve


def check(browser, truc):
    for command in ([truc], [truc, "voila"], [truc, "voila", "play"]):
        with serve([*command, "--no-browser"]) as server, watched_page(browser) as page:
            page.goto(server.url(mode="play"))
            page.wait_for_selector(".truc-table [data-action]")

    command = [truc, "lab", "--no-browser"]
    with serve(command, token=secrets.token_hex(16)) as server, watched_page(browser) as page:
        page.goto(server.url("lab/tree/play.ipynb"))
        Lab(page, server).run()
        page.wait_for_selector(".truc-table [data-action]", state="attached")


if __name__ == "__main__":
    with chromium() as browser:
        check(browser, Path(sys.argv[1]).resolve() / "bin" / "truc")
    print("The plain install opens a table in the dashboard, in Voilà and in JupyterLab.")
