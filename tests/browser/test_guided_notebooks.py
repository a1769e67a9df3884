"""The guided notebooks in JupyterLab, on a first visit and on coming back."""

import shutil

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect

from tests.browser.pages import Lab
from tests.browser.servers import wait_until
from truc_widget.hosting.address import NOTEBOOK_PATH
from truc_widget.hosting.guided import CHECKOUT
from truc_widget.hosting.lab.notebooks import WIDGET_VIEW

FIRST = "01-cards-and-tricks.ipynb"
TITLE = "1. The cards and the tricks"
PANEL = "jupyterapp.shell.currentWidget"
WATCH_FOR_ERROR = """{
    let due = false;
    const look = () => {
        due = false;
        if (document.body?.textContent.includes("model not found")) sessionStorage.sawError = "yes";
    };
    const lookOnce = () => { due ||= requestAnimationFrame(look); };
    new MutationObserver(lookOnce).observe(document, { childList: true, subtree: true });
}"""


@pytest.fixture
def folder(lab_server):
    """A user's copies of the first notebook and of the module beside it."""
    folder = lab_server.home / "notebooks"
    (folder / "my-site").mkdir(parents=True)
    for name in (FIRST, "pictures.py"):
        shutil.copy(CHECKOUT / name, folder)
    yield folder
    shutil.rmtree(folder)


def visit(lab):
    lab.visit(f"notebooks/{FIRST}")


def counts(page):
    """Each code cell's execution count, which tells whether it has run again."""
    return page.evaluate(f"[...{PANEL}.model.cells].map((c) => c.executionCount).filter(Boolean)")


def expect_alive_at_the_top(page):
    expect(page.locator(".truc-table").first).to_be_attached(timeout=60_000)
    page.wait_for_function(
        f"{PANEL}.content.widgets.filter((c) => c.node.querySelector('.truc-table')).length === 4"
    )
    expect(page.get_by_role("heading", name=TITLE)).to_be_in_viewport()
    expect(page.get_by_role("button", name="Start the exercises")).to_have_count(0)


def test_a_learner_finds_the_exercises_alive_today_and_tomorrow(new_lab, folder):
    lab, page = new_lab, new_lab.page
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script(WATCH_FOR_ERROR)
    visit(lab)
    expect_alive_at_the_top(page)
    page.wait_for_function(f"!{PANEL}.model.dirty")

    page.reload()  # Unsaved, with the kernel still there: the same exercises, not new ones.
    expect_alive_at_the_top(page)
    lab.command("runmenu:run-all")
    page.wait_for_function(f"{PANEL}.model.cells.get(16).executionCount > 8")
    assert counts(page) == list(range(9, 17))
    expect_alive_at_the_top(page)

    reading = page.locator(".jp-Notebook .jp-Cell").nth(9)  # Below three tables, soon emptied.
    reading.evaluate("cell => cell.scrollIntoView()")
    place = reading.bounding_box()["y"]
    lab.command("runmenu:run-all")
    page.wait_for_function(f"{PANEL}.model.cells.get(16).executionCount > 16")
    expect(page.locator(".truc-table .truc-screen")).to_have_count(4)
    assert reading.bounding_box()["y"] == pytest.approx(place, abs=3)

    lab.command("docmanager:save")
    assert WIDGET_VIEW in (folder / FIRST).read_text(encoding="utf-8")
    page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    expect(page.get_by_role("button", name="Start the exercises")).to_be_visible()
    page.reload()
    expect_alive_at_the_top(page)
    assert page.evaluate("sessionStorage.sawError") is None

    lab.command("kernelmenu:shutdown")
    page.get_by_role("button", name="Start the exercises").click()
    expect(page.locator(".truc-table:not([data-dead])")).to_have_count(4)


def test_code_that_is_not_ours_waits_for_a_press(new_page, lab_server, folder):
    mark = "open('ran', 'w').close()"
    lab = Lab(new_page(locale="es-ES", reduced_motion="reduce"), lab_server)
    start = lab.page.get_by_role("button", name="Iniciar los ejercicios")

    # First in a module beside our own notebook, then in the notebook beside our own module.
    with (folder / "pictures.py").open("a", encoding="utf-8") as module:
        module.write(mark)
    visit(lab)
    expect(start).to_be_in_viewport(timeout=60_000)
    lab.wait_for_kernel()
    assert not (folder / "ran").exists()
    lab.close()
    expect(start).to_have_count(0)

    shutil.copy(CHECKOUT / "pictures.py", folder)
    notebook = nbformat.read(folder / FIRST, as_version=4)
    exercise = next(cell for cell in notebook.cells if "truc.learn" in cell.source)
    exercise.outputs[0].data[WIDGET_VIEW] = {"model_id": "gone", "version_major": 2}
    exercise.source = f"{mark}\n{exercise.source}"
    nbformat.write(notebook, folder / FIRST)
    notary = NotebookNotary(data_dir=str(lab_server.home / ".local/share/jupyter"))
    notary.sign(nbformat.read(folder / FIRST, as_version=4))  # As saving it would.
    notary.store.close()
    saved = (folder / FIRST).read_bytes()

    visit(lab)
    expect(start).to_be_in_viewport(timeout=60_000)
    expect(lab.page.locator(".jupyter-widgets")).to_contain_text("This is only a picture")
    assert not (folder / "ran").exists()
    assert (folder / FIRST).read_bytes() == saved

    lab.page.evaluate(f"{PANEL}.content.activeCellIndex = 8")
    lab.command("notebook:run-cell")  # Alone, it fails for want of an import.
    expect(lab.page.locator(".jp-Notebook")).to_contain_text("NameError")
    start.click()
    wait_until((folder / "ran").exists, "the press to run the notebook")
    expect(start).to_have_count(0)
    lab.close()


def test_on_binder_the_first_notebook_is_alive_in_the_readers_language(new_page, binder):
    page = new_page(locale="ca-ES", reduced_motion="reduce")
    page.goto(binder.url(NOTEBOOK_PATH))
    expect(page.locator(".truc-table").first).to_be_attached(timeout=60_000)
    expect(page.get_by_role("heading", name="1. Les cartes i les bases")).to_be_in_viewport()
    page.get_by_role("link", name="English").click()
    expect(page.get_by_role("heading", name=TITLE)).to_be_in_viewport()
    page.goto("about:blank")
    for session in page.request.get(binder.url("api/sessions")).json():  # It outlives the page.
        page.request.delete(binder.url(f"api/sessions/{session['id']}"))
