"""What the page adds to a table: the cover's place, keyboards, pace, sound and scrolling."""

from playwright.sync_api import expect

from tests.browser.tables import control, settled, table_in

SEED, BLUNDER = 5, "11o"  # You lead, and against Joana this card is a mistake.
NOTES_IN_A_SHOUT = 3
HELD = "button.truc-card"
# Every state of the marble from now on: its cards, and the tricks that have a result.
WATCH = """table => {
    window.states = [];
    new MutationObserver(() => {
        const count = selector => table.querySelectorAll(selector).length;
        const state = `${count(".truc-well .truc-card")} ${count("[data-result]")}`;
        if (state !== states.at(-1)) states.push(state);
    }).observe(table, {childList: true, subtree: true, attributes: true});
}"""
# Holds what the page sends until `release()`, and counts the notes that it plays.
SLOW_LINE = """
const send = WebSocket.prototype.send, start = OscillatorNode.prototype.start;
window.held = null;
window.notes = 0;
WebSocket.prototype.send = function (data) {
    held ? held.push(() => send.call(this, data)) : send.call(this, data);
};
window.release = () => { held.forEach(go => go()); held = null; };
OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
"""


def tap_twice(table, button):
    box = button.bounding_box()
    for _ in range(2):
        table.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        settled(table)  # Later than any guard against a double click.


def test_two_people_uncover_only_on_purpose_with_any_keyboard(page, dashboard):
    page.goto(dashboard.url(mode="play", seed=7, opponent="human"))
    table = table_in(page)
    table.locator('[data-value="names"]').click()
    for box, name in zip(settled(table).locator("input").all(), ("anna", "biel"), strict=True):
        box.fill(name)
    page.keyboard.press("Enter")
    expect(table.locator(".truc-score .truc-name")).to_have_text(["Anna", "Biel"])

    # A tap that led here may have been just where the button now lies.
    box = control(settled(table), "continue").bounding_box()
    spot = {"clientX": box["x"] + box["width"] / 2, "clientY": box["y"] + box["height"] / 2}
    table.locator('[data-value="rules"]').click()
    close = settled(table).locator(".truc-panel-head button")
    close.evaluate(
        "(button, at) => button.dispatchEvent(new MouseEvent('click', at))",
        {"bubbles": True, "detail": 1, **spot},
    )
    settled(table)
    page.mouse.click(*spot.values())
    expect(settled(table).locator(HELD)).to_have_count(0)

    control(table, "continue").click()
    tap_twice(table, control(settled(table), "truc"))
    expect(table.locator(HELD)).to_have_count(0)
    control(table, "continue").click()
    control(settled(table), "accept").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
        expect(settled(table).locator(HELD)).to_have_count(0)
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(settled(table).locator(HELD)).to_have_count(3)

    table.dispatch_event("keydown", {"key": "é", "code": "Digit2"})
    expect(settled(table).locator(".truc-well .truc-card")).to_have_count(1)
    control(table, "continue").click()
    settled(table).dispatch_event("keydown", {"key": "е", "code": "KeyT"})
    expect(table.locator(".truc-speech[data-shout]")).to_have_text("Retruc!", ignore_case=True)


def test_a_card_moves_at_once_lands_before_its_result_and_comes_back_if_refused(page, dashboard):
    page.add_init_script(SLOW_LINE)
    page.goto(dashboard.url(mode="play", seed=SEED, opponent="joana"))
    table = table_in(page)
    mine = table.locator(".truc-well .truc-from-near")
    table.evaluate(WATCH)
    page.evaluate("held = []")
    table.locator(HELD).first.click()
    expect(mine).to_have_count(1)
    page.evaluate("release()")
    settled(table)
    assert page.evaluate("states")[:4] == ["0 0", "1 0", "2 0", "2 1"]
    assert page.evaluate("notes") == 0

    table.locator('[data-do="take_back"]').click()
    settled(table).locator('[data-value="options"]').click()
    sound = settled(table).locator('[data-do="sound"][data-value="on"]')
    sound.click()
    expect(sound).to_have_attribute("aria-pressed", "true")
    table.locator('[data-do="coach"][data-value="tutor"]').click()
    settled(table).locator(".truc-panel-head button").click()
    page.evaluate("held = []; notes = 0")
    control(settled(table), BLUNDER).click()
    expect(mine).to_have_count(1)
    page.evaluate("release()")
    expect(table.locator('[data-do="think_again"]')).to_be_visible(timeout=15_000)
    expect(mine).to_have_count(0)
    expect(table.locator(HELD)).to_have_count(3)
    assert page.evaluate("notes") > 0

    # So does your own call, which with no motion is still a shout beside its answer.
    table.locator('[data-do="think_again"]').click()
    settled(table).locator('[data-value="options"]').click()
    settled(table).locator('[data-do="coach"][data-value="off"]').click()
    settled(table).locator(".truc-panel-head button").click()
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("held = []; notes = 0")
    control(settled(table), "truc").click()
    expect(table.locator(".truc-cry")).to_have_count(1)
    assert page.evaluate("notes") == NOTES_IN_A_SHOUT
    page.evaluate("release()")
    expect(settled(table).locator(".truc-far .truc-speech")).to_be_visible()
    expect(table.locator(".truc-near [data-shout]")).to_have_text("TRUC!")
    assert page.errors == []


def test_a_level_opens_at_its_top(new_page, dashboard):
    page = new_page(viewport={"width": 360, "height": 300}, reduced_motion="reduce")
    page.goto(dashboard.url(mode="learn"))
    table = table_in(page)
    table.locator('[data-do="lesson"]').last.click()
    expect(settled(table).locator('[data-kind="course"]')).to_have_count(0)
    assert table.bounding_box()["y"] >= 0
