"""A table in JupyterLab when the machine is slow, the kernel goes or a bot hangs."""

from playwright.sync_api import expect

from tests.browser.tables import SETUP, control, press, table_in

KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
# As on a machine so busy that anywidget's time limit is up before any module has loaded.
NO_TIME = """() => {
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = ms => timeout(ms === 2000 ? 0 : ms);
}"""
HANGING = """import pathlib, time
def slow(view):
    if not (mark := pathlib.Path("hung")).exists():
        mark.touch()
        while True:
            time.sleep(0.01)
    return view.cards[0]"""


def test_tables_start_on_a_processor_ten_times_slower(new_lab):
    first = "table = truc.play(game, opponent=obliging)\ndisplay(table)\ntable.apply('3o')"
    page = new_lab.open(SETUP, first, "truc.learn('deck')", run=False)
    page.emulate_media(reduced_motion="reduce")
    page.evaluate(NO_TIME)
    throttle = page.context.new_cdp_session(page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 10})
    new_lab.run()
    table = table_in(page)
    expect(page.locator(".truc-table")).to_have_count(2)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    expect(control(table, "3o")).to_have_count(0)
    press(table, "7c")
    expect(control(table, "7c")).to_have_count(0)


def test_a_hanging_bot_is_interrupted_and_a_restart_is_explained(lab):
    page = lab.open(f"{SETUP}\n{HANGING}\ntruc.play(game, opponent=slow)")
    table = table_in(page)
    control(table, "3o").click()
    expect(table.get_by_role("alert")).to_contain_text("stop button")
    page.evaluate(f"{KERNEL}.interrupt()")
    expect(control(table, "continue")).to_have_text("Try again")
    press(table, "continue")
    expect(table.locator(".truc-tricks .truc-card")).to_have_count(2)

    page.evaluate(f"{KERNEL}.restart()")
    control(table, "7c").click(force=True)
    expect(table.get_by_role("alert")).to_contain_text("restarted")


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
