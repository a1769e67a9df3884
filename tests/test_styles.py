"""All the sheets share one page, so each is held to what it is named after."""

import re
from collections import Counter

import pytest

from truc_widget.web import bundle
from truc_widget.web.scopes import SHARED, scoped

SHEETS = bundle.sheets()
SCRIPTS = {path: path.read_text("utf-8") for path in bundle.HERE.glob("*/*.js")}
CLASS = r"truc-[\w-]+"
HOST = r'(\[data-jp-theme-light="false"\] |\.widget-hbox )?'  # What a table may lie in.


def selectors(css):
    css = re.sub(r"^@keyframes.*?^\}", "", css, flags=re.M | re.S)
    heads = [head.strip() for head in re.findall(r"([^{};]+)\{", css)]
    lists = [re.sub(r"\([^()]*\)", "", re.sub(r"\([^()]*\)", "", head)) for head in heads]
    return [one.strip() for head in lists if not head.startswith("@") for one in head.split(",")]


def folder_and_root(path):
    folder, name = path.partition(".")[0].split("/")
    return folder, f"truc-{name}"


@pytest.mark.parametrize("path", SHEETS)
def test_each_selector_starts_with_its_sheets_scope(path):
    folder, root = folder_and_root(path)
    start = "" if folder == "page" else rf"(:where)? \.{root}:not"
    found = selectors(SHEETS[path])
    assert found
    assert [one for one in found if not re.match(rf"{HOST}\.truc-table{start}", one)] == []


@pytest.mark.parametrize("path", SHEETS)
def test_no_rule_is_lost_on_the_way(path):
    source = re.sub(r"/\*.*?\*/", "", (bundle.HERE / path).read_text("utf-8"), flags=re.S)
    assert [
        line for line in re.findall(r"[^{};]+;", source) if line.strip() not in SHEETS[path]
    ] == []


def test_only_its_own_screen_draws_a_screens_scope():
    for folder, root in map(folder_and_root, SHEETS):
        if folder not in ("page", *SHARED):
            drawn = re.compile(rf'(\w\.|["` ]){root}[."` ]')  # After a tag, or as a `class`.
            assert {p.parent.name for p, js in SCRIPTS.items() if drawn.search(js)} == {folder}


def test_a_phones_rule_holds_only_for_the_dashboard():
    css = scoped(
        "desk/desk.css", "@media (--phone) {\n  p,\n  :scope > b {\n    color: red;\n  }\n}"
    )
    desk = ".truc-table:where([data-fitted]) .truc-desk:not(#_):not(#_)"
    assert f"{desk} p,\n{desk} > b {{" in css


def test_no_rule_is_for_a_class_that_nothing_draws():
    drawn = set(re.findall(CLASS, "".join(SCRIPTS.values())))
    drawn |= {f"truc-{way}{at}" for way in ("", "from-") for at in ("near", "right", "far", "left")}
    assert set(re.findall(rf"(?<=\.){CLASS}", bundle.styles())) - drawn == set()


def test_no_two_sheets_name_the_same_animation():
    named = Counter(re.findall(r"@keyframes (\S+)", bundle.styles()))
    assert set(named.values()) == {1}


def test_no_sheet_needs_what_the_oldest_browsers_lack():
    assert re.findall(r":has\(|color-mix\(|@scope|@layer|&", bundle.styles()) == []
