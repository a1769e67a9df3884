"""Reading and playing a table in a page, through the hooks that the project promises."""

from contextlib import contextmanager

from playwright.sync_api import expect

SETUP = """import ipywidgets, truc_widget as truc
game = truc.Game(deals=[("3o 7c 4b", "2e 12o 5c")], ma=0, seed=1)
def obliging(view):
    return "accept" if view.open_call else view.cards[0]"""

OFFERED = '[data-action]:not([aria-disabled="true"]):not([data-action="concede"])'
BOLDLY = """(all) => ["[data-tone=call]", "[data-action=accept]", ".truc-card", "*"]
    .flatMap((wanted) => all.filter((control) => control.matches(wanted)))[0].click()"""
# Straight to the intent, past the panels that offer it.
SEND = """(table, [intent, value]) => {
    const button = table.appendChild(document.createElement("button"));
    Object.assign(button.dataset, {do: intent, value});
    button.click();
    button.remove();
}"""

# The waits against a double press, which `test_unseen.py` covers on its own clock.
SKIP_PAUSES = """() => {
    const usual = window.setTimeout;
    const isPause = (call, ms) => [400, 500].includes(ms) && /this.(guarded|seen)/.test(call);
    window.setTimeout = (call, ms, ...rest) => usual(call, isPause(call, ms) ? 0 : ms, ...rest);
    window.setTimeout.usual = usual;
}"""
# Making bitmaps of the deck takes each new page a second. Its drawings look the same.
SKIP_BITMAPS = "HTMLStyleElement.prototype.prepared = true"


def settled(table):
    """The table, once it takes input."""
    table.and_(table.page.locator(":not([aria-busy=true])")).wait_for()
    return table


def table_in(page, number=0):
    return settled(page.locator(".truc-table").nth(number))


def control(table, action):
    return table.locator(f'button[data-action="{action}"]')


def press(table, *actions):
    for action in actions:
        control(settled(table), action).click(force=True)  # A forbidden one too.
    settled(table)


def boldly(offered):
    """Raise or accept whenever possible, which keeps a game short."""
    offered.evaluate_all(BOLDLY)


def send(table, intent, value=""):
    settled(table).evaluate(SEND, [intent, value])
    settled(table)


def follow(table, query):
    """Go to an address as the back button would, which spares a reload."""
    go = "q => { history.pushState(null, '', '?' + q); dispatchEvent(new Event('popstate')) }"
    settled(table).page.evaluate(go, query)
    return settled(table)


@contextmanager
def without_pauses(page):
    page.evaluate(SKIP_PAUSES)
    yield
    page.evaluate("() => { window.setTimeout = window.setTimeout.usual; }")


def play_out(table, choose=boldly):
    """Call `choose` with the controls on offer until the game is over. Returns how often."""
    with without_pauses(table.page):
        for count in range(300):
            if settled(table).get_attribute("data-winner") is not None:
                expect(table.locator(OFFERED)).to_have_count(0)
                return count
            choose(table.locator(OFFERED))
    raise AssertionError("The game did not end.")


def expect_dead(table, reason):
    """Dimmed, with its reason in sight, and with no move for the mouse or the keys."""
    alert = table.get_by_role("alert")
    expect(alert).to_contain_text(reason)
    expect(alert).to_be_in_viewport(ratio=0.99)
    expect(table.locator(".truc-screen")).not_to_have_css("filter", "none")
    expect(table.locator(OFFERED)).to_have_count(0)
    held = table.locator(".truc-hand .truc-card").count()
    table.press("1")
    table.evaluate("() => new Promise(requestAnimationFrame)")
    assert table.locator(".truc-hand .truc-card").count() == held
