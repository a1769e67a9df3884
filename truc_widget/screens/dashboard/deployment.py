"""What whoever hosts the dashboard adds to it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...words.catalog import Catalog

if TYPE_CHECKING:
    from ...match.live import LiveGame
    from ...teaching.course.levels import Stage


@dataclass(frozen=True)
class Deployment:
    lessons: tuple["Stage", ...] = ()
    # From a query to a link, where the page's own address is no use to anyone else.
    link: Callable[[str], str] | None = None
    # Who can open a link: picks the message `share.reach.<reach>`. Empty goes by the address.
    reach: str = ""
    # Whether a server that stops is gone for good, and its address with it.
    fleeting: bool = False
    live: str = ""  # The path of the server's live routes, with a closing slash, if it has them.
    # By its key, for a session that runs in the same process as the live tables.
    find_table: Callable[[str], "LiveGame | None"] | None = None
    owners_tables: bool = False  # Only the server's owner may open a live table.
    origin: str = ""  # For invitations, where the page's own is no use to anyone else.
    # It is a site already, so nobody is told to publish one or to start a command another way.
    published: bool = False
    # Beside its page is one for each language, as `ca/`, since its host ignores a link's query.
    language_pages: bool = False
    binder: str = ""  # Where there is no server: the link to the dashboard on Binder.
    book: str = ""  # Where there is one: the link to its contents, with `{lang}` in it.
    waiting: str = "page.waiting"  # The message for while Python is slow to answer.

    @property
    def address_risk(self) -> str:
        """Why the page's address may change: picks the message `learners.kept.<risk>`."""
        if self.fleeting:
            return "binder"
        return "network" if self.reach == "network" else ""

    def advice(self, key: str, words: Catalog) -> str:
        """A message that suggests a way to host Truc has another form for a published site."""
        return words.say(words.narrowed(key, "published") if self.published else key)
