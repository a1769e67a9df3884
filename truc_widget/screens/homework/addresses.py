"""The links of homework, and whether they can be opened from home."""

import re
from typing import NamedTuple
from unicodedata import category
from urllib.parse import parse_qs, quote_plus, urlencode, urlsplit

from ...engine import InvalidText
from ...teaching.homework.assignment import Homework
from ...words.catalog import Catalog
from ..dashboard.deployment import Deployment
from ..dashboard.share import by_language_page, link_to, previewed_in, reach_of
from ..links.packing import pack_text
from ..links.route import LONGEST_HOMEWORK_QUERY, LONGEST_QUERY, Route

_LONGEST_ADDRESS = 300
_AROUND = "<>\"'“”‘’«»\xa0\u202f \t\r\n"  # What a document puts around an address.
_ROOM_FOR_THE_REST = 200  # Of a query: the place in the homework, and the language.


class HomeworkLink(NamedTuple):
    link: str  # Empty if the lesson is too long for one.
    reach: str  # As in a `Deployment`.
    limit: int  # Of its query.

    @property
    def works_from_home(self) -> bool:
        return self.reach not in ("local", "network")


def homework_route(homework: Homework) -> Route:
    return Route("learn", homework=pack_text(homework.text))


def in_the_address(homework: Homework) -> str:
    """The lesson itself where it fits, so that a bookmark works anywhere, and else its id."""
    code = pack_text(homework.text)
    return code if len(code) <= LONGEST_QUERY - _ROOM_FOR_THE_REST else homework.id


def homework_link(
    homework: Homework, given: str, deployment: Deployment, page: str, words: Catalog
) -> HomeworkLink:
    """At the address that the teacher has `given`, or else at that of her own `page`."""
    query = homework_route(homework).for_sharing().query
    if "?urlpath=" in given:
        link, reach = given + quote_plus(f"?{query}"), "binder"
    elif given and _may_be_a_site(given):
        link, reach = by_language_page(query, given, words), "anyone"
    elif given:
        link = f"{given}?{previewed_in(words, query)}"
        reach = "hub" if "/hub/user-redirect/" in given else reach_of(link)
    else:
        link = link_to(query, deployment, page, words)
        reach = deployment.reach or reach_of(link)
    # These pass a link on through redirects, whose headers have less room.
    limit = LONGEST_QUERY if reach in ("binder", "hub") else LONGEST_HOMEWORK_QUERY
    return HomeworkLink(link if len(query) <= limit else "", reach, limit)


def _may_be_a_site(address: str) -> bool:
    """Our own server has a site's language pages too, but Jupyter's servers have none."""
    path = urlsplit(address).path
    is_jupyters = re.search("/(hub|user|voila)/", path)
    return reach_of(address) == "anyone" and path.endswith(("/", "/index.html")) and not is_jupyters


def read_address(typed: str) -> str:
    """The page alone, since the rest of an address may hold a token. Nothing stays nothing."""
    seen = "".join(letter for letter in typed if category(letter) != "Cf")
    if not (text := seen.strip(_AROUND).rstrip(".,").strip(_AROUND)):
        return ""
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        is_web = parts.scheme in ("http", "https") and parts.port != 0 and parts.username is None
    except ValueError:
        raise InvalidText("homework_address", text=text) from None
    is_plain = text.isprintable() and " " not in text
    if not (is_web and is_plain and re.fullmatch(r"[\w.:-]+", parts.hostname or "")):
        raise InvalidText("homework_address", text=text)
    # A host that adds the closing slash itself may drop the query.
    is_folder = "." not in parts.path.rpartition("/")[2]
    address = f"{parts.scheme}://{parts.netloc}{parts.path}"
    if inner := parse_qs(parts.query).get("urlpath"):  # Binder's way to name the page.
        address += "?" + urlencode({"urlpath": inner[0].partition("?")[0]})
    elif is_folder:
        address = address.rstrip("/") + "/"
    if len(address) > _LONGEST_ADDRESS:
        raise InvalidText("homework_address", text=text)
    return address
