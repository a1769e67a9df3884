"""One server to a file. Two would each write over what the other had saved."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from truc_widget.engine import TrucError
from truc_widget.match.trouble import trouble_of


def claim(tables: Path) -> ExitStack:
    """The tables and their class are ours until it is closed, or this process ends.

    SQLite's lock works on every system, and on a home folder that two computers share.
    """
    lock = tables.with_suffix(".lock")
    with ExitStack() as held:
        try:
            lock.parent.mkdir(parents=True, exist_ok=True)
            db = held.enter_context(closing(sqlite3.connect(lock, 0, check_same_thread=False)))
            db.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as problem:
            # Any other trouble is the folder's, and the first write there will tell of it.
            if trouble_of(problem, lock).kind == "locked":
                raise TrucError("file_locked", path=tables) from None
        return held.pop_all()
