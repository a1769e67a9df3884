"""The course in a real browser: each kind of task, the closing game and the map."""

from playwright.sync_api import expect

from tests.browser.tables import OFFERED, send, table_in
from tests.test_course import LEVELS, RULES
from tests.test_course_beyond import with_stars

# Every level is won headless. These have each kind of control between them.
CLICKED = ("deck/coins", "ranking/rest", "tricks/two", "tricks/who", "truc/accept", "truc/pays")

# One trip to the page for each step, with a click that no pointer made and so no double-click wait.
CHOOSE = """async (table, selectors) => {
    const settle = async () => {
        while (table.ariaBusy) await new Promise((done) => setTimeout(done, 5));
    };
    await settle();
    selectors.map((selector) => table.querySelector(selector)).find(Boolean).click();
    await settle();
    return table.innerText;
}"""


def choose(table, *selectors):
    """Press the first of these controls that is there. Returns the text that is then shown."""
    return table.evaluate(CHOOSE, list(selectors))


def near_its_end(tab):
    """What a headless `Tab` had stored a few moves before the end of its game."""
    stored = []
    while tab.screen["winner"] is None:
        stored.append(dict(tab.storage))
        tab.move()
    return stored[-3]


def stored_by(storage, server):
    """A `storage_state` for a new page, which then holds what a headless `Tab` has kept."""
    kept = [{"name": name, "value": text} for name, text in storage.items()]
    return {"origins": [{"origin": server.url().rstrip("/"), "localStorage": kept}]}


def test_the_core_path_is_still_there_after_a_reload(new_page, dashboard, axe):
    game = LEVELS["score/game"]
    done = [LEVELS[name] for name in RULES if name not in (*CLICKED, game.id)]
    earlier = near_its_end(with_stars(done, f"mode=learn&lesson={game.id}"))
    page = new_page(reduced_motion="reduce", storage_state=stored_by(earlier, dashboard))
    page.goto(dashboard.url(mode="learn"))
    table = table_in(page)
    send(table, "lesson", CLICKED[0])
    assert "Coins are round and golden." in choose(table, '[data-value="4c"]')
    assert axe(page) == []
    choose(table, '[data-action="continue"]')

    for level in map(LEVELS.get, CLICKED):
        if level.id != CLICKED[0]:
            send(table, "lesson", level.id)
        for answer in level.task.tries(right=True):
            shown = choose(table, f'.truc-stage [data-value="{answer}"]')
        assert "Right!" in shown, level.id
        choose(table, '[data-action="continue"]')

    send(table, "lesson", game.id)
    expect(table.locator(".truc-play")).to_be_visible()
    assert axe(page) == []
    # Raising whenever possible keeps the game short.
    moves = (choose(table, f'{OFFERED}[data-tone="call"]', OFFERED) for _ in range(300))
    assert any("You have played a whole game" in shown for shown in moves)
    choose(table, '[data-action="continue"]')

    page.reload()
    table = table_in(page)
    expect(table.locator(".truc-laurels")).to_contain_text("You know the rules of Truc!")
    expect(table.locator(".truc-tile[data-done]")).to_have_count(8)
    expect(table.locator('[data-value="deck"] i').first).to_have_attribute("data-stars", "2")
    assert axe(page) == []
    choose(table, '[data-value="learners"]')
    assert axe(page) == []

    send(table, "lesson", "odds-bluff/balance")
    slider = table.get_by_role("slider")
    slider.click()  # At its middle.
    expect(table.locator(".truc-legend")).to_contain_text("Bluffs: 13")
    for key in ("Home", *["ArrowRight"] * 3):  # Faster than Python answers.
        slider.press(key)
    expect(slider).to_have_attribute("aria-valuetext", "Bluffs: 3")
    assert "Right!" in choose(table, '[data-do="answer"]')
    assert page.errors == []
