"""Store a rule sheet: `python -m docs.rule_sheet [--rules ID] [--lang LANG] [FOLDER]`.

With no options, the duel's goes beside each language's notebooks, so that every install has it.
"""

import argparse
import re
from pathlib import Path

from truc_widget.engine import CATALAN, Rules
from truc_widget.engine.rules.rule_set import RULE_SETS
from truc_widget.hosting.guided import CHECKOUT, place_of
from truc_widget.teaching.explanations.rule_sheet import sheet
from truc_widget.words.catalog import DEFAULT_LANGUAGE, catalog, languages

NAME = "rule-sheet"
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


def store(rules: Rules, lang: str, path: Path) -> None:
    html = sheet(rules, catalog(lang))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".pdf").write_bytes(printed(html))
    path.with_suffix(".html").write_text(html, encoding="utf-8")
    print(f"Stored {path.stem}.html and {path.stem}.pdf in {path.parent}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the rule sheet, as HTML and PDF.")
    parser.add_argument("folder", nargs="?", type=Path, default=CHECKOUT)
    parser.add_argument("--lang", choices=languages(), default=DEFAULT_LANGUAGE)
    parser.add_argument("--rules", choices=RULE_SETS, default=CATALAN.id)
    options = parser.parse_args()
    usual = CATALAN.id, DEFAULT_LANGUAGE
    unusual = [part for part in (options.rules, options.lang) if part not in usual]
    if unusual or options.folder != CHECKOUT:
        store(RULE_SETS[options.rules], options.lang, options.folder / "-".join([NAME, *unusual]))
    else:
        for lang in languages():
            store(CATALAN, lang, CHECKOUT / place_of(NAME, lang))


if __name__ == "__main__":
    main()
