"""The manual is true: its examples run, and the links, labels and members that it names exist."""

import doctest
import inspect
import re
from operator import attrgetter
from pathlib import Path

import nbformat
import polib
import pytest

import truc_widget as truc
from tests.test_released import PLAY, examples

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PATHS = [*sorted(DOCS.glob("*.md")), ROOT / "README.md", ROOT / "CHANGELOG.md"]
PAGES = {path.name: path.read_text("utf-8") for path in PATHS}
each_page = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)

# What the pages and the notebooks also call the things in `examples`.
ALIASES = {
    "Game": "game",
    "Card": "card",
    "CATALAN": "rules",
    "CAFE": "rules",
    "item": "option",
    "refusal": "error",
    "bot_error": "error",
}


def fenced(language, text):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def prose(text):
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)


def members_in(text):
    """Each `owner.member` that is taken from one of our things. A file's name is not one."""
    owners = "|".join([*examples(), *ALIASES, "error"])
    found = re.findall(rf"(?<![\w/-])({owners})\.((?!__)[a-z_]+(?:\.[a-z_]+)*)", text)
    files = ("md", "png", "py")
    return {(ALIASES.get(owner, owner), name) for owner, name in found if name not in files}


@pytest.fixture(scope="module")
def listed():
    return members_in(prose(PAGES["api.md"]))


def unlisted(members, listed):
    heads = {(owner, name.partition(".")[0]) for owner, name in listed}
    return {(owner, name) for owner, name in members if (owner, name.split(".")[0]) not in heads}


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if ">>> " in text])
def test_the_examples_run(name):
    options = {"module_relative": False, "optionflags": doctest.ELLIPSIS, "encoding": "utf-8"}
    assert doctest.testfile(str(DOCS / name), **options).failed == 0


@pytest.mark.parametrize("name", ["README.md", "notebooks.md"])
def test_the_cells_to_copy_run(name):
    cells = fenced("python", PAGES[name])
    assert cells
    exec("\n".join(cells), {})


def test_the_written_games_read():
    written = fenced("text", PAGES["formats.md"] + PAGES["game-text.md"])
    assert [truc.Game.from_text(text).score for text in written] == [(0, 2), (1, 0)]


def test_every_public_name_is_documented():
    """A function with its arguments, and anything else in code of its own."""
    page = PAGES["api.md"]
    for name in truc.__all__:
        member = getattr(truc, name)
        if not inspect.isfunction(member):
            assert re.search(rf"`(truc\.)?{name}[`(]", page), name
            continue
        calls = re.findall(rf"`truc\.{name}\((.*?)\)`", page)
        listed = [re.findall(r"(?:^|, )(\w+)", call) for call in calls]
        assert list(inspect.signature(member).parameters) in listed, name


def test_every_listed_member_exists(listed):
    things = examples()
    errors = {"rule": things["refusal"], "view": things["bot_error"]}
    for owner, name in listed:
        attrgetter(name)(errors.get(name, things["refusal"]) if owner == "error" else things[owner])


def test_every_member_that_a_release_taught_is_listed(listed):
    released = {
        (ALIASES.get(owner, owner), name)
        for play in PLAY.values()
        for owner, names in play.get("members", {}).items()
        for name in names.split()
        if not name.startswith("__")
    }
    assert released and released - listed == set()


def test_every_member_that_a_page_or_a_notebook_teaches_is_listed(listed):
    notebooks = (nbformat.read(path, as_version=4) for path in ROOT.glob("notebooks/*.ipynb"))
    cells = [cell.source for notebook in notebooks for cell in notebook.cells]
    manual = [text for name, text in PAGES.items() if name != "development.md"]
    taught = members_in("\n".join([*cells, *manual]))
    assert unlisted(taught, listed) == set()


def test_every_key_of_a_record_is_listed():
    for thing in ("advice", "result", "analysis", "leaks"):
        for key in examples()[thing].records()[0]:
            assert re.search(rf"[`.]{key}`", PAGES["api.md"]), (thing, key)


def anchors(path):
    headings = re.findall(r"^#+ (.*)", prose(path.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_its_links_lead_somewhere(path):
    for link in re.findall(r"\]\((?!https:)([^)]+)\)", prose(PAGES[path.name])):
        file, _, anchor = link.partition("#")
        target = path.parent / file if file else path
        assert target.exists() and (not anchor or anchor in anchors(target)), link


def test_the_readme_leads_to_every_page():
    assert [
        page for page in DOCS.glob("*.md") if f"(docs/{page.name})" not in PAGES["README.md"]
    ] == []


def test_the_files_that_it_names_exist():
    named = re.findall(r"`([\w.]+/[\w./]*\.(?:py|js|css|json))`", "\n".join(PAGES.values()))
    homes = (ROOT, ROOT / "truc_widget", ROOT / "truc_widget/web")
    missing = {name for name in named if not any((home / name).exists() for home in homes)}
    assert missing == {"etc/jupyter/jupyter_server_config.json"}  # A hub's own.


def test_the_pages_that_the_source_names_exist():
    folders = ("truc_widget", "notebooks", "benchmarks", "binder")
    files = (file for folder in folders for file in (ROOT / folder).rglob("*.*"))
    texts = (f.read_text("utf-8") for f in files if f.suffix in (".py", ".js", ".po", ".ipynb"))
    named = {name for text in texts for name in re.findall(r"docs/([\w-]+\.md)", text)}
    assert named and named <= PAGES.keys()


@each_page
def test_its_bold_words_are_on_the_screen(path):
    """The manual keeps bold for the labels of buttons, tabs and panels."""
    catalogs = ROOT.glob("truc_widget/words/locale/en/*.po")
    labels = {entry.msgstr.replace("’", "'") for file in catalogs for entry in polib.pofile(file)}
    bold = re.findall(r"(?<!\()\*\*(.+?)\*\*", " ".join(PAGES[path.name].split()))
    assert [label for label in bold if re.sub(r"\d+", "{target}", label) not in labels] == []
