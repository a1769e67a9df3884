"""Playing in JupyterLab."""

import random
import sys

from playwright.sync_api import expect

from tests.browser.tables import SETUP, control, play_out, press, settled, table_in, without_pauses
from truc_widget.teaching.course.lesson_file import built_in_stages

NOTEBOOK = """() => {
    const notebook = jupyterapp.shell.currentWidget.content;
    const cells = notebook.widgets.map(({model}) => [model.type, model.sharedModel.getSource()]);
    return [cells, notebook.activeCellIndex];
}"""


def moves_of(lab, name):
    """The moves of the table in the variable `name`, as its kernel has them."""
    code = f"' '.join(str(action) for _, action in {name}.game.moves)"
    return lab.page.evaluate(
        """async code => {
            const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
            const reply = await kernel.requestExecute({code: "", user_expressions: {code}}).done;
            return reply.content.user_expressions.code.data["text/plain"].slice(1, -1);
        }""",
        code,
    )


def test_a_game_is_ended_by_keyboard_alone_and_no_key_harms_the_notebook(lab):
    late = 'truc.play(truc.Game(seed=7, score=(8, 8)), opponent="joana")'
    page = lab.open(SETUP, late, "import sys; print(sys.prefix)")
    table, luck = table_in(page), random.Random(0)
    expect(page.locator(".jp-OutputArea-output").last).to_have_text(sys.prefix)
    assert page.get_by_text("Jupyter news").count() == 0
    table.locator("button").first.focus()
    before = page.evaluate(NOTEBOOK)

    # Each of these is a command of JupyterLab's.
    for key in [*"xddabmrz456jk", "ArrowDown", "ArrowUp", "Shift+M"]:
        page.keyboard.press(key)
        assert page.evaluate(NOTEBOOK) == before, key

    def choose(offered):
        wanted = luck.choice(offered.all())
        if (shortcut := wanted.get_attribute("aria-keyshortcuts")) and luck.random() < 0.7:
            return page.keyboard.press(shortcut)
        for _ in range(30):
            if wanted.evaluate("button => button === document.activeElement"):
                return page.keyboard.press(luck.choice(["Enter", "Space"]))
            page.keyboard.press("ArrowRight")
        raise AssertionError("The arrow keys do not reach a control.")

    assert play_out(table, choose) >= 8
    assert page.evaluate(NOTEBOOK) == before


def test_tables_stand_side_by_side_twice_over_and_nested(lab):
    page = lab.open(
        f"""{SETUP}
one, two = (truc.play(game, opponent=obliging) for _ in range(2))
boxed = ipywidgets.HBox([ipywidgets.VBox([one])])
display(one, boxed, ipywidgets.Tab([ipywidgets.Label("Empty"), two]))"""
    )
    first, again = table_in(page, 0), table_in(page, 1)
    page.locator(".jp-OutputArea").get_by_role("tab").last.click()
    other = table_in(page, 2)
    assert other.bounding_box()["width"] > 0.8 * first.bounding_box()["width"]
    assert again.bounding_box()["width"] > 600

    press(first, "3o")
    expect(control(again, "3o")).to_have_count(0)
    press(again, "7c")
    press(other, "truc")
    expect(control(first, "7c")).to_have_count(0)
    assert moves_of(lab, "one") == "3o 2e 7c 12o 5c"
    assert moves_of(lab, "two") == "truc accept"

    # One image of each card serves every table.
    backs = page.locator(".truc-far .truc-picture")
    sources = backs.evaluate_all("all => all.map(one => getComputedStyle(one).content)")
    assert len(set(sources)) == 1
    assert sources[0].startswith('url("blob:')


def test_a_double_click_makes_one_move(lab):
    page = lab.open(
        f"{SETUP}\ntable = truc.play(game.apply('truc'), seat=1, opponent=obliging)\ntable"
    )
    table = table_in(page)

    def double_click(button):
        button.hover()
        page.mouse.down()
        page.mouse.up()
        page.wait_for_timeout(150)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        settled(table)

    double_click(control(table, "accept"))
    assert moves_of(lab, "table") == "truc accept 3o"
    double_click(control(table, "2e"))
    assert moves_of(lab, "table") == "truc accept 3o 2e 7c"
    double_click(control(table, "concede"))
    expect(control(table, "continue")).to_be_visible()
    double_click(control(table, "continue"))
    assert moves_of(lab, "table") == "truc accept 3o 2e 7c concede"


def test_a_failing_bot_shows_as_text_on_a_table_that_follows_the_theme(lab, axe):
    failing = "def broken(view):\n    raise RuntimeError('<b>no coffee</b>')"
    page = lab.open(f"{SETUP}\n{failing}\ntable = truc.play(game, opponent=broken)\ntable")
    table = table_in(page)
    press(table, "3o")
    expect(table.locator('[data-tone="refusal"]')).to_contain_text("<b>no coffee</b>")
    assert moves_of(lab, "table") == "3o"

    def ink():
        return table.locator(".truc-log").evaluate("log => getComputedStyle(log).color")

    assert axe(page) == []
    light = ink()
    lab.theme(dark=True)
    assert axe(page) == []
    assert ink() != light


def test_a_stage_in_jupyterlab_by_keyboard(lab, axe):
    ties = next(stage for stage in built_in_stages() if stage.id == "ties")
    page = lab.open("import truc_widget as truc", 'truc.learn("ties")', dark=True)
    table = table_in(page)
    table.evaluate("table => table.style.width = '360px'")
    table.locator("button.truc-card").first.focus()
    with without_pauses(page):
        for level in ties.levels:
            for answer in level.task.tries(right=True):
                control = settled(table).locator(f'.truc-stage [data-value="{answer}"]')
                page.keyboard.press(control.get_attribute("aria-keyshortcuts"))
            expect(table.locator(".truc-advice-title")).to_have_text("Right!")
            assert table.locator(".truc-frame").evaluate("e => e.scrollWidth <= e.clientWidth")
            if level.id == "ties/first":
                assert axe(page) == []
            expect(settled(table).locator('[data-action="continue"]')).to_be_focused()
            page.keyboard.press("Enter")
    expect(table.locator(".truc-head h2")).to_have_text("Ties")  # It ends in the text.
    expect(lab.cells.nth(1)).to_be_focused()
    assert page.evaluate("localStorage['truc.progress']").count('"ties/') == 6
