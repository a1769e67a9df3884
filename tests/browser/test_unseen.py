"""No press answers a question that has not been seen. The clock is the test's own."""

import pytest
from playwright.sync_api import expect

import truc_widget as truc
from tests.browser.stills import draw, draw_first
from tests.games import send
from tests.test_live_four import room, sit  # noqa: F401 (A fixture.)
from tests.visitor import Tab

DOUBLE_TAP_MS, READING_MS = 350, 600
DEAL = ("3o 7o 4b", "2e 12o 5c")
ACCEPT = '[data-action="accept"]'


@pytest.fixture(params=["reduce", "no-preference"])
def page(new_page, request):
    page = new_page(reduced_motion=request.param, has_touch=True)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return page


def sent(page):
    return page.evaluate("sent.splice(0).filter(message => message.do).map(({value}) => value)")


def presses(page, selector, key):
    def spot():
        box = page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    return [
        lambda: page.touchscreen.tap(*spot()),
        lambda: page.mouse.click(*spot()),
        lambda: page.locator(".truc-table").press(key),
        lambda: page.locator(selector).first.press("Enter"),
    ]


def test_a_second_press_on_quiero_leaves_the_truco_to_be_read(page):
    def raising(view):
        return "realenvido"

    game = truc.Game(rules="truco-2", deals=[DEAL], ma=1, seed=1).apply("truco").apply("envido")
    widget = truc.play(game, opponent=raising)
    envido = widget.scene
    send(widget, "act", "accept")
    table = draw_first(page, envido)
    for press in presses(page, ACCEPT, "v"):
        draw(page, envido)
        page.clock.run_for(10_000)
        press()
        draw(page, widget.scene)
        page.clock.run_for(DOUBLE_TAP_MS)
        press()
        assert sent(page) == ["accept"]
        expect(table.locator(".truc-far .truc-speech")).to_have_text("TRUCO!")
        expect(table.locator(".truc-log")).to_contain_text("called truco before that")
        page.clock.run_for(READING_MS)
        press()
        assert sent(page) == ["accept"]


def test_a_second_press_on_take_one_back_plays_no_card(page):
    tab = Tab("mode=play&rules=cafe-4&opponent=quim&seed=12214")
    table = draw_first(page, tab.send("signal", "wink").send("signal", "wink").scene)
    table.locator('.truc-advice [data-do="undo_sign"]').press("Enter")
    assert len(sent(page)) == 1
    draw(page, tab.send("undo_sign").scene)
    page.clock.run_for(DOUBLE_TAP_MS)
    page.keyboard.press("Enter")
    assert sent(page) == []
    page.clock.run_for(READING_MS)
    page.keyboard.press("Enter")
    assert sent(page) == ["7e"]


def test_a_second_press_on_vull_makes_no_other_move(page):
    game = truc.Game(deals=[DEAL], ma=0, seed=1).apply("3o").apply("truc")
    widget = truc.play(game, opponent=lambda view: "5c")
    called = widget.scene
    send(widget, "act", "accept")
    draw_first(page, called)
    for press, again in zip(
        presses(page, ACCEPT, "v"), presses(page, '[data-action="retruc"]', "t"), strict=True
    ):
        draw(page, called)
        page.clock.run_for(10_000)
        press()
        draw(page, widget.scene)
        page.clock.run_for(DOUBLE_TAP_MS)
        again()
        assert sent(page) == ["accept"]


def test_a_call_from_another_device_is_not_answered_by_a_press_on_its_way(page):
    game = truc.Game(deals=[DEAL], ma=1, seed=1)
    draw_first(page, truc.play(game, opponent=lambda view: "2e").scene)
    draw(page, truc.play(game, opponent=lambda view: "truc").scene)
    while not page.locator(ACCEPT).count():
        page.clock.run_for(100)
    for press in presses(page, ACCEPT, "v"):
        press()
    assert sent(page) == []


def test_a_partners_wish_to_give_up_is_not_granted_by_a_press_on_its_way(page, room):  # noqa: F811
    _, bernat, _, dani = sit(room)
    draw_first(page, dani.scene)
    bernat.send("act", "concede")
    draw(page, dani.scene)
    agree = page.locator('[data-do="concession"][data-value="yes"]')
    while not agree.count():
        page.clock.run_for(100)
    agree.tap()
    assert sent(page) == []
    page.clock.run_for(READING_MS)
    agree.tap()
    assert sent(page) == ["yes"]


def test_a_second_enter_does_not_answer_the_next_level(page):
    tab = Tab("mode=learn&lesson=cafe-faces/pout").send("answer", "pout")
    table = draw_first(page, tab.scene)
    table.locator('[data-action="continue"]').press("Enter")
    assert len(sent(page)) == 1
    draw(page, tab.send("continue").scene)
    page.clock.run_for(DOUBLE_TAP_MS)
    for key in ("Enter", "1"):
        page.keyboard.press(key)
    assert sent(page) == []
    page.clock.run_for(READING_MS)
    page.keyboard.press("1")
    assert sent(page) == ["wink"]


def test_a_second_tap_on_a_sign_in_its_panel_presses_nothing_under_it(page):
    tab = Tab("mode=play&rules=cafe-4&opponent=quim&seed=12214")
    table = draw_first(page, tab.press("Speak").scene)
    table.locator('.truc-panel [data-do="signal"][data-value="tonguetip"]').tap()
    draw(page, tab.send("signal", "tonguetip").scene)
    page.clock.run_for(DOUBLE_TAP_MS)
    table.locator('[data-do="signal"][data-value="pout"]').tap()
    assert sent(page) == ["tonguetip"]


def test_two_quick_winks_count_as_two_in_the_lesson_that_teaches_them(page):
    tab = Tab("mode=learn&lesson=cafe-signs/two")
    wink = draw_first(page, tab.scene).locator('[data-value="wink"]')
    page.clock.run_for(10_000)
    wink.tap()
    draw(page, tab.send("answer", "wink").scene)
    page.clock.run_for(DOUBLE_TAP_MS)
    wink.tap()
    assert sent(page) == ["wink", "wink"]
