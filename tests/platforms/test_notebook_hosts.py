"""A hand in the notebook hosts that the project does not install itself."""

import secrets
import subprocess
from contextlib import contextmanager

import nbformat
from playwright.sync_api import expect

from tests.browser.servers import serve, voila_server
from tests.browser.tables import OFFERED, press, send, settled, table_in
from tests.platforms.installed import PLATFORMS, program
from tests.platforms.pictures import assert_drawn

CELL = "import truc_widget as truc\ntruc.play(seed=7, opponent='joana')"  # You hold 12e 1o 5c.
MARIMO = """import marimo
app = marimo.App()

@app.cell
def _():
    import truc_widget as truc
    truc.play(seed=7, opponent="joana")
    return
"""
LATE_TIMERS = """{
    const usual = setTimeout;
    const whenRestored = (call) => window.jupyterapp?.widgetManager.restoredStatus
        ? call() : usual(whenRestored, 50, call);
    window.setTimeout = (call, ms, ...rest) =>
        ms === 100 ? usual(whenRestored, 2100, call) : usual(call, ms, ...rest);
}"""
JUPYTER = ("--no-browser", "--allow-root", "--ip=127.0.0.1")


@contextmanager
def notebook(environment, home, *flags):
    """That environment's `jupyter notebook`. Gives the address of a notebook that holds `CELL`."""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    cells = [nbformat.v4.new_code_cell(CELL)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), home / "hand.ipynb")
    command = [program(environment, "jupyter-notebook"), *JUPYTER, *flags]
    with serve(command, home=home, token=secrets.token_hex(16)) as server:
        yield server.url("notebooks/hand.ipynb")


def play_a_hand(page, folder):
    table = table_in(page)
    card = table.locator('[data-action="12e"]')
    assert_drawn(card.screenshot())
    press(table, "12e")
    expect(card).to_have_count(0)
    page.screenshot(path=folder / "hand.png")
    for _ in range(10):
        if settled(table).locator('[data-do="next_hand"]').count():
            break
        table.locator(OFFERED).first.press("Enter")
    assert sum(map(int, table.locator(".truc-points").all_inner_texts())) > 0


def test_notebook_7(page, tmp_path):
    with notebook("hosts", tmp_path, "--expose-app-in-browser") as address:
        page.goto(address)
        page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.session?.kernel?.status === "idle" """
        )
        page.locator(".jp-Cell .cm-content").press("Control+Enter")
        play_a_hand(page, tmp_path)


def test_voila_shows_its_tables_on_a_device_whose_timers_fire_late(page):
    page.add_init_script(LATE_TIMERS)
    with voila_server("play") as server:
        page.goto(server.url())
        expect(page.locator(".truc-table:visible")).to_have_count(3, timeout=60_000)


def test_a_kept_game_leaves_the_table_when_another_screen_changes_the_learner(page, tmp_path):
    sources = ["import truc_widget as truc\ntruc.play(seed=2, keep='mine')", "truc.learn()"]
    path = tmp_path / "two.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)]), path)
    with voila_server(path) as server:
        page.goto(server.url())
        table, course = table_in(page), table_in(page, 1)
        table.locator(f".truc-card{OFFERED}").first.click()
        held = settled(table).locator(".truc-hand .truc-card[data-action]")
        for name, cards in (("Anna", 2), ("Biel", 3), ("Anna", 2)):
            send(course, "new_learner", name)
            expect(held).to_have_count(cards)


def test_marimo(page, tmp_path):
    (tmp_path / "hand.py").write_text(MARIMO, encoding="utf-8")
    command = [program("hosts", "marimo"), "run", "hand.py", "--headless", "--host=127.0.0.1"]
    command.append("--base-url=/hand")  # `serve` waits for an address that has a path.
    with serve(command, home=tmp_path, env={"MARIMO_SERVER_SKIP_UPDATE_CHECK": "1"}) as server:
        page.goto(server.url("hand/"))
        play_a_hand(page, tmp_path)


def test_installing_beside_colabs_versions_changes_none():
    before = (PLATFORMS / "colab" / "before.txt").read_text(encoding="utf-8").splitlines()
    after = subprocess.check_output([program("colab", "pip"), "freeze"], text=True).splitlines()
    assert "ipywidgets==7.7.1" in before
    assert set(before) - set(after) == set()


def test_colabs_versions_give_a_working_table(page, tmp_path):
    """Colab's own front end is not public. Notebook 6 is the one that comes with those versions."""
    with notebook("colab", tmp_path) as address:
        page.goto(address)
        page.wait_for_function("() => window.Jupyter?.notebook?.kernel?.info_reply.status === 'ok'")
        page.wait_for_function("() => Jupyter.WidgetManager?._managers.length")
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        play_a_hand(page, tmp_path)
