"""What every host's page shows before there is a table. Its templates are kept with Voilà's."""

from base64 import b64encode
from functools import cache
from pathlib import Path

from tornado.httputil import HTTPServerRequest

from truc_widget.art import icon_svg
from truc_widget.hosting.start import start_script
from truc_widget.words.catalog import catalog
from truc_widget.words.language import choose_language

TEMPLATES = Path(__file__).parent / "voila" / "templates" / "truc"
TEXTS = ("title", "loading", "slow", "no_script", "old_browser", "failed")


def language(request: HTTPServerRequest) -> str:
    """The link's language, or else the browser's. The dashboard reports a broken link itself."""
    asked = [value.decode(errors="replace") for value in request.query_arguments.get("lang", [])]
    return choose_language([*asked, *request.headers.get("Accept-Language", "").split(",")])


@cache
def facts(language: str) -> dict[str, str]:
    words = catalog(language)
    return {
        "language": language,
        "icon": "data:image/svg+xml;base64," + b64encode(icon_svg().encode()).decode(),
        "kernel_script": start_script("kernel"),
        **{name: words.say(f"hosting.page.{name}") for name in TEXTS},
    }
