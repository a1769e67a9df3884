"""The rule sheet of one of the duel's relatives: its cards, rules, signals and a scorecard."""

from html import escape

from ...art import card_svg, portrait_svg
from ...engine import Rules
from ...words.catalog import Catalog
from .family_book import FamilyBook
from .rule_book import Topic, example_cards
from .rule_sheet import STYLE, document, scorecard, section

_STYLE = """
body { font-size: 9.5pt; line-height: 1.3 }
h1 { margin-bottom: 4mm; padding-top: 0; font-size: 22pt }
h2 { font-size: 12.5pt }
p { white-space: pre-line }
section, table { break-inside: avoid }
ol { gap: 1mm }
li { max-width: 22mm; font-size: 8.5pt }
li b { display: block; margin-top: 1mm }
.faces { gap: 2.5mm; justify-content: center }
.faces svg { border-radius: 50% }
main { display: block; columns: 2; column-gap: 8mm; margin: 4mm 0 0 }
main section { padding-bottom: 3.5mm }
td { height: 7mm; font-size: 8pt }
"""


def family_sheet(rules: Rules, words: Catalog) -> str:
    def columns(topics: list[Topic]) -> str:
        return f"<main>{''.join(map(section, topics))}</main>\n"

    book = FamilyBook(rules, words)
    cards = "".join(f"<li>{card_svg(card)}</li>\n" for card in example_cards(rules))
    faces = "".join(
        f"<li>{portrait_svg('person', sign)}<b>{escape(name)}</b>{escape(claim)}</li>\n"
        for sign, name, claim in book.gestures()
    )
    signals = section(book.signals(on_screen=False), f'<ol class="faces">{faces}</ol>')
    body = (
        section(book.ranking(), f"<ol>{cards}</ol>"),
        columns(book.play()),
        signals if faces else "",
        columns(book.asides()),
        scorecard(rules.target),
    )
    return document(book.title(), STYLE + _STYLE, "".join(body), words)
