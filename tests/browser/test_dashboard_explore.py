"""The explorer in Voilà."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE


@pytest.fixture
def explore(new_page, dashboard):
    def explore(**options):
        page = new_page(reduced_motion="reduce", **options)
        page.goto(dashboard.url(mode="explore"))
        expect(page.locator('[data-do="hand"]')).to_have_count(220)
        return page

    return explore


def settle(page):
    expect(page.locator(".truc-table")).not_to_have_attribute("aria-busy", "true")


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()
        settle(page)


def test_setting_up_a_position_and_reading_each_tab_in_the_dark_at_360_px(explore, axe):
    page = explore(viewport=PHONE, color_scheme="dark")

    def check():
        assert axe(page) == []
        assert page.locator(".truc-x-pane").evaluate("e => e.scrollWidth <= e.clientWidth")

    check()
    press(page, "Play the 5", "Call truc")
    expect(page.locator('[data-do="hand"]')).to_have_count(55)
    expect(page.locator(".truc-advice")).to_contain_text("No vull")
    press(page, "Opponent’s cards")
    expect(page.get_by_role("columnheader", name="Likeliest hands")).to_be_visible()
    check()
    press(page, "Winning chances")
    page.get_by_role("button", name="With you on 9 and the opponent on 10,").click()
    expect(page.locator(".truc-x-points")).to_have_text(["9", "10"])
    check()
    assert page.errors == []


def test_the_chart_is_one_tab_stop_and_arrows_move_in_it(explore, axe):
    page = explore()
    assert axe(page) == []
    focused = page.locator(":focus")
    page.get_by_role("button", name="Winning chances").focus()
    page.keyboard.press("Tab")
    expect(focused).to_have_attribute("data-value", "2 11 5")
    for key in ("ArrowUp", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[aria-current]")).to_have_attribute("data-value", "2 12 6")
    expect(page.locator('[data-do="hand"][tabindex="0"]')).to_have_count(1)
    settle(page)
    page.get_by_role("button", name="Play the 6").press("Enter")
    expect(focused).to_have_attribute("data-do", "move")
