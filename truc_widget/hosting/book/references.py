"""Point a page's links and pictures at the site, so that it asks no other host for anything."""

import posixpath
import re
import unicodedata
from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Tag

from truc_widget.engine.errors import TrucError
from truc_widget.hosting.book.article import heading_id
from truc_widget.hosting.book.chapters import Chapter, beside, in_plain_sight, place_in
from truc_widget.words.catalog import DEFAULT_LANGUAGE

LARGEST_FILE = 25  # Megabytes, which every common host of pages takes.
RULE_SHEET = "rule-sheet"
_MEDIA = "img, iframe, video, audio, source, embed"
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
_LOCAL = ("file:", "attachment:")
_PHOTO = re.compile(r"data:image/(png|jpeg|gif|webp);base64,(.*)", re.DOTALL)


def link(page: str, target: str) -> str:
    """From one place in the site to another, so that it works under any path."""
    return quote(posixpath.relpath(f"/{target}", f"/{posixpath.dirname(page)}"))


@dataclass
class References:
    """Gathers the `files` that pages show or link to, and the links that lead nowhere."""

    chapters: Sequence[Chapter]
    files: dict[str, bytes] = field(default_factory=dict)
    sources: dict[Chapter, set[Path]] = field(default_factory=dict)
    dead_links: list[tuple[Path, str]] = field(default_factory=list)

    def mend(self, page: BeautifulSoup, chapter: Chapter) -> None:
        for anchor in page.select(".book-text a[href]"):
            self._mend_link(anchor, chapter)
        for media in page.select(f".book-text :is({_MEDIA})[src]"):
            self._mend_media(media, chapter)

    def keep(self, name: str, data: bytes) -> str:
        place = f"book/files/{sha256(data).hexdigest()[:12]}/{unicodedata.normalize('NFC', name)}"
        self.files[place] = data
        return place

    def _mend_link(self, anchor: Tag, chapter: Chapter) -> None:
        href = str(anchor["href"])
        if _is_elsewhere(href):
            anchor.attrs |= {"target": "_blank", "rel": "noopener"}  # Few sites open in a frame.
            return
        path, _, fragment = href.partition("#")
        path, query = unquote(path.partition("?")[0]), path.partition("?")[2]
        ending = f"#{quote(heading_id(unquote(fragment)))}" if fragment else ""
        if not path:
            anchor["href"] = ending
        elif target := self._target(path, chapter):
            anchor["href"] = link(chapter.place, target) + (f"?{query}" if query else "") + ending
        else:
            self.dead_links.append((chapter.path, unquote(href)))
            anchor.unwrap()

    def _target(self, written: str, chapter: Chapter) -> str | None:
        path, name = beside(chapter, written), PurePosixPath(written)
        if name.suffix == ".ipynb":
            return self._page_of(path, name, chapter.lang)
        our_page = name.suffix == ".html" and not chapter.own
        if name.stem == RULE_SHEET and (our_page or not path):
            return place_in(chapter.lang, RULE_SHEET)
        if path and in_plain_sight(path, chapter):
            return self._copy(path, chapter)
        return self._already_in_site(written, chapter)

    def _already_in_site(self, written: str, chapter: Chapter) -> str | None:
        """A link may be written for the page, such as `../?mode=play` for the dashboard."""
        place = posixpath.normpath(posixpath.join(posixpath.dirname(chapter.place), written))
        if place in (".", "index.html"):
            return "index.html"
        return place if any(place == each.place for each in self.chapters) else None

    def _page_of(self, path: Path | None, name: PurePosixPath, lang: str) -> str | None:
        """A notebook in the book, or else the guided one that a copy has kept its link to."""
        for chapter in self.chapters:
            if path and chapter.path.samefile(path):
                return chapter.place
        ours = {
            each.lang: each for each in self.chapters if each.name == name.stem and not each.own
        }
        wishes = (name.parent.name, lang, DEFAULT_LANGUAGE)
        return next((ours[wish].place for wish in wishes if wish in ours), None)

    def _mend_media(self, media: Tag, chapter: Chapter) -> None:
        source = str(media["src"])
        if photo := _PHOTO.fullmatch(source):  # Apart, so that the prose need not wait for it.
            media["src"] = link(
                chapter.place, self.keep(f"picture.{photo[1]}", b64decode(photo[2]))
            )
        elif source.startswith("data:"):
            return
        elif _is_elsewhere(source):
            _replace_by_link(media, source)
        else:
            written = unquote(source.partition("?")[0])
            path = beside(chapter, written)
            if not path or not (path.suffix.lower() in _PICTURES or in_plain_sight(path, chapter)):
                raise TrucError("picture_missing", path=chapter.path.name, name=written)
            media["src"] = link(chapter.place, self._copy(path, chapter))

    def _copy(self, path: Path, chapter: Chapter) -> str:
        if path.stat().st_size > LARGEST_FILE * 2**20:
            raise TrucError("book_file_too_large", path=path, limit=LARGEST_FILE)
        self.sources.setdefault(chapter, set()).add(path)
        return self.keep(path.name, path.read_bytes())


def _is_elsewhere(address: str) -> bool:
    return bool(re.match(r"\s*(//|[a-zA-Z][\w+.-]+:)", address)) and not address.startswith(_LOCAL)


def _replace_by_link(media: Tag, address: str) -> None:
    label = str(media.get("alt") or media.get("title") or address)
    shown = media.parent if media.name == "source" and media.parent else media
    if shown.find_parent("a"):
        shown.replace_with(label)
        return
    anchor = Tag(name="a", attrs={"href": address, "target": "_blank", "rel": "noopener"})
    anchor.string = label
    shown.replace_with(anchor)
