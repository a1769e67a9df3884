"""What every host's page shows before there is a table. Its templates are kept with Voilà's."""

from base64 import b64encode
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from tornado.httputil import HTTPServerRequest

from truc_widget.art import icon_svg
from truc_widget.hosting.start import start_script
from truc_widget.words.catalog import Catalog, catalog
from truc_widget.words.language import choose_language

HERE = Path(__file__).parent
FOLDERS = (HERE / "voila/templates/truc", HERE / "server/templates", HERE / "site")
TEMPLATES = Environment(loader=FileSystemLoader(FOLDERS), autoescape=True, auto_reload=False)
TEXTS = ("title", "loading", "slow", "no_script", "old_browser", "failed")
REFUSALS = ("full", "full.title", "tabs", "tabs.title", "too_large", "too_large.title")


def language(request: HTTPServerRequest) -> str:
    """The link's language, or else the browser's. The dashboard reports a broken link itself."""
    asked = [value.decode(errors="replace") for value in request.query_arguments.get("lang", [])]
    return choose_language([*asked, *request.headers.get("Accept-Language", "").split(",")])


def render(template: str, words: Catalog, **fields: object) -> str:
    notebook = {"metadata": {"truc_page": facts(words.lang)}}  # Where Voilà's templates look.
    return TEMPLATES.get_template(template).render(nb=notebook, say=words.say, **fields)


@cache
def facts(language: str) -> dict[str, object]:
    words = catalog(language)
    return {
        "language": language,
        "icon": "data:image/svg+xml;base64," + b64encode(icon_svg().encode()).decode(),
        "kernel_script": start_script("kernel"),
        "texts": {name: words.say(f"hosting.page.{name}") for name in TEXTS + REFUSALS},
    }
