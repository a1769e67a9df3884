"""For the tests of the site's service worker."""

from contextlib import contextmanager

from tests.browser.pages import watched_page
from tests.browser.tables import SKIP_BITMAPS

KEPT_BY = "root => navigator.serviceWorker.controller?.scriptURL === root + 'truc-offline.js'"
STORED = """async root => {
    const cache = await caches.open(`truc 1 ${root}`);
    const names = (await cache.keys()).map(({url}) => url.slice(root.length).split("?")[0]);
    return names.filter(name => !name.startsWith(".")).sort();
}"""
NOTE_RENEWAL = "() => { navigator.serviceWorker.oncontrollerchange = () => (window.renewed = 1) }"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
# The pause that leaves the line to the first move.
SKIP_SETTLING = """const usual = window.setTimeout;
window.setTimeout = (call, ms, ...rest) => usual(call, ms === 3000 ? 0 : ms, ...rest);"""


@contextmanager
def keeping_page(browser):
    with watched_page(browser, reduced_motion="reduce", service_workers="allow") as page:
        page.context.add_init_script(f"{{ {SKIP_SETTLING} {SKIP_BITMAPS} }}")
        yield page


def visit(page, root, place=""):
    page.goto(root + place)
    page.wait_for_function(KEPT_BY, arg=root)


def come_back(page):
    """As when a phone returns to an app that was never closed."""
    page.evaluate(COME_BACK)


def renew(page):
    """Come back until a new build takes over, since a try that is failing may be under way."""
    page.wait_for_function(f"({COME_BACK}, window.renewed)", polling=500)
