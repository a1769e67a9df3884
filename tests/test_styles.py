"""All the sheets share one page, so no screen's sheet may reach another screen by accident."""

import re
from collections import defaultdict

from truc_widget.web.bundle import HERE

COMMON = {"page", "parts"}  # The folders that every screen is built from.
# Pieces that one screen's sheet defines, and that other screens draw on purpose.
LENT = {"truc-play", "truc-side", "truc-side-head", "truc-tools", "truc-who"}
CLASS = r"(?<=\.)truc-[\w-]+"


def of_screens(suffix):
    """`(folder, text)` for each screen's files."""
    for path in HERE.glob(f"*/*{suffix}"):
        if path.parent.name not in COMMON:
            yield path.parent.name, path.read_text("utf-8")


def unscoped(sheet):
    """The classes that a sheet styles wherever they are: no other class or attribute limits it."""
    for selectors in re.findall(r"([^{}]+)\{", re.sub(r"/\*.*?\*/", "", sheet, flags=re.S)):
        for selector in re.split(r",(?![^()]*\))", selectors):
            for one in _each_choice(selector.strip().removeprefix(".truc-table ")):
                if len(classes := re.findall(CLASS, one)) == 1 and "[data-" not in one:
                    yield from classes


def _each_choice(selector):
    """`:is(a, b) c` as `a c` and `b c`."""
    if not (found := re.match(r":(?:is|where)\((.*?)\)(.*)", selector)):
        return [selector]
    return [choice + found[2] for choice in found[1].split(",")]


def in_two_places(pairs):
    places = defaultdict(set)
    for name, place in pairs:
        places[name].add(place)
    return {name: found for name, found in places.items() if len(found) > 1}


def test_no_two_screens_style_the_same_class_unscoped():
    styled = [(name, screen) for screen, sheet in of_screens(".css") for name in unscoped(sheet)]
    assert ("truc-tally", "review") in styled
    assert in_two_places(styled) == {}


def test_no_screen_draws_a_class_that_another_screens_sheet_would_style():
    styled = {(name, screen) for screen, sheet in of_screens(".css") for name in unscoped(sheet)}
    drawn = {
        (name, screen)
        for screen, script in of_screens(".js")
        for tag in re.findall(r'\bh\(\s*["`]([^"`]+)', script)
        for name in re.findall(CLASS, tag)
    }
    names = {name for name, _ in styled}
    assert in_two_places(pair for pair in styled | drawn if pair[0] in names).keys() == LENT


def test_no_two_sheets_name_the_same_animation():
    named = (
        (name, path.name)
        for path in HERE.glob("*/*.css")
        for name in re.findall(r"@keyframes (\S+)", path.read_text("utf-8"))
    )
    assert in_two_places(named) == {}
