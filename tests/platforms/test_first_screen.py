"""The static site before its Python has come, which these tests hold back."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, watched_page
from tests.browser.servers import wait_until
from tests.browser.tables import OFFERED, SKIP_BITMAPS, table_in
from tests.visitor import Tab
from truc_widget.hosting.site import contents, visit
from truc_widget.screens.dashboard import dashboard_session
from truc_widget.words.catalog import catalog

MAIN = ".truc-ways [data-tone=main]"
EXPLORE = 'nav [data-value="mode=explore"]'
BOXES = "all => all.map(part => part.getBoundingClientRect().toJSON())"
STORE = "stored => Object.assign(localStorage, stored)"
NOTE_INTENTS = """window.intents = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (errand) {
    if (errand.intent) intents.push([errand.intent.do, errand.intent.value]);
    post.call(this, errand);
};"""
RELAY = """let turn = Promise.resolve();
const relay = async (errand) => {
    const reply = await fetch(`${root}python`, {method: "POST", body: JSON.stringify(errand)});
    const scene = await reply.text();
    if (scene) postMessage({screen: errand.screen, scene});
};
let root;
onmessage = ({data}) => data.root ? (root = data.root) : (turn = turn.then(() => relay(data)));"""


class HeldPython:
    def __init__(self, page):
        self._page, self._requests = page, []
        page.add_init_script(NOTE_INTENTS)
        page.context.route("**/*.wasm", lambda route: self._requests.append(route))

    def request(self):
        wait_until(lambda: self._page.evaluate("true") and self._requests, "Python's request")
        return self._requests.pop()

    def arrive(self):
        """Returns the presses that it then hears of."""
        self._let_in()
        table_in(self._page)
        expect(self._page.locator("#truc-waiting")).to_have_count(0)
        intents = self._page.evaluate("intents")
        return [intent for intent in intents if intent[0] not in ("hello", "report")]

    def _let_in(self):
        self.request().continue_()


class RelayedPython(HeldPython):
    """The same session in the test's own process, which spares starting Python in the browser."""

    def __init__(self, page):
        super().__init__(page)
        self._session = dashboard_session(visit.deployment((), contents.binder()))
        page.context.route("**/worker.js", lambda route: route.fulfill(body=RELAY))
        page.context.route("**/python", self._answer)

    def _answer(self, route):
        if intent := route.request.post_data_json.get("intent"):
            scene = self._session.receive(intent)
            route.fulfill(body=json.dumps(scene) if scene else "")
        else:
            self._requests.append(route)

    def _let_in(self):
        self.request().fulfill(body=json.dumps(self._session.scene))


@pytest.fixture
def phone(browser):
    with watched_page(browser, viewport=PHONE, locale="ca-ES", reduced_motion="reduce") as page:
        page.add_init_script(SKIP_BITMAPS)
        yield page


def a_game_in_play():
    return Tab("mode=play&seed=7").move().storage


def test_a_newcomer_is_at_the_first_table_before_python_and_then_nothing_moves(phone, site):
    python = HeldPython(phone)
    phone.goto(f"{site.url}?v=1&fbclid=a")
    phone.locator(EXPLORE).click()
    phone.locator(MAIN).click()
    expect(phone.locator(OFFERED).first).to_be_visible()
    phone.go_back()
    phone.locator(MAIN).press("Enter")  # A tap so soon would be taken for a double one.
    phone.locator(OFFERED).last.focus()
    focused, table = phone.locator(":focus").element_handle(), phone.locator(".truc-frame")
    before = table.locator("*").evaluate_all(BOXES), table.inner_text(), phone.title()

    assert python.arrive() == []
    assert (table.locator("*").evaluate_all(BOXES), table.inner_text(), phone.title()) == before
    assert focused.evaluate("control => control === document.activeElement")
    phone.go_back()
    expect(table_in(phone).locator(MAIN)).to_be_visible()
    assert phone.errors == []


def test_the_last_press_is_acknowledged_and_played_once(phone, site):
    python = RelayedPython(phone)
    phone.goto(f"{site.url}?mode=learn&lesson=first&lang=fr")
    phone.locator(EXPLORE).click()
    card = phone.locator(f".truc-hand {OFFERED}").last
    card.press("Enter")
    played = [card.get_attribute("data-do"), card.get_attribute("data-value")]
    expect(phone.locator("[data-kept]")).to_have_attribute("data-value", played[1])
    status = phone.locator("#truc-waiting").get_by_role("status")
    expect(status).to_contain_text(catalog("fr").say("site.page.kept"))
    assert python.arrive() == [played]
    expect(phone.locator("[data-kept]")).to_have_count(0)


def test_a_press_that_python_no_longer_offers_is_dropped(phone, site):
    python = RelayedPython(phone)
    phone.goto(site.url)
    phone.locator('.truc-ways [data-value*="opponent="]').click()
    phone.locator(".truc-table").focus()
    phone.evaluate(STORE, a_game_in_play())  # As by another tab.
    assert python.arrive() == []
    expect(phone.locator(".truc-table")).to_be_focused()


def test_no_newcomers_button_is_shown_for_another_link_or_a_returning_learner(phone, site):
    python = RelayedPython(phone)
    phone.goto(f"{site.url}?lesson=first/bluff")
    python.request()
    expect(phone.locator("#truc-loading")).to_be_visible()
    expect(phone.locator(".truc-table")).to_have_count(0)

    phone.evaluate(STORE, a_game_in_play())
    phone.goto(site.url)
    expect(phone.locator(EXPLORE)).to_be_visible()
    expect(phone.locator(".truc-screen button")).to_have_count(0)


def test_a_failed_download_says_so_and_another_try_keeps_her_place(phone, site):
    python = HeldPython(phone)
    phone.goto(site.url)
    phone.locator(MAIN).click()
    share = re.compile(r"[1-9]\d\s%")  # All but the machine code.
    expect(phone.locator("#truc-waiting")).to_contain_text(share)
    python.request().abort()
    expect(phone.get_by_role("alert")).to_contain_text(catalog("ca").say("site.page.failed"))
    expect(phone.locator("#truc-waiting")).to_be_hidden()
    phone.get_by_role("button").click()
    expect(phone.locator(OFFERED).first).to_be_visible()


def test_each_page_guesses_the_language_that_python_will_choose(phone, site):
    phone.context.route("**/worker.js", lambda route: route.fulfill(body=""))
    phone.goto(site.url)
    for query, stored in [("", ""), ("lang=es&lang=fr.", "en"), ("lang=ES", "fr"), ("", "xx")]:
        storage = {"truc.language": stored}
        chosen = Tab(query, storage, languages=["ca-ES"]).scene["lang"]
        phone.evaluate(STORE, storage)
        phone.goto(f"{site.url}?{query}")
        expect(phone.locator(".truc-table")).to_have_attribute("lang", chosen)
        phone.goto(f"{site.url}book/index.html?{query}", wait_until="commit")
        phone.wait_for_url(f"**/book/{chosen}/index.html")
