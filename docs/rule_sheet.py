"""Store a rule sheet: `python -m docs.rule_sheet [--rules ID] [--lang LANG] [FOLDER]`.

The duel's, with its pocket card, goes beside the notebooks, so that every install has it.
"""

import argparse
import re
from pathlib import Path

from truc_widget.engine import CATALAN
from truc_widget.engine.rules.rule_set import RULE_SETS
from truc_widget.teaching.explanations.rule_sheet import sheet
from truc_widget.words.catalog import DEFAULT_LANGUAGE, catalog, languages

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
PAGES = 2


def printed(html: str) -> bytes:
    """The sheet as an A4 PDF, once it has proved to fit two pages on Letter too."""
    from tests.browser.chromium import chromium

    with chromium() as browser:
        page = browser.new_page()
        page.set_content(html)
        pdfs = {paper: page.pdf(format=paper) for paper in ("A4", "Letter")}
    for paper, pdf in pdfs.items():
        if (pages := len(re.findall(rb"/Type /Page\b", pdf))) > PAGES:
            raise SystemExit(f"The sheet takes {pages} pages of {paper}.")
    return pdfs["A4"]


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the rule sheet, as HTML and PDF.")
    parser.add_argument("folder", nargs="?", type=Path, default=NOTEBOOKS)
    parser.add_argument("--lang", choices=languages(), default=DEFAULT_LANGUAGE)
    parser.add_argument("--rules", choices=RULE_SETS, default=CATALAN.id)
    options = parser.parse_args()
    rules, words = RULE_SETS[options.rules], catalog(options.lang)
    usual = CATALAN.id, DEFAULT_LANGUAGE
    name = "-".join(part for part in ("rule-sheet", rules.id, words.lang) if part not in usual)
    html = sheet(rules, words)
    options.folder.mkdir(parents=True, exist_ok=True)
    (options.folder / f"{name}.pdf").write_bytes(printed(html))
    (options.folder / f"{name}.html").write_text(html, encoding="utf-8")
    print(f"Stored {name}.html and {name}.pdf in {options.folder}")


if __name__ == "__main__":
    main()
