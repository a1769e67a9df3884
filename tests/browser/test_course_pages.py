"""The course in a real browser: the core path, and a stage in JupyterLab by keyboard."""

from playwright.sync_api import expect

from tests.browser.tables import OFFERED, settled, table_in, without_pauses
from truc_widget.teaching.course.lesson_file import built_in_stages

STAGES = {stage.id: stage for stage in built_in_stages()}
RULES = [level for stage in STAGES.values() if stage.part == "rules" for level in stage.levels]

# One trip to the page for each step, with a click that no pointer made and so no double-click wait.
CHOOSE = """async (table, selectors) => {
    const settle = async () => {
        while (table.ariaBusy) await new Promise((done) => setTimeout(done, 5));
    };
    await settle();
    selectors.map((selector) => table.querySelector(selector)).find(Boolean).click();
    await settle();
    return table.innerText;
}"""


def choose(table, *selectors):
    """Press the first of these controls that is there. Returns the text that is then shown."""
    return table.evaluate(CHOOSE, list(selectors))


def test_the_core_path_is_still_there_after_a_reload(new_page, dashboard, axe):
    page = new_page(reduced_motion="reduce")
    page.goto(dashboard.url(mode="learn"))
    table = table_in(page)
    choose(table, '.truc-course-head [data-tone="main"]')
    assert "Coins are round and golden." in choose(table, '[data-value="4c"]')
    assert axe(page) == []
    choose(table, '[data-action="continue"]')

    for level in RULES[:-1]:
        for answer in level.task.tries(right=True):
            shown = choose(table, f'.truc-stage [data-value="{answer}"]')
        assert "Right!" in shown, level.id
        choose(table, '[data-action="continue"]')

    expect(table).to_contain_text("Now play a real game")
    assert axe(page) == []
    # Raising whenever possible keeps the game short.
    moves = (choose(table, f'{OFFERED}[data-tone="call"]', OFFERED) for _ in range(300))
    assert any("You have played a whole game" in shown for shown in moves)
    choose(table, '[data-action="continue"]')

    page.reload()
    table = table_in(page)
    expect(table.locator(".truc-laurels")).to_contain_text("You know the rules of Truc!")
    expect(table.locator(".truc-tile[data-done]")).to_have_count(8)
    expect(table.locator(".truc-tile i").first).to_have_attribute("data-stars", "2")
    assert axe(page) == []
    choose(table, '[data-value="learners"]')
    assert axe(page) == []
    assert page.errors == []


def test_a_stage_in_jupyterlab_by_keyboard(lab, axe):
    lab.page.emulate_media(reduced_motion="reduce")
    page = lab.open("import truc_widget as truc", 'truc.learn("ties")', dark=True)
    table = table_in(page)
    table.evaluate("table => table.style.width = '360px'")
    table.locator("button.truc-card").first.focus()
    with without_pauses(page):
        for level in STAGES["ties"].levels:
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
