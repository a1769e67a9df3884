"""Pages that are watched for errors and outside requests, and JupyterLab driven as a user would."""

import re
import shutil
import uuid
from contextlib import contextmanager, suppress

import nbformat
from playwright.sync_api import Error

LAPTOP = {"width": 1366, "height": 900}
PHONE = {"width": 360, "height": 740}
TIMEOUT_MS = 60_000
BEYOND_LOOPBACK = re.compile(r"^(http|ws)s?://(?!127\.0\.0\.1[:/])")
# Only these come back, since axe's whole report is slow to carry.
VIOLATIONS = "async (part) => (await axe.run(part, {resultTypes: ['violations']})).violations"
CLOSE_NOTEBOOKS = """async () => {
    if (!window.jupyterapp) return;
    for (const panel of [...jupyterapp.shell.widgets("main")]) if (panel.context) panel.dispose();
    await jupyterapp.serviceManager.sessions.shutdownAll();
}"""


@contextmanager
def watched_page(browser, **options):
    """A page in a new browser context, made with Playwright's `options`.

    `page.errors` lists console errors and uncaught exceptions. A request beyond loopback is
    blocked, listed in `page.outside`, and fails the `with` block at its end. It has no service
    worker unless it asks, since the site's would download and answer behind a test's back.
    """
    context = browser.new_context(**{"viewport": LAPTOP, "service_workers": "block", **options})
    context.set_default_timeout(TIMEOUT_MS)
    page = context.new_page()
    page.errors, page.outside = [], []

    def block(route):
        page.outside.append(route.request.url)
        route.abort()

    def note_socket(socket):
        if BEYOND_LOOPBACK.match(socket.url):
            page.outside.append(socket.url)

    def note_message(message):
        if message.type == "error":
            page.errors.append(f"{message.text} ({message.location['url']})")

    context.route(BEYOND_LOOPBACK, block)
    page.on("websocket", note_socket)
    page.on("console", note_message)
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    try:
        yield page
    finally:
        with suppress(Error):  # The test may have closed it.
            context.unroute(BEYOND_LOOPBACK)  # A watched request does not outlive its page.
            page.goto("about:blank")  # Leaving is what tells Voilà to end the kernel.
        context.close()
    assert not page.outside, f"Requests left the machine: {page.outside}"


def serious_violations(page, selector=".truc-table"):
    """What axe-core rates serious or critical inside `selector`, a line for each element."""
    from axe_playwright_python.sync_playwright import Axe  # Benchmarks run without it.

    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return [
        f"{violation['id']}: {node['html']}: {node['failureSummary']}"
        for violation in page.evaluate(VIOLATIONS, selector)
        if violation["impact"] in {"serious", "critical"}
        for node in violation["nodes"]
    ]


class Lab:
    """One page of a `lab_server()`."""

    def __init__(self, page, server):
        self.page, self.server = page, server
        self.cells = page.locator(".jp-Notebook .jp-Cell")

    def open(self, *cells, run=True, dark=False):
        """Open a new notebook with these code cells and run them. Returns the page."""
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(cell) for cell in cells],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        )
        path = self._new_path()
        nbformat.write(notebook, path)
        return self._show(path, run, dark)

    def open_file(self, notebook, *, run=True, dark=False):
        """Open a copy of a notebook and run it. Returns the page."""
        return self._show(shutil.copy(notebook, self._new_path()), run, dark)

    def run(self):
        """Run every cell of the open notebook."""
        self.wait_for_kernel()
        self.command("notebook:run-all-cells")

    def command(self, name, **arguments):
        """Run a JupyterLab command, such as `notebook:run-all-cells`, to its end."""
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }",
            [name, arguments],
        )

    def theme(self, *, dark):
        name = "JupyterLab Dark" if dark else "JupyterLab Light"
        if self.page.locator("body").get_attribute("data-jp-theme-name") != name:
            self.command("apputils:change-theme", theme=name)
            self.page.wait_for_selector(f'body[data-jp-theme-name="{name}"]', state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def close(self):
        """Close the notebooks unsaved, and end their kernels, which would outlive the page."""
        self.page.evaluate(CLOSE_NOTEBOOKS)

    def visit(self, path):
        """Show a file of the server's folder. JupyterLab is loaded only if it is not there yet."""
        if self.page.evaluate("'jupyterapp' in window"):
            self.command("docmanager:open", path=path)
        else:  # A workspace of its own keeps earlier notebooks out of the page.
            self.page.goto(self.server.url(f"lab/workspaces/{uuid.uuid4().hex}/tree/{path}"))

    def wait_for_kernel(self):
        self.page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.session?.kernel?.connectionStatus === "connected" """
        )
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.info")

    def _new_path(self):
        return self.server.home / f"truc-{uuid.uuid4().hex[:8]}.ipynb"

    def _show(self, path, run, dark):
        self.visit(path.name)
        self.wait_for_kernel()
        self.theme(dark=dark)
        if run:
            self.run()
        return self.page


def join_class(page, name):
    """Answer the door of `truc --lan` with a typed name."""
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_role("button", name="That’s me").click()
