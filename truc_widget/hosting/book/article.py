"""A chapter's HTML, set for reading: its title apart, and nothing that can widen the page."""

import re
from dataclasses import dataclass
from textwrap import shorten

from bs4 import BeautifulSoup, Comment, Tag
from markupsafe import Markup

LONGEST_DESCRIPTION = 170
_NOT_FOR_THE_BOOK = ".truc-in-jupyter, .truc-where, script, link, meta, base, object"
_CROWDED, _SENTENCE = 3, 36  # Columns, and characters.
_NUMBERED = re.compile(r"(\d+)\.\s+(.+)")


@dataclass(frozen=True)
class Article:
    number: str  # Empty if the title has none.
    title: str
    description: str
    sections: list[tuple[str, str]]  # An id and a heading for each.
    body: Markup
    has_tables: bool


def tidied(html: str) -> BeautifulSoup:
    page = BeautifulSoup(html, "html.parser")
    for unwanted in page.select(_NOT_FOR_THE_BOOK):
        unwanted.extract()
    for comment in page.find_all(string=lambda text: isinstance(text, Comment)):
        comment.extract()
    for element in reversed(page.select(".book-prose, .book-prose :is(p, em, li, ul, blockquote)")):
        if not element.get_text(strip=True) and not element.select_one(":not(br)"):
            element.extract()
    return page


def article(page: BeautifulSoup, *, untitled: str) -> Article:
    heading = page.select_one(".book-prose h1")
    title = _text(heading.extract()) if heading else ""
    numbered = _NUMBERED.fullmatch(title)
    sections = _name_headings(page)
    for picture in page.select("img:not([alt])"):
        picture["alt"] = ""
    for drawing in page.select(".truc-still > div:has(> img)"):
        drawing["class"] = "book-drawing"  # Our oldest browsers have no :has().
    for table in page.select(".book-text table"):
        _mark_columns(table)
    for wide in page.select(".book-text :is(table, pre, math[display=block])"):
        wide.wrap(page.new_tag("div", attrs={"class": "book-scroll", "tabindex": "0"}))
    return Article(
        number=numbered[1] if numbered else "",
        title=numbered[2] if numbered else title or untitled,
        description=_description(page),
        sections=sections,
        body=Markup(page.decode()),
        has_tables=page.select_one(".book-table") is not None,
    )


def _mark_columns(table: Tag) -> None:
    """On a phone, a hand stays in a row, and sentences go under the figures that they explain."""
    rows = [row.find_all(["th", "td"], recursive=False) for row in table.find_all("tr")]
    for cell in table.find_all("td"):
        if cell.select_one('img[src^="data:"]') and not _text(cell):
            cell["data-pictures"] = ""
    if len({len(row) for row in rows}) != 1 or len(rows[0]) < _CROWDED:
        return
    for column in zip(*rows, strict=True):
        if any(len(_text(cell)) > _SENTENCE for cell in column):
            table["data-wordy"] = ""
            for cell in column:
                cell["data-sentence"] = ""


def _name_headings(page: BeautifulSoup) -> list[tuple[str, str]]:
    """With the ids that Jupyter gives them, so that a notebook's links to them hold."""
    taken: set[str] = set()
    for heading in page.select(".book-prose :is(h1, h2, h3, h4)"):
        name = str(heading.get("id") or heading_id(_text(heading)))
        while name in taken:
            name += "-"
        taken.add(name)
        heading["id"] = name
        if heading.name == "h1":
            heading.name = "h2"
    return [(str(heading["id"]), _text(heading)) for heading in page.select(".book-prose h2")]


def heading_id(text: str) -> str:
    return re.sub(r"\s", "-", text).replace("’", "'")


def _description(page: BeautifulSoup) -> str:
    """The opening sentence, or two if the first says little."""
    opening = next(filter(None, map(_text, page.select(".book-prose p"))), "")
    sentences = re.match(rf".{{30,{LONGEST_DESCRIPTION}}}?[.!?](?= |$)", opening)
    return sentences[0] if sentences else shorten(opening, LONGEST_DESCRIPTION, placeholder="…")


def _text(element: Tag) -> str:
    return re.sub(r"[ \t\r\n]+", " ", element.get_text()).strip()
