"""Two pages to print, as one HTML document that stands alone: the rules, and the pocket card."""

from html import escape

from ...art import card_svg
from ...engine import CATALAN
from ...players.pocket.card import PocketRule
from ...words.catalog import Catalog
from .pocket_card import key_card_table, rule_text
from .rule_book import Topic, example_cards, rule_topics

# The sheet is narrower than A4 and shorter than Letter, so it fits either.
STYLE = """
@page { margin: 12mm }
body { max-width: 184mm; margin: 0 auto; background: #fff; color: #2b2118;
  font: 10.5pt/1.35 Georgia, "Times New Roman", serif }
h1 { margin: 0 0 5mm; padding: 3mm 0; border-bottom: 1.2mm double #9c2f2f; font-size: 25pt;
  text-align: center }
h2 { margin: 0 0 1mm; color: #9c2f2f; font-size: 14pt }
p { margin: 0 }
ol { display: flex; gap: 1.5mm; margin: 2mm 0; padding: 0; list-style: none }
li { flex: 1; min-width: 0; font-size: 9.5pt; text-align: center }
svg { display: block; width: 100%; height: auto }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 6mm 9mm; margin: 6mm 0 }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
td { height: 8mm; border: 0.2mm solid #a89b84; color: #7a6e5a; font-size: 9pt; text-align: center }
tbody::before { content: ""; display: table-row; height: 3mm }
article { break-before: page; line-height: 1.3 }
article ol { display: block; margin: 3mm 0 4mm; padding-left: 7mm; list-style: decimal }
article li { margin-bottom: 1.5mm; font-size: inherit; text-align: left }
article li::marker { color: #9c2f2f; font-weight: bold }
article table { margin: 2mm 0; table-layout: auto }
article tbody::before { content: none }
article td { height: 6mm; padding: 0 1.5mm; color: inherit; font-size: inherit }
th { padding: 1mm 1.5mm; border: 0.2mm solid #a89b84; font-size: 9.5pt }
th:first-child { text-align: left; white-space: nowrap }
footer { margin-top: 3mm; color: #9c2f2f; font-size: 14pt; text-align: center }
@media screen { body { padding: 8mm } article { margin-top: 12mm } }
"""


def sheet(words: Catalog) -> str:
    cards, (order, *others) = example_cards(CATALAN), rule_topics(CATALAN, words)
    ranking = "".join(
        f"<li>{card_svg(card)}{escape(words.say(f'card.name.{card.rank}'))}</li>\n"
        for card in cards
    )
    topics = "".join(map(section, others))
    body = (
        f"{section(order, f'<ol>{ranking}</ol>')}<main>{topics}</main>\n"
        f"{scorecard(CATALAN.target)}{_pocket_page(words)}"
    )
    return document(words.say("rules.title"), STYLE, body, words)


def document(title: str, style: str, body: str, words: Catalog) -> str:
    title = escape(title)
    return (
        f'<!doctype html>\n<html lang="{words.lang}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        f"<title>{title}</title>\n<style>{style}</style>\n<h1>{title}</h1>\n{body}</html>\n"
    )


def section(topic: Topic, picture: str = "") -> str:
    title, text = map(escape, topic)
    return f"<section><h2>{title}</h2>{picture}<p>{text}</p></section>\n"


def scorecard(target: int) -> str:
    """For two games. Each side has a box for a name, then one to cross off for each point."""
    points = "".join(f"<td>{point + 1}</td>" for point in range(target))
    game = "<tbody>" + f'<tr><td colspan="4"></td>{points}</tr>' * 2 + "</tbody>\n"
    return f"<table>{game * 2}</table>\n"


def _pocket_page(words: Catalog) -> str:
    def cells(tag: str, texts: list[str]) -> str:
        return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)

    title, about, table, legend = (
        escape(words.say(f"pocket.{name}")) for name in ("title", "about", "table", "legend")
    )
    rules = cells("li", [rule_text(rule, words) for rule in PocketRule])
    heads, rows = key_card_table(words)
    body = "".join(f"<tr>{cells('th', row[:1])}{cells('td', row[1:])}</tr>\n" for row in rows)
    order = " › ".join(map(str, CATALAN.ranks))
    return (
        f"<article><h1>{title}</h1><p>{about}</p>\n<ol>{rules}</ol>\n<h2>{table}</h2>\n"
        f"<table><tr>{cells('th', heads)}</tr>\n{body}</table>\n"
        f"<p>{legend}</p><footer>{order}</footer></article>\n"
    )
