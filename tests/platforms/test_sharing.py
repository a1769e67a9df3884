"""A shared link on the static site, from the phone's own sheet to the friend's table."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE, watched_page
from tests.browser.tables import settled, table_in

SHEET = """
window.sent = [];
navigator.share = async (data) => {
  sent.push({ ...data, pressed: window.event?.type === "click" });
  if (window.refusal) throw new DOMException("", refusal);
};
"""


def test_a_link_from_catalan_opens_in_french_and_goes_on_by_the_phones_sheet(browser, site):
    with watched_page(browser, viewport=PHONE, locale="fr-FR", reduced_motion="reduce") as page:
        page.add_init_script(SHEET)
        page.goto(f"{site.url}ca/index.html?v=1&mode=learn&lesson=ties/lead")
        table = table_in(page)
        expect(table).to_have_attribute("lang", "fr")
        assert page.url.startswith(f"{site.url}index.html?") and "lesson=ties/lead" in page.url

        settled(table).locator("[data-do=share]").first.click()
        send, remark = settled(table).locator("[data-do=send]"), table.locator("[data-remark]")
        send.click()
        link = f"{site.url}fr/index.html?v=1&mode=learn&lesson=ties/lead"
        assert page.evaluate("sent") == [{"url": link, "pressed": True}]
        expect(table.locator("[data-do=copy]")).to_be_visible()

        page.evaluate("window.refusal = 'AbortError'")
        send.click()
        assert page.evaluate("sent.length") == 2 and not remark.count()
        page.evaluate("window.refusal = 'NotAllowedError'")
        send.click()
        expect(remark).to_have_attribute("data-remark", "copied")
        assert page.errors == []
