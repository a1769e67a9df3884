"""The Review tab in a real browser."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.tables import settled, table_in

TYPED = "truc 1\nma A\ndeal 3 3 3 / 4 4 5\nmoves 3 truc no vull\n"


def test_a_draft_outlasts_a_wrong_file_and_a_reload_and_goes_once_it_is_read(page, dashboard):
    page.goto(dashboard.url(mode="review"))
    box = settled(table_in(page)).locator("textarea")
    example = box.input_value()
    box.fill(TYPED)
    for content, said in [(b"\x89PNG\r\n\x1a\n\0", "not a game"), (b"truc 1\ndeal 99", "Line 2")]:
        with page.expect_file_chooser() as chooser:
            settled(table_in(page)).locator("[data-upload]").press("Enter")
        chooser.value.set_files({"name": "file", "mimeType": "image/png", "buffer": content})
        expect(table_in(page)).to_contain_text(said)
        expect(box).to_have_value(TYPED)
    page.reload()
    table = settled(table_in(page))
    expect(box).to_have_value(TYPED)
    for control in ('[data-do="read_game"]', 'nav [data-value="mode=review"]'):
        settled(table).locator(control).press("Enter")
    expect(box).to_have_value(example)
    assert page.errors == []


def test_an_error_leaves_the_boxs_buttons_in_sight_on_a_phone(new_page, dashboard):
    page = new_page(viewport=PHONE | {"height": 600})
    page.goto(dashboard.url(mode="review"))
    settled(table_in(page)).locator("textarea").fill("truc 1\nmoves envido")
    read = page.locator('[data-do="read_game"]')
    read.click()
    error = page.get_by_role("alert").bounding_box()
    assert 0 <= error["y"] < error["y"] + error["height"] < read.bounding_box()["y"]
