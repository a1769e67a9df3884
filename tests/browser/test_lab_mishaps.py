"""A table in JupyterLab when the machine is slow, the kernel goes or a bot hangs."""

import nbformat
import pytest
from ipywidgets.embed import dependency_state
from playwright.sync_api import expect

import truc_widget as truc
from tests.browser.tables import SETUP, control, expect_dead, press, table_in

KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
# As on a machine so busy that anywidget's time limit is up before any module has loaded.
NO_TIME = """() => {
    const usual = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = ms => usual(ms === 2000 ? 0 : ms);
    AbortSignal.timeout.usual = usual;
}"""
# A table counts its patience in ticks of a second.
QUICK_TICKS = """() => {
    const usual = window.setInterval;
    window.setInterval = (call, ms) => usual(call, ms === 1000 ? 100 : ms);
    window.setInterval.usual = usual;
}"""
HANGING = """import pathlib, time
def slow(view):
    if not (mark := pathlib.Path("hung")).exists():
        mark.touch()
        while True:
            time.sleep(0.01)
    return view.cards[0]"""


@pytest.mark.mishap
def test_tables_start_on_a_processor_ten_times_slower(lab):
    lab.page.goto("about:blank")  # No module may be loaded yet. As the first test, it is free.
    first = "table = truc.play(game, opponent=obliging)\ndisplay(table)\ntable.apply('3o')"
    page = lab.open(SETUP, first, "truc.learn('deck')", run=False)
    page.evaluate(NO_TIME)
    throttle = page.context.new_cdp_session(page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 10})
    lab.run()
    table = table_in(page)
    expect(page.locator(".truc-table")).to_have_count(2)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.evaluate("() => { AbortSignal.timeout = AbortSignal.timeout.usual; }")
    expect(control(table, "3o")).to_have_count(0)
    press(table, "7c")
    expect(control(table, "7c")).to_have_count(0)


@pytest.mark.mishap
def test_a_hanging_bot_is_not_dead_and_can_be_interrupted(lab):
    page = lab.open(f"{SETUP}\n{HANGING}\ntruc.play(game, opponent=slow)", run=False)
    page.evaluate(QUICK_TICKS)
    lab.run()
    table = table_in(page)
    page.evaluate("() => { window.setInterval = window.setInterval.usual; }")
    control(table, "3o").click()
    expect(table.get_by_role("alert")).to_contain_text("stop button")
    assert table.get_attribute("data-dead") is None
    page.evaluate(f"{KERNEL}.interrupt()")
    expect(control(table, "continue")).to_have_text("Try again")
    press(table, "continue")
    expect(table.locator(".truc-tricks .truc-card")).to_have_count(2)


@pytest.mark.parametrize(
    "ending",
    [
        f"{KERNEL}.restart()",
        "jupyterapp.shell.currentWidget.sessionContext.shutdown()",
        f"void {KERNEL}.requestExecute({{code: 'import os; os._exit(1)'}})",
    ],
    ids=["restarted", "shut down", "died"],
)
@pytest.mark.mishap
def test_a_table_whose_kernel_has_gone_says_so_unasked_and_in_sight(lab, ending):
    page = lab.open(f"{SETUP}\ntruc.play(game, opponent=obliging)", "\n" * 60)
    table = table_in(page)
    control(table, "3o").evaluate("card => card.scrollIntoView({block: 'start'})")
    page.evaluate(ending)
    if "_exit" in ending:
        page.locator(".jp-Dialog-button").click()  # JupyterLab's own word on it.
    expect_dead(table, "Python was restarted or stopped")


def test_a_table_from_saved_widget_state_is_only_a_picture(lab, tmp_path):
    widget = truc.play(seed=7, opponent="joana")
    shown = nbformat.v4.new_output("display_data", widget._repr_mimebundle_()[0])
    models = dependency_state(widget, drop_defaults=False)
    state = {"version_major": 2, "version_minor": 0, "state": models}
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell("truc.play()", outputs=[shown])],
        metadata={
            "kernelspec": {"name": "python3", "display_name": "Python 3"},
            "widgets": {"application/vnd.jupyter.widget-state+json": state},
        },
    )
    nbformat.write(notebook, tmp_path / "saved.ipynb")
    page = lab.open_file(tmp_path / "saved.ipynb", run=False)
    page.evaluate("void jupyterapp.commands.execute('notebook:trust')")
    page.locator(".jp-Dialog-button.jp-mod-accept").click()
    expect_dead(page.locator(".truc-table"), "only a picture")


@pytest.mark.mishap
def test_a_table_plays_and_learns_of_a_restart_without_anywidgets_inner_model(lab):
    hidden = "table = truc.play(game, opponent=obliging)\ntable._comm_name = 'none'\ntable"
    page = lab.open(SETUP, hidden)
    table = table_in(page)
    press(table, "3o")
    page.evaluate(f"{KERNEL}.restart()")
    control(table, "7c").click(force=True)
    expect_dead(table, "Python was restarted or stopped")


def test_the_notebooks_chords_reach_it_and_escape_leaves(lab):
    page = lab.open(SETUP, "table = truc.play(game, opponent=obliging)", "table", "1 + 1")
    table = table_in(page)
    page.evaluate(
        "window.ran = [], jupyterapp.commands.commandExecuted.connect((_, {id}) => ran.push(id))"
    )
    table.locator(".truc-tricks").click()
    page.keyboard.press("1")
    expect(control(table, "3o")).to_have_count(0)

    table.locator('[data-value="rules"]').press("Enter")
    expect(table.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(table.get_by_role("dialog")).to_have_count(0)
    expect(table.locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(lab.cells.nth(2)).to_be_focused()

    control(table, "7c").press("Control+s")
    page.wait_for_function("ran.includes('docmanager:save')")
    control(table, "7c").press("Shift+Enter")
    page.wait_for_function("ran.includes('notebook:run-cell-and-select-next')")
    expect(control(table_in(page), "7c")).to_be_visible()
