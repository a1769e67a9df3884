"""Every screen is whole and in sight, on a laptop, on a phone either way up, and in a cell."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.gallery import gallery, wordy
from tests.browser.pages import watched_page
from tests.browser.sight import FAULTS, LAPTOP, SIDEWAYS, UPRIGHT, resize
from tests.browser.stills import draw, draw_first
from tests.browser.tables import SKIP_BITMAPS
from truc_widget.web import bundle
from truc_widget.words.catalog import languages

LONGEST = "fr"  # The language that needs the most room.
# A notebook on a phone, one column, and the narrowest board beside its words.
CELLS = [(300, 900), (560, 900), (680, 900)]
# The marble's veins take no room, and are slow to paint.
PLAIN = ".truc-board::before { content: none !important }"

# For each way of going wrong: a scene, and a rule that spoils it in that way.
SPOILT = [
    ("cut off", "duel", ".truc-score .truc-name { max-width: 2em !important }"),
    ("overlapping", "map", ".truc-tile { margin-bottom: -2em !important }"),
    ("out of its column", "review", ".truc-finding h3 { margin-left: -1.2em !important }"),
    ("out of sight", "map, carry", ".truc-panel { top: 110vh !important }"),
    ("out of sight", "duel called", ".truc-board { min-height: 120vh !important }"),
    ("out of sight", "dead, gone", ".truc-problem { bottom: -2em !important }"),
    ("under 11 px", "explorer", ".truc-x-prompt { font-size: 9px !important }"),
]

# Whatever opens over a screen or within it is opened from that screen's foot.
VISIT = """text => Object.entries(JSON.parse(text)).flatMap(([name, scene]) => {
    const {screen, dashboard} = scene;
    scrollTo(0, 0);
    if (screen.panel || dashboard?.panel) {
        show({...scene, screen: {...screen, panel: null}, dashboard: {...dashboard, panel: null}});
        scrollTo(0, document.body.scrollHeight);
    } else if (screen.beyond?.unfolded) {
        show({...scene, screen: {...screen, beyond: {...screen.beyond, unfolded: null}}});
        document.querySelector('[data-do="unfold"]').click();
    }
    show(scene);
    const blank = [...document.querySelectorAll(".truc-picture")]
        .filter(card => !getComputedStyle(card).content.startsWith("url"))
        .map(card => `not drawn: ${card.className}`);
    for (const sign of document.querySelectorAll(".truc-signing > .truc-button")) {
        const isSeen = [...sign.children].some(part => part.checkVisibility());
        if (sign.checkVisibility() && !isSeen) blank.push(`blank button: ${sign.ariaLabel}`);
    }
    return [...faults(document.querySelector(".truc-table")), ...blank].map(fault => [name, fault]);
})"""
# The computed style of one element of each sort, for every property that a sheet sets.
STYLES = """(table, properties) => {
    // A script moves these, later.
    for (const one of table.querySelectorAll(".truc-problem, .truc-rescue")) one.style = "";
    const particulars = / (aria-[lk]|title|style|data-v|d=|href)[^"]*"[^"]*"/g;
    const sort = part => part.cloneNode().outerHTML.replace(particulars, "");
    return [...table.querySelectorAll(".truc-frame *")].flatMap(part => {
        const key = sort(part.parentElement) + sort(part);
        if (measured.has(key)) return [];
        measured.add(key);
        const style = getComputedStyle(part);
        const values = properties.map(name => `${name}: ${style.getPropertyValue(name)}`);
        return [[key, values.join(";")]];
    });
}"""
TITLE_HEIGHTS = """(title, widths) => widths.map(width => {
    const {style} = title.closest(".truc-table");
    style.width = `${width}px`;
    const height = title.offsetHeight;
    style.width = "";
    return height;
})"""
LOOK = """part => [getComputedStyle(part), getComputedStyle(part, "::before")]
    .flatMap(style => [style.backgroundColor, style.backgroundImage, style.borderStyle])"""


@pytest.fixture(scope="module")
def scenes():
    return gallery(LONGEST)


@pytest.fixture(scope="module")
def table(browser, scenes):
    with watched_page(browser, reduced_motion="reduce") as page:
        # Otherwise a card's image would change between two measurements of its style.
        page.add_init_script(SKIP_BITMAPS)
        table = draw_first(page, scenes["home"])
        page.add_style_tag(content=PLAIN)
        page.add_script_tag(content=f"window.faults = {FAULTS}")
        yield table
        assert page.errors == []


def visit(table, size, scenes):
    resize(table.page, size)
    found = table.page.evaluate(VISIT, json.dumps(scenes))
    return [f"{size} {name}: {fault}" for name, fault in found]


def test_every_screen_is_whole_and_in_sight(table, scenes):
    everything = {f"{LONGEST} {name}": scene for name, scene in scenes.items()}
    others = [lang for lang in languages() if lang != LONGEST]
    translated = {f"{lang} {name}": one for lang in others for name, one in wordy(lang).items()}
    in_cells = {
        name: scene | {"dashboard": None}
        for name, scene in everything.items()
        if re.search(
            "crowded|replay|numbers|ladder|eleven|raise|moment|envit hint|explorer|dead|opening,",
            name,
        )
        and not scene["screen"].get("panel")
    }
    visits = {
        LAPTOP: everything,
        UPRIGHT: everything | translated,
        SIDEWAYS: everything | translated,
        **dict.fromkeys(CELLS, in_cells),
    }
    found = [fault for size, shown in visits.items() for fault in visit(table, size, shown)]
    assert not found, "\n".join(found)


def test_the_signals_title_has_room_in_a_cell_of_any_width(table, scenes):
    """A Tab or an Accordion leaves a table just too wide for its narrow form."""
    resize(table.page, LAPTOP)
    draw(table.page, scenes["four"] | {"dashboard": None})
    title = table.locator(".truc-signing-title")
    heights = title.evaluate(TITLE_HEIGHTS, list(range(790, 930, 10)))
    assert max(heights) < table.locator(".truc-signing").bounding_box()["height"]


def test_no_screen_is_left_out(scenes):
    kinds = re.findall(r"^import \{ (\w+)", (bundle.HERE / "page/screens.js").read_text(), re.M)
    assert set(kinds) == {scene["screen"]["kind"] for scene in scenes.values()}
    looks = re.findall(r'data-look="(\w+)"', bundle.styles())
    assert set(looks) <= set(re.findall(r'"look": "(\w+)"', json.dumps(scenes)))


@pytest.mark.parametrize(("fault", "name", "rule"), SPOILT)
def test_a_spoilt_screen_is_caught(table, scenes, fault, name, rule):
    spoiler = table.page.add_style_tag(content=rule)
    found = visit(table, UPRIGHT, {name: scenes[name]})
    spoiler.evaluate("style => style.remove()")
    assert any(f": {fault}: " in one for one in found), found


def test_what_is_fixed_stays_in_the_window_where_a_container_holds_it(page, scenes):
    """As in Firefox 115 and Chrome 105, for which a container also contains its layout."""
    resize(page, LAPTOP)
    table = draw_first(page, scenes["home"])
    older = bundle.styles().replace("/ inline-size;", "/ inline-size; contain: layout;")
    page.add_style_tag(content=older.replace("container-type: normal;", "contain: none;"))
    draw(page, scenes["projector"])
    assert table.locator(".truc-projector").bounding_box()["height"] == LAPTOP[1]
    for scene in (scenes["rescue"], scenes["map"] | {"trouble": "gone"}):
        draw(page, scene)
        expect(table.get_by_role("alert")).to_be_in_viewport(ratio=0.99)


def test_the_sheets_in_reverse_give_the_same_styles(table, scenes):
    sheets = list(bundle.sheets().values())
    properties = sorted(set(re.findall(r"^([a-z][\w-]+): ", bundle.styles(), flags=re.M)))
    kinds = {scene["screen"]["kind"]: name for name, scene in scenes.items()}
    names = (
        *kinds.values(),
        "duel called",
        "crowded 2",
        "review",
        "map, learners",
        "level cafe-faces/pout",
    )
    style = table.page.locator("style").first
    original = style.text_content()

    def measure(order):
        css = original.replace(bundle.styles(), "\n".join(order))
        style.evaluate("(style, css) => { style.textContent = css; }", css)
        for size in (LAPTOP, UPRIGHT, SIDEWAYS):
            resize(table.page, size)
            table.page.evaluate("window.measured = new Set()")
            for name in names:
                draw(table.page, scenes[name])
                yield from table.evaluate(STYLES, properties)

    assert bundle.styles() in original
    backwards, forwards = list(measure(reversed(sheets))), list(measure(sheets))
    pairs = zip(backwards, forwards, strict=True)
    differences = [
        (part, set(a.split(";")) ^ set(b.split(";"))) for (part, a), (_, b) in pairs if a != b
    ]
    assert not differences, "\n".join(map(str, differences))


@pytest.mark.parametrize(
    ("name", "selector", "mark"),
    [
        ("duel", ".truc-tabs-row button", '[aria-pressed="true"]'),
        ("duel", ".truc-ranking li", "[data-held]"),
        ("duel over", ".truc-counters i", ".truc-scored"),
        ("trut, wiped", '[data-look="longs"] i', ".truc-scored"),
        ("duel, options", '[data-do="detail"]', '[aria-pressed="true"]'),
        ("level truc/fold", ".truc-dot", '[aria-pressed="true"]'),
        ("explorer", ".truc-x-tabs button", '[aria-pressed="true"]'),
        ("explorer", ".truc-x-legend .truc-x-cell", '[style*="truc"]'),
    ],
)
def test_forced_colours_keep_apart_what_differs(table, scenes, name, selector, mark):
    table.page.emulate_media(forced_colors="active")
    draw(table.page, scenes[name])
    marked, plain = (
        table.locator(selector + which).first.evaluate(LOOK) for which in (mark, f":not({mark})")
    )
    table.page.emulate_media(forced_colors="none")
    assert marked != plain


def test_forced_colours_keep_a_long_games_bar(table, scenes):
    table.page.emulate_media(forced_colors="active")
    draw(table.page, scenes["score, cafe-2_target18"])
    look = table.locator(".truc-progress-bar").first.evaluate(LOOK)
    table.page.emulate_media(forced_colors="none")
    assert "gradient" in look[1]
