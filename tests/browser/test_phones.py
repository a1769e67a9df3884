"""A phone shows all that the next move needs, either way up and in every language."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, watched_page
from tests.browser.sight import NEEDED, SIDEWAYS, SMALLEST, UPRIGHT, faults
from tests.browser.tables import play_out, send, settled, table_in
from tests.games import level_after
from truc_widget.teaching.course.playing import FindMove
from truc_widget.teaching.course.syllabus import Syllabus
from truc_widget.words.catalog import catalog, languages

# The room that a hint may count on: 330 characters.
LENGTHEN = """advice => {
    const lines = [...advice.querySelectorAll("p:not(.truc-advice-title)")];
    const words = lines.map(line => line.textContent).join(" ");
    lines[0].firstChild.data = `${words} `.repeat(9).slice(0, 330);
    for (const line of lines.slice(1)) line.hidden = true;
}"""
COLUMNS = """tally => [...tally.rows].map(row =>
    [...row.children].map(cell => Math.round(cell.getBoundingClientRect().right)))"""
COPY = '.truc-panel h2, [data-do="copy"]'
LOOK = """part => [getComputedStyle(part), getComputedStyle(part, "::before")]
    .flatMap(style => [style.backgroundColor, style.backgroundImage, style.borderStyle])"""


@pytest.fixture(scope="module")
def table(browser, dashboard):
    with watched_page(browser, reduced_motion="reduce") as page:
        page.goto(dashboard.url())
        # The marble's veins take no room, and are slow to paint at each new size.
        page.add_style_tag(content=".truc-board::before { content: none !important }")
        yield table_in(page)
        assert page.errors == []


def push(table, selector):
    settled(table).locator(selector).first.dispatch_event("click")
    settled(table)


def faults_in_any_language(table, needed=NEEDED, prepare=lambda: None):
    found = []
    for lang in ("ca", "es", "fr", "en"):
        send(table, "language", lang)
        expect(table).to_have_attribute("lang", lang)
        prepare()
        sizes = (*UPRIGHT, *SIDEWAYS) if lang == "ca" else SMALLEST
        found += [f"{lang} {fault}" for fault in faults(table, needed, sizes)]
    return found


def test_a_call_and_the_longest_hint(table):
    send(table, "go_to", "mode=play&seed=7&opponent=joana")
    send(table, "act", "12e")  # Joana calls truc.
    assert faults_in_any_language(table) == []

    send(table, "hint")
    advice = table.locator(".truc-advice")
    assert faults_in_any_language(table, prepare=lambda: advice.evaluate(LENGTHEN)) == []


def test_the_tutors_question_the_end_of_a_game_and_its_review(table):
    send(table, "go_to", "mode=play&seed=9&opponent=quim")
    send(table, "coach", "tutor")
    send(table, "act", "concede")
    expect(table.locator('[data-do="think_again"]')).to_be_visible()
    assert faults_in_any_language(table) == []

    send(table, "think_again")
    send(table, "coach", "hints")
    play_out(table, lambda offered: offered.last.dispatch_event("click"))
    expect(table.locator(".truc-actions button")).to_have_count(3)
    assert faults_in_any_language(table) == []

    send(table, "review")
    assert faults(table, needed="") == []
    heads, *habits = table.locator(".truc-findings .truc-tally").evaluate(COLUMNS)
    assert len(set(heads)) == 4 and habits and all(row == heads for row in habits)
    send(table, "share")
    assert faults_in_any_language(table, COPY, lambda: send(table, "share")) == []
    send(table, "panel")
    push(table, '.truc-stops [tabindex="0"]')
    assert faults_in_any_language(table, f"{NEEDED}, .truc-chart, .truc-remark:first-child") == []


def test_two_people_see_whose_turn_it_is_the_tags_and_who_won(table):
    send(table, "go_to", "mode=play&seed=7&opponent=human")
    for _ in range(3):
        send(table, "uncover")
        push(table, ".truc-near button.truc-card")
    expect(table.locator("[data-result]")).to_have_count(1)
    expect(table.locator('[data-do="uncover"]')).to_be_visible()
    assert faults_in_any_language(table) == []
    send(table, "uncover")
    expect(table.locator(".truc-tag")).to_have_count(2)
    assert faults_in_any_language(table) == []


def test_a_level_shows_its_task_and_then_its_verdict(table):
    send(table, "go_to", "mode=learn&lesson=truc/call")
    assert faults_in_any_language(table) == []
    send(table, "go_to", "mode=learn&lesson=ranking")
    push(table, ".truc-spread button")
    expect(table.locator("[data-judged] .truc-question")).to_be_visible()
    assert faults_in_any_language(table) == []


def wordiest(lang):
    """`(level, answers)` for the longest task and the longest verdict among the graded levels."""

    def letters(state):
        scene = level_after(*state).scene(catalog(lang))
        return len("".join(scene["advice"]["lines"] if state[1] else scene["text"]))

    levels = [e for e in Syllabus().levels_of("strategy") if isinstance(e.task, FindMove)]
    tasks = [(level, ()) for level in levels]
    verdicts = [(level, (move,)) for level in levels for move in level.task.options(())]
    return [max(tasks, key=letters), max(verdicts, key=letters)]


@pytest.mark.parametrize("lang", languages())
def test_the_wordiest_levels_fit_with_no_line_sliced(table, lang):
    for level, answers in wordiest(lang):
        send(table, "go_to", f"mode=learn&lesson={level.id}&lang={lang}")
        for answer in answers:
            send(table, "act", answer)
        assert faults(table, f"{NEEDED}, .truc-ranking li", SMALLEST) == [], level.id
    assert faults(table, NEEDED, [(1366, 768)]) == []


@pytest.mark.parametrize("lesson", ["menorcan-cards/signs", "truco-envido/first"])
def test_the_fullest_boards_of_the_course_fit(table, lesson):
    send(table, "go_to", f"mode=learn&lesson={lesson}&lang=fr")
    assert faults(table, f"{NEEDED}, .truc-ranking li", SMALLEST) == []


@pytest.mark.parametrize(("width", "height"), SMALLEST)
def test_the_link_to_ones_stars_opens_in_sight_from_the_foot_of_the_map(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    send(table, "go_to", "mode=learn&lesson=deck/coins&lang=fr")
    send(table, "answer", "5o")
    send(table, "lesson")
    table.locator(".truc-keeping button").click()
    expect(table.locator('[data-do="copy"]')).to_be_in_viewport(ratio=1)
    expect(table.locator(".truc-panel h2")).to_be_in_viewport(ratio=1)
    send(table, "panel")


@pytest.mark.parametrize("query", ["", "mode=learn", "mode=explore"])
def test_the_screens_that_scroll_are_legible_and_no_wider_than_the_phone(table, query):
    send(table, "go_to", f"{query}&lang=ca")
    assert faults(table, needed=".truc-nav button, .truc-x-bar button") == []


def test_forced_colours_keep_apart_what_differs(table):
    def differ(selector, mark):
        marked, plain = (f"{selector}{mark}", f"{selector}:not({mark})")
        looks = [table.locator(one).first.evaluate(LOOK) for one in (marked, plain)]
        return looks[0] != looks[1]

    chosen = '[aria-pressed="true"]'
    table.page.set_viewport_size(LAPTOP)
    table.page.emulate_media(forced_colors="active")
    send(table, "go_to", "mode=play&seed=3&opponent=montse")
    send(table, "coach", "hints")
    send(table, "act", "concede")
    send(table, "next_hand")
    assert differ(".truc-tabs-row button", chosen)
    assert differ(".truc-ranking li", "[data-held]")
    assert differ(".truc-beans i", ".truc-scored")
    send(table, "panel", "options")
    assert differ('[data-do="detail"]', chosen)
    send(table, "panel")

    send(table, "go_to", "mode=learn&lesson=truc/call")
    assert differ(".truc-dot", chosen)
    send(table, "go_to", "mode=explore")
    assert differ(".truc-x-tabs button", chosen)
    assert differ(".truc-x-legend .truc-x-cell", '[style*="truc"]')
    table.page.emulate_media(forced_colors="none")
