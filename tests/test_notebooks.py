"""What nbval cannot see: how the notebooks first look, and that their prose fits their figures."""

import re
from html import escape
from pathlib import Path

import nbformat
import pytest

import truc_widget as truc
from docs.refresh_notebooks import fingerprints
from truc_widget.hosting import guided
from truc_widget.hosting.book.running import recipe_of
from truc_widget.hosting.lab.originals import known_originals
from truc_widget.teaching.explanations.rule_sheet import sheet
from truc_widget.widgets.reprs.drawings import write
from truc_widget.words.catalog import catalog, languages

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
GUIDED = sorted(NOTEBOOKS.glob("[0-9]*.ipynb"))

every_notebook = pytest.mark.parametrize(
    "path", [NOTEBOOKS / f"{name}.ipynb" for name in guided.names()], ids=lambda path: path.name
)


def source(path, kind):
    cells = nbformat.read(path, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == kind)


def stored(path):
    cells = nbformat.read(path, as_version=4).cells
    return [out["data"] for cell in cells for out in cell.get("outputs", ()) if "data" in out]


def shown(number):
    return [data["text/plain"] for data in stored(GUIDED[number - 1])]


@every_notebook
def test_a_stored_notebook_reads_untrusted_and_without_a_kernel(path):
    outputs = stored(path)
    kinds = {kind for data in outputs for kind in data}
    assert kinds - {"text/markdown"} == {"text/plain", "text/html"}, "Run docs/refresh_notebooks.py"
    html = "".join(data.get("text/html", "") for data in outputs)
    assert "<svg" not in html
    assert all(re.search(r'alt="[^"]', image) for image in re.findall("<img[^>]*>", html))


@every_notebook
def test_a_notebook_uses_only_public_names(path):
    code = source(path, "code")
    assert set(re.findall(r"\btruc\.(\w+)", code)) <= set(truc.__all__)
    assert "pictures" not in code
    assert re.findall(".*truc_widget.*", code) == ["import truc_widget as truc"]


def test_each_chapter_leads_to_the_next():
    for path, following in zip(GUIDED, [*GUIDED[1:], NOTEBOOKS / "play.ipynb"], strict=True):
        assert f"]({following.name})" in source(path, "markdown")


def test_the_code_that_may_run_unasked_is_the_code_that_is_shipped():
    assert known_originals() == fingerprints(), "Run docs/refresh_notebooks.py"


@every_notebook
def test_a_notebook_with_tables_is_one_that_starts_by_itself(path):
    cells = nbformat.read(path, as_version=4).cells
    if any(recipe_of(output) for cell in cells for output in cell.get("outputs", ())):
        assert known_originals()["notebooks"][path.name]["live"]


def test_the_verdicts_are_the_ones_that_the_prose_discusses():
    rulings = re.findall(r"Verdict: ([a-z ]+)\.", "\n".join(shown(5)))
    assert rulings == ["half true", "false", "half true", "true", "true"]


def test_a_signal_changes_the_answer_as_the_prose_says():
    [cell] = [
        cell for cell in nbformat.read(GUIDED[9], 4).cells if "def best_answer" in cell.source
    ]
    printed = cell.outputs[0].text
    assert re.findall("“(.*)”", printed) == [*["Vull"] * 4, "No vull"]
    assert float(re.search(r"is worth ([\d.]+)", printed)[1]) > 0


def test_the_coach_gives_the_advice_that_the_prose_discusses():
    tables = [text for text in shown(4) + shown(6) if " | " in text]
    best = [text.split(" | ")[0] for text in tables]
    assert best == ["Play the ace (1)", "No vull (refuse)", "Vull (accept)", "Call truc"]


def test_advice_shows_cards_of_one_rank_as_one_move():
    advice = truc.advise(truc.Game(deals=[("3o 3c 3e", "4o 4c 4e")], ma=0).view(0))
    [row] = [row for row in write(advice).splitlines() if row.startswith("Play")]
    share = sum(item.frequency for item in advice if isinstance(item.action, truc.Card))
    assert row.split(" | ")[1] == f"{share:.0%}"


@pytest.mark.parametrize("lang", languages())
def test_the_stored_rule_sheet_is_up_to_date(lang):
    stored_sheet = (NOTEBOOKS / guided.folder_of(lang) / "rule-sheet.html").read_text("utf-8")
    fresh = stored_sheet == sheet(truc.CATALAN, catalog(lang))  # A diff of drawings is useless.
    assert fresh, "Run python -m docs.rule_sheet"


@pytest.mark.parametrize("lang", languages())
def test_the_rule_sheet_stands_alone_in_any_language(lang):
    html = sheet(truc.CATALAN, catalog(lang))
    assert escape(catalog(lang).say("book.ties.title")) in html
    assert html.count("<svg") == len(truc.CATALAN.ranking)
    assert not re.search(r'(src|href)="[^#]', html)
