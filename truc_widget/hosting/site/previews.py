"""What a chat's preview needs of the site: its address, a picture and a page in each language."""

import re
from urllib.parse import quote, urlsplit

from truc_widget.engine.errors import TrucError
from truc_widget.hosting import page
from truc_widget.hosting.preview import PICTURES, SITE_PICTURE, TABLE, preview
from truc_widget.hosting.site.contents import Files
from truc_widget.screens.homework.addresses import read_address
from truc_widget.words.catalog import catalog, languages

_EXAMPLE = "https://NAME.github.io/truc/"
_HOST = re.compile(r"([a-z0-9][\w-]*\.)*[a-z0-9][\w-]*|[0-9a-f:]+", re.ASCII)
_OUR_PAGE = re.compile(r"(?<=/)(book/\w\w/[^/]+\.html|index\.html)$")
_NO_SITE = re.compile(r"//|/\.\.?/|\.html?/$|[\\<>\"]")


def site_address(typed: str) -> str:
    """Of the site's folder, with its closing slash. Nothing stays nothing."""
    nonsense = TrucError("bad_site_address", text=typed, example=_EXAMPLE)
    try:
        if not (address := read_address(typed)):
            return ""
        parts = urlsplit(address)
        host = (parts.hostname or "").encode("idna").decode()
    except (TrucError, UnicodeError):
        raise nonsense from None
    folder = _OUR_PAGE.sub("", parts.path).rstrip("/") + "/"
    is_lone_word = "." not in host and host != "localhost" and "://" not in typed
    if is_lone_word or parts.query or _NO_SITE.search(folder) or not _HOST.fullmatch(host):
        raise nonsense
    if host == "github.com":
        raise TrucError("site_address_is_repository", text=typed, example=_EXAMPLE)
    server = parts.netloc.encode("idna").decode().lower()
    return f"{parts.scheme}://{server}{quote(folder, safe='/%@+:')}"


def files(url: str) -> Files:
    pages = {f"{lang}/index.html": _language_page(lang, url).encode() for lang in languages()}
    return pages | {SITE_PICTURE: (PICTURES / TABLE).read_bytes()}


def _language_page(lang: str, url: str) -> str:
    words = catalog(lang)
    shown = preview(words, (url or "../") + SITE_PICTURE)
    return page.TEMPLATES.get_template("language_page.html").render(
        lang=lang,
        title=shown["title"],
        preview=shown,
        no_script=words.say("hosting.page.no_script"),
    )
