"""The panel that gives a link and its QR code."""

from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urljoin, urlsplit

from ...teaching.adviser import adviser_for
from ...words.catalog import DEFAULT_LANGUAGE, Catalog
from ..daily.days import message_with
from ..links.route import LONGEST_QUERY, Route
from ..parts.controls import button, choice
from ..parts.panels import panel
from ..scenes.intents import Do
from ..scenes.parts import Panel, QrCode, Section
from .deployment import Deployment

# The bytes in a QR code of version 20, the densest that gets 3 pixels a square on a small phone.
_LONGEST_CODE = 858
_QUIET_ZONE = 4
SHARED_FROM = "from"  # In a query: the language of the link's preview, and of nothing else.
_IN_HOUSE = (".local", ".lan", ".home", ".home.arpa", ".internal")


def share_panel(
    offers: Mapping[str, Route],
    chosen: str,
    deployment: Deployment,
    address: str,
    words: Catalog,
) -> Panel:
    """`offers` are routes by kind, and `address` is the page's own, without its query."""
    kind = chosen if chosen in offers else next(iter(offers))
    query = offers[kind].for_sharing().query
    link = link_to(query, deployment, address, words)
    labels = {each: words.say(f"share.{each}") for each in offers}
    ungraded = (puzzle := offers[kind].puzzle) and not adviser_for(puzzle.rules).grades
    about = words.say("share.puzzle.unsolved" if ungraded else f"share.{kind}.text")
    kinds = choice(words.say("share.what"), Do.SHARE, labels, kind, about)
    if len(query) > LONGEST_QUERY:
        why = words.say(words.narrowed("share.too_long", kind))
        too_long: Section = {"title": words.say("share.link"), "text": why}
        return panel(words, words.say("share.title"), [kinds, too_long])
    reach = deployment.advice(f"share.reach.{deployment.reach or reach_of(link)}", words)
    message = message_with(offers[kind], words) if offers[kind].day else ""
    sending = link_section(link, reach, words, rows=4, message=message)
    return panel(words, words.say("share.title"), [kinds, sending, code_section(link, words)])


def link_to(query: str, deployment: Deployment, address: str, words: Catalog) -> str:
    """A chat previews it in the sharer's language, and the friend still plays in her own."""
    if deployment.language_pages:
        return by_language_page(query, address, words)
    query = previewed_in(words, query)
    return urljoin(address, deployment.link(query)) if deployment.link else f"{address}?{query}"


def by_language_page(query: str, address: str, words: Catalog) -> str:
    if words.lang == DEFAULT_LANGUAGE:
        return f"{address}?{query}"
    # By its whole name, since some hosts find a folder's page only at their root.
    return urljoin(address, f"{words.lang}/index.html?{query}")


def previewed_in(words: Catalog, query: str = "") -> str:
    """The language goes first, since whoever finds a code in a message reads on to its end."""
    marked = f"{SHARED_FROM}={words.lang}&{query}".rstrip("&")
    makes_it_too_long = len(query) <= LONGEST_QUERY < len(marked)
    return query if words.lang == DEFAULT_LANGUAGE or makes_it_too_long else marked


def code_section(link: str, words: Catalog) -> Section:
    if len(link.encode()) > _LONGEST_CODE:
        return {"title": words.say("share.no_code"), "text": words.say("share.no_code.text")}
    return {"title": words.say("share.code"), "code": qr_code(link, words)}


def link_section(link: str, reach: str, words: Catalog, *, rows: int, message: str = "") -> Section:
    """`reach` says who can open it. A `message` is sent and copied with it."""
    text = f"{message}\n{link}" if message else link
    about = "share.message" if message else "share"
    return {
        "title": words.say(f"{about}.link"),
        "text": reach,
        "field": {"name": "link", "label": words.say(f"{about}.field"), "rows": rows, "text": text},
        "buttons": [
            button(words.say("share.send"), Do.SEND, field="link", tone="main", icon="share"),
            button(words.say(f"{about}.copy"), Do.COPY, field="link", tone="main"),
        ],
    }


def reach_of(link: str) -> str:
    host = urlsplit(link).hostname or "localhost"
    try:
        address = ip_address(host)
    except ValueError:
        is_in_house = "." not in host or host.endswith(_IN_HOUSE)
        return "local" if host == "localhost" else "network" if is_in_house else "anyone"
    return "local" if address.is_loopback else "network" if address.is_private else "anyone"


def qr_code(link: str, words: Catalog) -> QrCode:
    import segno

    rows = segno.make(link, error="l", micro=False).matrix
    path = "".join(
        f"M{x + _QUIET_ZONE} {y + _QUIET_ZONE}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    return {
        "size": len(rows) + 2 * _QUIET_ZONE,
        "path": path,
        "label": words.say("share.code.label"),
    }
