"""The café game for four and the envit, in a page."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import watched_page
from tests.browser.sight import faults
from tests.browser.tables import play_out, send, settled, table_in, without_pauses

PAID = ("won it", "Refused")


@pytest.fixture(scope="module")
def table(browser, dashboard):
    with watched_page(browser, reduced_motion="reduce") as page:
        page.goto(dashboard.url())
        with without_pauses(page):
            yield table_in(page)
        assert page.errors == []


def choose(table, rules, changes=""):
    table.page.set_viewport_size({"width": 360, "height": 640})
    settled(table).locator(".truc-brand").press("Enter")
    settled(table).get_by_role("button", name="Truco, Valencia and more").press("Enter")
    expect(table.get_by_role("heading", name="Choose a game")).to_be_in_viewport()
    expect(table.get_by_role("button", name="Argentine Truco")).to_be_in_viewport(ratio=1)
    settled(table).locator(f'[data-value^="game {rules.partition("-")[0]}"]').press("Enter")
    settled(table).get_by_role("button", name="For four").press("Enter")
    settled(table).get_by_role("button", name="Play Joana").press("Enter")
    expect(settled(table).locator(".truc-chair")).to_have_count(3)
    send(table, "go_to", f"rules={rules}{changes}&opponent=pau&seed=7&table=new")


def reach_own_turn(table, offered):
    while not settled(table).locator(offered).count():
        table.locator('[data-action]:not([aria-disabled="true"])').first.press("Enter")


def test_a_short_cafe_game_by_keyboard(table, axe):
    choose(table, "cafe-4", "_target4")
    partner = table.get_by_role("group", name="Biel, your partner")
    faces = [table.locator(f".truc-{place}").bounding_box() for place in ("left", "right")]
    assert partner.bounding_box()["y"] < faces[0]["y"] and faces[0]["x"] < faces[1]["x"]

    reach_own_turn(table, '.truc-gesture:not([aria-disabled="true"])')
    table.get_by_role("button", name="Wink: a 3").press("Enter")
    expect(table.get_by_role("status")).to_contain_text("wink")
    expect(partner.locator(".truc-seen").first).to_be_visible()
    assert axe(table.page) == []
    assert faults(table) == []
    settled(table).press("s")
    settled(table).get_by_role("button", name="Play low").press("Enter")
    expect(table.locator(".truc-concede .truc-speech")).to_have_text("Play low")

    reach_own_turn(table, 'button.truc-card:not([aria-disabled="true"])')
    table.locator("button.truc-card").first.focus()
    table.locator('[data-action="concede"]').dispatch_event("click")
    expect(table.locator('[data-action="continue"]')).to_be_focused()

    play_out(table, lambda offered: offered.first.press("Enter"))
    expect(table.locator(".truc-banner")).to_contain_text("the game")


def test_a_hand_with_an_envit_on_a_phone(table, axe):
    choose(table, "truco-4")
    reach_own_turn(table, '[data-action="envido"]:not([aria-disabled="true"])')
    expect(table.locator(".truc-count strong")).to_contain_text("Your envido")
    expect(table.locator(".truc-ranking li")).to_have_count(14)
    assert axe(table.page) == []
    assert faults(table) == []

    table.press("e")
    while not any(word in settled(table).locator(".truc-envit").inner_text() for word in PAID):
        table.locator('[data-action="accept"]').press("Enter")
    assert max(map(int, table.locator(".truc-points").all_inner_texts())) > 0
