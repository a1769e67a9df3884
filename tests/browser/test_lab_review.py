"""A review in JupyterLab: by pointer, by keyboard, on a phone and in the dark."""

from playwright.sync_api import expect

from tests.browser.tables import press, settled, table_in

REVIEW = '''import truc_widget as truc
truc.review(truc.Game.from_text("""truc 1
score 8-8
deal 3o 3c 3e / 4o 4c 5o
moves A 3o, B truc, A fold"""))'''


def test_a_game_is_gone_over_and_a_mistake_retried(lab, axe):
    page = lab.open(REVIEW)
    table = table_in(page)
    expect(table).to_contain_text("unfinished, at 8–9")
    assert axe(page) == []

    table.get_by_role("button", name="No vull (refuse). Big mistake.").click()
    expect(table.locator(".truc-remarks")).to_contain_text("was a bluff")
    expect(table.locator(".truc-far").get_by_role("img", name="5 of coins")).to_be_visible()
    assert axe(page) == []

    for key, text in [("f", "Against a good player"), ("ArrowRight", "How the hand ended")]:
        settled(table)
        page.keyboard.press(key)
        expect(table).to_contain_text(text)
    settled(table)
    page.keyboard.press("Escape")
    expect(table).to_contain_text("What has counted so far")

    lab.theme(dark=True)
    table.evaluate("table => table.style.width = '360px'")
    assert table.locator(".truc-frame").evaluate("frame => frame.scrollWidth <= frame.clientWidth")
    assert axe(page) == []
    settled(table).get_by_role("button", name="Retry my mistakes").click()
    while not settled(table).locator('[data-action="fold"]').count():
        table.get_by_role("button", name="Skip").click()
    press(table, "fold")
    expect(table.locator(".truc-remarks")).to_contain_text("Big mistake")
    expect(table.get_by_role("button", name="Try again")).to_be_visible()
    assert axe(page) == []
