"""The book's pages: one for each chapter, and the contents in each language."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from truc_widget.art import card_svg, icon_svg
from truc_widget.engine import CATALAN, Card
from truc_widget.hosting import address, page
from truc_widget.hosting.book import waking
from truc_widget.hosting.book.article import Article, article, tidied
from truc_widget.hosting.book.cells import PAGES, TEMPLATES, Cells
from truc_widget.hosting.book.chapters import Chapter, place_in
from truc_widget.hosting.book.editable import editable
from truc_widget.hosting.book.references import RULE_SHEET, References, link
from truc_widget.hosting.guided import place_of
from truc_widget.hosting.preview import SITE_PICTURE, Preview, preview
from truc_widget.hosting.start import for_any_browser
from truc_widget.screens.dashboard.welcome import FAN
from truc_widget.teaching.explanations.rule_book import RuleBook
from truc_widget.teaching.explanations.rule_sheet import sheet
from truc_widget.words.catalog import DEFAULT_LANGUAGE, catalog, languages
from truc_widget.words.messages import language_names

FRONT = "book/index.html"


class Book:
    """`in_lab` has the address in JupyterLite, from the site's root, of each chapter there.

    `url` is the site's own address, if that is known.
    """

    def __init__(
        self, chapters: Sequence[Chapter], in_lab: Mapping[Chapter, str], url: str = ""
    ) -> None:
        self._chapters, self._in_lab, self._url = chapters, in_lab, url
        self._references = References(chapters)
        self._articles = {chapter: self._article(chapter) for chapter in chapters}
        self._own = [chapter for chapter in chapters if chapter.own]
        self._names = language_names()
        keep = self._references.keep
        self._icon = keep("icon.svg", icon_svg().encode())
        self._fan = [keep(f"{name}.svg", card_svg(Card.from_text(name)).encode()) for name in FAN]

    @property
    def dead_links(self) -> list[tuple[Path, str]]:
        return self._references.dead_links

    def files(self, places: Mapping[str, str]) -> dict[str, bytes]:
        """By their places in the site. `places` has the folders of the dashboard's parts."""
        pages = {chapter.place: self._chapter_page(chapter, places) for chapter in self._chapters}
        for lang in languages():
            pages[place_in(lang)] = self._contents_page(lang)
            pages[place_in(lang, RULE_SHEET)] = self._rule_sheet(lang)
        pages[FRONT] = self._front_page()
        return self._references.files | {place: html.encode() for place, html in pages.items()}

    def editable(self) -> dict[str, bytes]:
        return editable(self._own, self._references.sources)

    def _article(self, chapter: Chapter) -> Article:
        html = tidied(Cells(chapter, catalog(chapter.lang), self._where_it_runs(chapter)).html())
        self._references.mend(html, chapter)
        return article(html, untitled=chapter.path.stem.replace("_", " "))

    def _where_it_runs(self, chapter: Chapter) -> Markup:
        say, anchor = catalog(chapter.lang).say, Markup('{} <a href="{}" target="_blank">{}</a>')
        if in_lab := self._lab_link(chapter):
            return anchor.format(say("book.kernel"), in_lab, say("book.kernel.lab"))
        if on_binder := _binder_link(chapter):
            return anchor.format(say("book.kernel"), on_binder, say("book.kernel.binder"))
        at_home = Markup.escape(say("book.kernel.at_home", command="truc lab"))
        return (
            say("book.kernel") + " " + at_home.replace("truc lab", Markup("<code>truc lab</code>"))
        )

    def _lab_link(self, chapter: Chapter) -> str:
        return _root(chapter.place) + self._in_lab[chapter] if chapter in self._in_lab else ""

    def _guided(self, lang: str) -> list[Chapter]:
        """English stands in for a chapter that has no translation."""
        ours = [chapter for chapter in self._chapters if not chapter.own]
        english = {chapter.name: chapter for chapter in ours if chapter.lang == DEFAULT_LANGUAGE}
        translated = {chapter.name: chapter for chapter in ours if chapter.lang == lang}
        return list((english | translated).values())

    def _chapter_page(self, chapter: Chapter, places: Mapping[str, str]) -> str:
        fellows = self._own if chapter.own else self._guided(chapter.lang)
        previous, _, following = [None, *fellows, None][fellows.index(chapter) :][:3]
        twins = [each for each in self._chapters if each.name == chapter.name and not each.own]
        return self._render(
            "chapter.html.j2",
            chapter.place,
            chapter.lang,
            self._articles[chapter],
            translations={} if chapter.own else {twin.lang: twin.place for twin in twins},
            previous=previous,
            following=following,
            in_lab=self._lab_link(chapter),
            download=self._download(chapter),
            start={**places, "root": _root(chapter.place)},
            script=waking.script(),
        )

    def _download(self, chapter: Chapter) -> str | None:
        """Those of ours that ask the reader to write something."""
        if chapter.own or not chapter.about_code:
            return None
        return self._references.keep(chapter.path.name, chapter.path.read_bytes())

    def _contents_page(self, lang: str) -> str:
        return self._render(
            "contents.html.j2",
            place_in(lang),
            lang,
            None,
            translations={each: place_in(each) for each in languages()},
            guided=self._guided(lang),
            rule_sheet=place_in(lang, RULE_SHEET),
        )

    def _front_page(self) -> str:
        titles = {lang: catalog(lang).say("book.title") for lang in languages()}
        doors = {lang: place_in(lang) for lang in languages()}
        script = Markup(for_any_browser(TEMPLATES / "front.js"))
        fields = {"translations": {}, "doors": doors, "titles": titles, "script": script}
        return self._render("front.html.j2", FRONT, DEFAULT_LANGUAGE, None, **fields)

    def _rule_sheet(self, lang: str) -> str:
        words = catalog(lang)
        title, about = RuleBook(CATALAN, words).title(), words.say("preview.rule_sheet")
        tags = page.tags(title, self._preview(place_in(lang, RULE_SHEET), lang, title, about))
        return sheet(CATALAN, words, str(tags))

    def _preview(self, place: str, lang: str, title: str, about: str) -> Preview:
        picture = (self._url or _root(place)) + SITE_PICTURE
        return preview(catalog(lang), picture, title, about, self._url and self._url + quote(place))

    def _tags(self, place: str, lang: str, shown: Article | None) -> Markup:
        """A page with no article goes by the book's own title."""
        title, about = (catalog(lang).say(key) for key in ("book.title", "book.about"))
        if shown is None:
            return page.tags(title, self._preview(place, lang, title, about))
        chapters = self._preview(place, lang, shown.title, shown.description or about)
        return page.tags(page.tab_title(shown.title), chapters)

    def _render(
        self, template: str, place: str, lang: str, shown: Article | None, **fields: object
    ) -> str:
        return PAGES.get_template(template).render(
            tags=self._tags(place, lang, shown),
            article=shown,
            lang=lang,
            say=catalog(lang).say,
            to=partial(link, place),
            contents=place_in(lang),
            language_names=self._names,
            articles=self._articles,
            own=self._own,
            icon=self._icon,
            fan=self._fan,
            keeping=waking.keeping(_root(place)),
            **fields,
        )


def _root(place: str) -> str:
    return "../" * place.count("/")


def _binder_link(chapter: Chapter) -> str | None:
    """Binder has what the repository has: ours, and a teacher's if she keeps them there."""
    repository = address.repository()
    path = (
        _in_checkout(chapter.path)
        if chapter.own
        else f"notebooks/{place_of(chapter.name, chapter.lang)}"
    )
    return (
        address.binder_link(repository, f"lab/tree/{quote(path)}") if repository and path else None
    )


def _in_checkout(path: Path) -> str | None:
    roots = (folder for folder in path.parents if (folder / "truc_widget" / "hosting").is_dir())
    return next((path.relative_to(root).as_posix() for root in roots), None)
