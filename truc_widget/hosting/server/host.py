"""What one server's routes share."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from threading import Lock
from typing import TypeVar

import platformdirs

from truc_widget.engine import TrucError
from truc_widget.hosting.server.claim import claim
from truc_widget.hosting.server.reporter import Reporter
from truc_widget.hosting.server.visitors import SHARED, Limits, Visitors
from truc_widget.match.live import LiveGame, Referee
from truc_widget.screens.session import Session

T = TypeVar("T")
# From the secret in a browser's cookie, its table if any, and a way to wake its page.
SessionMaker = Callable[[str, LiveGame | None, Callable[[], None]], Session]

# So that slow advice leaves one free. They share one interpreter, and more only fight over it.
THREADS = 2


def tables_file(server: str) -> Path:
    """`server` is a name that no other server of this user's has, such as its port."""
    return platformdirs.user_data_path("truc-widget", appauthor=False) / "live" / f"{server}.sqlite"


class Host:
    """`path` is where the live routes are, and `home` the dashboard that anyone may open, if any.

    `session` makes each page's session, on a worker thread. `active` hears of every intent.
    With no `home`, `own_table` may give a link in a language to a table on one's own server.
    """

    def __init__(
        self,
        path: str,
        tables: Path,
        session: SessionMaker,
        *,
        home: str = "",
        own_table: Callable[[str], str] = lambda _: "",
        limits: Limits = SHARED,
        active: Callable[[], object] = lambda: None,
    ) -> None:
        self.path, self.home, self.session, self.active = path, home, session, active
        self.own_table, self.limits, self.visitors = own_table, limits, Visitors(limits)
        self._tables, self._opening = tables, Lock()
        self._referee: Referee | None = None
        self._claim = ExitStack()
        self._workers = ThreadPoolExecutor(THREADS, "truc-session")

    def referee(self) -> Referee:
        """Opened on first use, so that a file which is refused spoils nothing but live tables."""
        with self._opening:
            if self._referee is None:
                with claim(self._tables) as held:
                    self._referee = Referee(self._tables)
                    self._claim = held.pop_all()
                Reporter(self._referee.file)
            return self._referee

    def find_table(self, key: str) -> LiveGame | None:
        """None too if the tables cannot be read, which is said to whoever opens one."""
        try:
            return self.referee().find(key)
        except TrucError:
            return None

    async def run(self, work: Callable[[], T]) -> T:
        """Off the event loop, which must stay free for everyone else."""
        return await asyncio.wrap_future(self._workers.submit(work))

    def catch_up(self) -> bool:
        """Whether stopping would lose nothing."""
        return self._referee is None or self._referee.file.catch_up()

    def close(self) -> None:
        if self._referee:
            self._referee.close()
        self._claim.close()
