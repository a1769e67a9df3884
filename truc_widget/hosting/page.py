"""What every host's page shows before there is a table. Its templates are kept with Voilà's."""

from base64 import b64encode
from functools import cache
from pathlib import Path
from string import punctuation

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from tornado.httputil import HTTPServerRequest

from truc_widget.art import icon_svg
from truc_widget.hosting.preview import Preview
from truc_widget.hosting.start import start_script
from truc_widget.screens.dashboard.share import SHARED_FROM
from truc_widget.words.catalog import Catalog, catalog
from truc_widget.words.language import choose_language

HERE = Path(__file__).parent
FOLDERS = (HERE / "voila/templates/truc", HERE / "server/templates", HERE / "site")
TEMPLATES = Environment(loader=FileSystemLoader(FOLDERS), autoescape=True, auto_reload=False)
TEXTS = ("title", "loading", "slow", "no_script", "old_browser", "failed")
REFUSALS = ("full", "full.title", "tabs", "tabs.title", "too_large", "too_large.title")


def language(request: HTTPServerRequest) -> str:
    """The link's language, or else the browser's. The dashboard reports a broken link itself."""
    accepted = request.headers.get("Accept-Language", "").split(",")
    return choose_language([*_languages_in(request, "lang"), *accepted])


def preview_words(request: HTTPServerRequest) -> Catalog:
    """A robot has no language of its own, so a link names that of whoever shared it."""
    return catalog(choose_language([*_languages_in(request, SHARED_FROM), language(request)]))


def _languages_in(request: HTTPServerRequest, name: str) -> list[str]:
    """A full stop may cling to a link in a message."""
    values = request.query_arguments.get(name, [])
    return [value.decode(errors="replace").rstrip(punctuation) for value in values]


def render(template: str, words: Catalog, shown: Preview, title: str = "", **fields: object) -> str:
    # Where Voilà's templates look.
    notebook = {"metadata": {"truc_page": facts(words.lang, shown, title)}}
    return TEMPLATES.get_template(template).render(nb=notebook, say=words.say, **fields)


def tags(title: str, shown: Preview) -> Markup:
    """For a page that has a head of its own."""
    return Markup(TEMPLATES.get_template("preview.html.j2").render(title=title, preview=shown))


def tab_title(title: str) -> str:
    return f"{title} · Truc" if title else "Truc"


def facts(language: str, shown: Preview, title: str = "") -> dict[str, object]:
    return _common_facts(language) | {"title": tab_title(title), "preview": shown}


@cache
def _common_facts(language: str) -> dict[str, object]:
    words = catalog(language)
    return {
        "language": language,
        "icon": "data:image/svg+xml;base64," + b64encode(icon_svg().encode()).decode(),
        "kernel_script": start_script("kernel"),
        "texts": {name: words.say(f"hosting.page.{name}") for name in TEXTS + REFUSALS},
    }
