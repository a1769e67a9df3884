"""A school day on a real server: two classes at the same three browsers, and a restart."""

import csv
import re
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Page, expect

from tests.browser.pages import LAPTOP, PHONE, join_class
from tests.browser.servers import ROOT, class_server, desk_link
from tests.browser.tables import control, table_in
from tests.visitor import Tab
from truc_widget.words.names import sort_key

# The server's clock is ahead by a minute for each line of a file, so that nobody waits for one.
SETUP = (
    "import pathlib; from truc_widget.match import clock; steady = clock.steady_time;"
    "ahead = lambda: 60 * len(pathlib.Path('minutes').read_text().splitlines());"
    "clock.steady_time = clock.school_time = lambda: steady() + ahead();"
    "from truc_widget.match.classroom import saving; saving.GATHER = 0.02"
)
SIDEWAYS = {"width": 740, "height": 360}
HOME, COURSE, LESSON = "Home screen", "Course map", "The Spanish deck · 1 of 3"
VOTE, TABLE = "At the vote", "At a tournament table"
HEADS = ["Name", "Stars", "Levels done", "Votes", "Sound votes"]
HEADS += ["Place", "Points", "Won", "Drawn", "Lost", "Margin", "Lost by forfeit"]


@dataclass
class Pupil:
    """What the story expects of someone. They are away while they have no `page`."""

    name: str
    stars: int = 0
    levels: int = 0
    votes: tuple = (0, 0)  # Counted, and sound.
    results: tuple = ("",) * 7  # From "Place" on.
    page: Page | None = None
    place: str = HOME
    reads: str = ""  # On their screen.

    def sit(self, page, *, known=False):
        expect(page.get_by_role("heading", name="Who are you?")).to_be_visible()
        if known:
            press(page, self.name)
        else:
            join_class(page, self.name)
        self.page, self.place, self.reads = page, HOME, ""


@dataclass
class Group:
    """What the story expects of a class."""

    name: str
    file: str
    pupils: list
    projected: str = "join"
    tally: list = field(default_factory=list)
    games: list = field(default_factory=list)
    news: str = ""  # On the desk.

    @property
    def present(self):
        return [pupil for pupil in self.pupils if pupil.page]

    def go_home(self):
        for pupil in self.pupils:
            pupil.page = None


def press(page, *labels):
    for label in labels:
        table_in(page).get_by_role("button", name=label).first.click()


def check_phone(pupil):
    page = pupil.page
    if pupil.place == HOME:
        expect(page.locator(".truc-who")).to_have_text(f"You are {pupil.name}")
    elif pupil.place == LESSON:
        expect(page.locator(".truc-earner")).to_have_text(pupil.name)
    elif pupil.place == COURSE:
        earned = [f"{pupil.stars} stars"] if pupil.stars else []
        expect(page.locator(".truc-course-head p.truc-soft")).to_have_text(earned)
    expect(page.locator(".truc-screen")).to_contain_text(pupil.reads)


def check_desk(desk, group):
    pupils = sorted(group.pupils, key=lambda pupil: sort_key(pupil.name))
    rows = desk.locator(".truc-roster tbody tr")
    expect(desk.get_by_role("heading", level=1)).to_have_text(group.name)
    expect(rows.locator("th")).to_have_text([pupil.name for pupil in pupils])
    places = [pupil.place if pupil.page else re.compile(r"\(away\)") for pupil in pupils]
    expect(rows.locator("td:nth-child(2)")).to_have_text(places)
    earned = [re.compile(rf"^{pupil.levels}/\d+ · ★ {pupil.stars}$") for pupil in pupils]
    expect(rows.locator("td:nth-child(3)")).to_have_text(earned)
    expect(desk.locator(".truc-activities")).to_contain_text(group.news)


def check_projector(projector, group):
    expect(projector.locator(".truc-projector")).to_have_attribute("data-showing", group.projected)
    if group.projected == "join":
        expect(projector.get_by_role("heading", level=1)).to_have_text(group.name)
        expect(projector.locator(".truc-present li")).to_have_text([p.name for p in group.present])
    elif group.projected == "vote":
        expect(projector.get_by_text(group.news, exact=True)).to_be_visible()
        chosen = projector.locator(".truc-votes li:not(:has(b:text-is('0')))")
        expect(chosen).to_have_text([f"{move}{count}" for move, count in group.tally])
    else:
        paired = sorted((p for p in group.pupils if p.results[1] != ""), key=lambda p: p.results[0])
        rows = [f"{p.results[0]}{p.name}{p.results[1]}{p.results[5]}" for p in paired]
        expect(projector.locator(".truc-standings tbody tr")).to_have_text(rows)
        expect(projector.locator(".truc-pairings li")).to_have_text(group.games)
        expect(projector.locator(".truc-card")).to_have_count(0)


def check_csv(desk, group):
    with desk.expect_download() as download:
        press(desk, "Download as CSV")
    assert download.value.suggested_filename == group.file
    heads, *rows = csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    expected = [[p.name, p.stars, p.levels, *p.votes, *p.results] for p in group.pupils]
    assert heads == HEADS
    assert sorted(rows) == sorted([*map(str, row)] for row in expected)


def test_a_school_day(new_page, axe, tmp_path):
    def agree(group):
        for pupil in group.present:
            check_phone(pupil)
        check_desk(desk, group)
        check_projector(projector, group)
        check_csv(desk, group)

    def start(group):
        press(desk, "Your classes")
        desk.get_by_label("Name of the class").fill(group.name)
        press(desk, "Start this class")
        expect(desk.get_by_role("heading", level=1)).to_have_text(group.name)

    def earn_stars(group, pupil):
        press(desk, "Send everyone to a lesson", "The Spanish deck")
        for each in group.present:
            each.place, each.reads = LESSON, "Choose the card with coins."
        check_phone(pupil)
        press(pupil.page, "of coins")
        pupil.stars, pupil.levels, pupil.reads = 3, 1, "Right!"

    pages = desk, projector, *browsers = [
        new_page(viewport=size, reduced_motion="reduce")
        for size in (LAPTOP, LAPTOP, LAPTOP, PHONE, SIDEWAYS)
    ]
    computer = browsers[0]
    nuria, biel, eva = Pupil("Núria", stars=9, levels=4), Pupil("Biel"), Pupil("<b>=Eva</b>")
    first = Group("1r A", "truc-1r-A.csv", [nuria, biel, eva])
    second = Group("2n B", "truc-2n-B.csv", [Pupil("Zoe"), Pupil("Àlex"), Pupil("Pol")])
    minutes = tmp_path / "minutes"
    minutes.touch()

    with class_server(home=tmp_path, setup=SETUP) as server:
        desk.goto(desk_link(server))
        start(first)
        assert desk.url == server.url("desk")
        way = desk.get_by_role("link", name="projector").get_attribute("href")
        projector.context.add_cookies(desk.context.cookies())
        projector.goto(server.url(way.lstrip("/")))

        # The first class arrives. Núria has stars that the first release stored at this address.
        progress = (ROOT / "tests/samples/progress-1.json").read_text("utf-8")
        computer.goto(server.url("live/"))
        computer.evaluate("(text) => localStorage.setItem('truc.progress', text)", progress)
        for pupil, page in zip(first.pupils, browsers, strict=True):
            page.goto(server.url())
            pupil.sit(page, known=pupil is nuria)
            check_phone(pupil)
        agree(first)
        assert axe(desk) == []

        # Marc takes her computer, and the stars that he earns are his alone.
        press(computer, "You are Núria", "I am someone else")
        first.pupils.append(marc := Pupil("Marc"))
        nuria.page = None
        marc.sit(computer)
        agree(first)
        earn_stars(first, marc)
        agree(first)

        # A vote counts from its tally, even if it ends there.
        press(desk, "Put a position to a vote")
        desk.get_by_label("A puzzle’s link").fill(Tab("mode=play&seed=3").link("puzzle"))
        press(desk, "Vote on this one")
        for pupil, move in ((marc, "truc"), (biel, "2o"), (eva, "truc")):
            pupil.page.get_by_text("What would you do?").first.wait_for()
            control(table_in(pupil.page), move).click()
            pupil.place, pupil.reads = VOTE, "Your vote: "
        first.projected, first.news = "vote", "3 answers"
        agree(first)
        press(desk, "Show the tally")
        first.tally = [("Play the 2", 1), ("Call truc", 2)]
        marc.votes, biel.votes, eva.votes = (1, 1), (1, 0), (1, 1)
        agree(first)

        # A round, in which luck makes the pairs. One leaves, and a minute goes by.
        press(desk, "Start a short round")
        seats = projector.locator(".truc-pairings span")
        expect(seats).to_have_count(4)
        named = {pupil.name: pupil for pupil in first.present}
        leaver, stayer, odd = (
            named[name.strip("\u2068\u2069")] for name in seats.all_text_contents()[:3]
        )
        for pupil, opponent in ((leaver, stayer.name), (stayer, leaver.name), (odd, "Pau")):
            pupil.place, pupil.reads, pupil.results = TABLE, opponent, ("", 0, 0, 0, 0, 0, 0)
            expect(pupil.page.locator(".truc-near .truc-card")).to_have_count(3)
        first.projected, first.news = "standings", "Round 1: 2 games in play."
        first.games = [f"{leaver.name}0–0{stayer.name}", f"{odd.name}0–0Pau (bot)"]
        agree(first)
        own = {pupil.name: pupil.page for pupil in first.present}
        leaver.page.goto("about:blank")
        leaver.page, first.news = None, f"Away from their table: {leaver.name}."
        table_in(odd.page).locator("[data-action=concede], [data-action=refuse]").first.click()
        first.games[1] = f"{odd.name}0–1Pau (bot)"
        agree(first)
        minutes.write_text("One\n")

        # The bell goes in mid-round. The second class is offered none of the first one's names.
        first.go_home()
        start(second)
        own[leaver.name].goto(server.url())
        for pupil, page in zip(second.pupils, browsers, strict=True):
            expect(page.get_by_text("This is 2n B.").first).to_be_visible()
            expect(page.locator("[data-do=switch_learner]")).to_have_count(0)
            pupil.sit(page)
            check_phone(pupil)
        agree(second)
        earn_stars(second, second.pupils[0])
        agree(second)
        for page in pages:
            assert page.errors == []
            page.evaluate("window.beforeTheRestart = true")

    with class_server(home=tmp_path, setup=SETUP, port=server.port) as server:
        # Every page comes back by itself.
        for page in pages:
            page.wait_for_function("!window.beforeTheRestart")
            table_in(page)
            page.errors.clear()  # Of calling a server that was not there.
        second.pupils[0].reads = "Choose the card with coins."
        agree(second)

        # The first class again. Its round has waited, and the absence is not forgotten.
        second.go_home()
        press(desk, "Your classes", first.name)
        for pupil, reads in ((stayer, "Let a bot play"), (odd, "Pau")):
            pupil.sit(own[pupil.name], known=True)
            pupil.place, pupil.reads = TABLE, reads
        agree(first)
        press(stayer.page, stayer.reads)
        expect(desk.get_by_text(f"A bot is playing for: {leaver.name}.")).to_be_visible()

        # A forfeit is one everywhere, and no bot makes a margin.
        press(desk, "End the round", "End it now")
        expect(desk.get_by_text("Round 1 is over.")).to_be_visible()
        leaver.sit(own[leaver.name], known=True)
        for pupil, results, reads in (
            (stayer, (1, 2, 1, 0, 0, 0, 0), "You won round 1 by forfeit."),
            (leaver, (2, 0, 0, 0, 1, 0, 1), "You lost round 1 by forfeit."),
            (odd, (2, 0, 0, 0, 1, 0, 0), "You lost round 1."),
        ):
            pupil.place, pupil.results, pupil.reads = HOME, results, reads
        first.games = [f"{leaver.name}Forfeit✓ {stayer.name}", f"{odd.name}0–1✓ Pau (bot)"]
        first.news = f"Lost by forfeit: {leaver.name}."
        agree(first)

        # Núria has her computer back, and everyone has their own stars.
        press(computer, "You are Marc", "I am someone else")
        marc.page = None
        nuria.sit(computer, known=True)
        for pupil in first.present:
            check_phone(pupil)
            press(pupil.page, "Learn")
            pupil.place, pupil.reads = COURSE, ""
        agree(first)
        assert [page.errors for page in pages] == [[]] * 5
