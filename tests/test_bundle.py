"""The script and styles that a page is sent."""

import json
import re
from xml.etree.ElementTree import canonicalize

import pytest

from truc_widget.art import deck_sprite
from truc_widget.web import bundle

SCRIPTS = [*bundle.HERE.glob("*/*.js"), *bundle.HERE.parent.glob("hosting/start/*.js")]
SHEETS = [*bundle.HERE.glob("*/*.css")]


def unfinished(source):
    """The lines on which a string starts and does not end. `lean` would change its other lines."""
    lines = bundle.lean(source).splitlines()
    return [
        line
        for line in lines
        if line.endswith("\\") or re.search("`|\\$\\{", _without_templates(line))
    ]


def _without_templates(line):
    shorter = re.sub(r"`([^`$]|\$(?!\{)|\$\{[^`]*?\})*`", "", line)
    return line if shorter == line else _without_templates(shorter)


@pytest.mark.parametrize("source", ["`a\n  b`", '"a\\\n  b"', "`${f(`a\n// b\n`)}`"])
def test_a_string_of_several_lines_is_noticed(source):
    assert unfinished(source)


def test_no_string_spans_lines_so_that_none_is_changed_on_its_way():
    found = {path.name: unfinished(path.read_text("utf-8")) for path in SCRIPTS + SHEETS}
    assert {name: lines for name, lines in found.items() if lines} == {}


def test_the_deck_arrives_as_it_was_drawn():
    sent = json.loads(re.search(r', ("<svg.*")\);$', bundle.script())[1])
    assert canonicalize(sent) == canonicalize(deck_sprite())


def test_only_whole_lines_of_comment_are_dropped():
    code = ['const a = "// b /* c */";', "f(/* d */ 1); // e", "/** @type {A} */ (a).b = `  c`;"]
    comments = ["// f", "/**\n * g\n */", "/* h */"]
    source = "\n".join(f"  {line}" for pair in zip(code, comments, strict=True) for line in pair)
    assert bundle.lean(source).splitlines() == code
