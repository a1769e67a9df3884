"""The pocket card on a phone, and what reaches the printer."""

from tests.browser.pages import PHONE
from tests.browser.tables import settled, table_in
from truc_widget.words.catalog import catalog

NOTE_PRINTING = "window.print = () => { parent.printed = document.body.textContent }"


def printed_from(table):
    """The text of the document that opens the print dialog."""
    settled(table).locator('[data-do="print"]').press("Enter")
    return table.page.wait_for_function("window.printed").json_value()


def test_the_card_fits_a_phone_and_prints_with_the_rules(new_page, dashboard, axe):
    page, words = new_page(viewport=PHONE, reduced_motion="reduce"), catalog("fr")
    page.add_init_script(NOTE_PRINTING)
    page.goto(dashboard.url(mode="learn", lang="fr"))
    table = table_in(page)
    for name in ("rules", "pocket"):
        settled(table).locator(f'[data-do="panel"][data-value="{name}"]').press("Enter")
    printed = printed_from(table)
    assert words.say("book.ties.same_leader") in printed and words.say("pocket.sure") in printed
    assert table.locator(".truc-wide").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert axe(page) == []
    assert page.errors == []
