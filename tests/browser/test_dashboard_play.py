"""Playing in Voilà."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, watched_page
from tests.browser.servers import wait_until
from tests.browser.tables import control, play_out, press, settled, table_in

LINK = {"mode": "play", "seed": 7, "opponent": "random"}  # You are mà, with 12e 1o 5c.

# Measured from the table's corner, and without transforms, which hover and motion change.
LAYOUT = """table => [table, ...table.querySelectorAll(".truc-tricks, .truc-near, .truc-actions")]
    .map(part => [part.offsetTop, part.offsetLeft, part.offsetWidth, part.offsetHeight])"""
PICTURE_TYPES = """all => Promise.all(all.map(async picture => {
    const reply = await fetch(getComputedStyle(picture).content.split('"')[1]);
    return (await reply.blob()).type;
}))"""


@pytest.fixture
def sit(new_page, dashboard):
    def sit(opponent="random", rules="catalan", **options):
        page = new_page(**{"reduced_motion": "reduce", **options})
        page.goto(dashboard.url(**LINK | {"opponent": opponent, "rules": rules}))
        return table_in(page)

    return sit


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch at 360 px"])
def test_a_whole_game_in_which_the_layout_never_jumps(sit, touch):
    rules, viewport = ("catalan", PHONE) if touch else ("catalan_target4", LAPTOP)
    table = sit(rules=rules, viewport=viewport, has_touch=touch, is_mobile=touch)
    luck, layout = random.Random(0), table.evaluate(LAYOUT)

    def choose(offered):
        assert table.evaluate(LAYOUT) == layout
        assert table.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        chosen = luck.choice(offered.all())
        assert min(chosen.evaluate("one => [one.offsetWidth, one.offsetHeight]")) >= 40
        chosen.tap() if touch else chosen.click()

    assert play_out(table, choose) >= 8
    assert table.page.errors == []


def test_the_cards_become_bitmaps_and_still_play(browser, dashboard):
    with watched_page(browser, reduced_motion="reduce") as page:
        page.goto(dashboard.url(**LINK))
        table = table_in(page)
        pictures = table.locator(".truc-picture")
        wait_until(lambda: set(pictures.evaluate_all(PICTURE_TYPES)) == {"image/png"}, "bitmaps")
        press(table, "12e")
        expect(control(table, "12e")).to_have_count(0)
        assert page.errors == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(sit, axe, scheme):
    table = sit("joana", color_scheme=scheme)
    assert axe(table.page) == []
    press(table, "12e", "1o")  # Joana calls truc, so the second card is refused.
    assert axe(table.page) == []
    for panel in ("rules", "options"):
        table.locator(f'[data-do="panel"][data-value="{panel}"]').click()
        expect(settled(table).get_by_role("dialog")).to_be_visible()
        assert axe(table.page, '.truc-table [role="dialog"]') == []
        table.page.keyboard.press("Escape")
        expect(table.get_by_role("dialog")).to_have_count(0)
    press(table, "fold")
    assert axe(table.page) == []


def test_a_call_is_spoken_hides_nothing_and_a_forbidden_card_is_explained(sit):
    table = sit("joana", reduced_motion="no-preference")
    live = table.locator("[aria-live]")
    assert "rei" in control(table, "12e").get_attribute("aria-label").lower()
    press(table, "12e")
    expect(live).to_contain_text("truc", ignore_case=True)
    for part in (".truc-role[data-ma]", ".truc-stake", ".truc-score.truc-mine"):
        table.locator(part).hover()  # Fails if anything lies over it.

    expect(control(table, "1o")).to_have_attribute("aria-disabled", "true")
    before = live.text_content()
    press(table, "1o")
    expect(table.locator('[data-tone="refusal"]')).to_contain_text("answer")
    assert live.text_content() != before
    expect(control(table, "1o")).to_be_visible()
