"""A class in SQLite, so that it outlasts its server."""

import secrets
from pathlib import Path

from ..private_file import opening, written
from .records import ClassRecords

FORMAT = 1
# With no write-ahead log and with secure deletion, what is erased leaves the file.
_SETUP = """
    PRAGMA secure_delete = ON;
    CREATE TABLE IF NOT EXISTS class (secret TEXT, records TEXT)
"""


class ClassStore:
    """One thread at a time may use it."""

    def __init__(self, path: Path) -> None:
        with opening(
            path, FORMAT, _SETUP, newer="class_newer", unreadable="class_unreadable"
        ) as db:
            self._db = db
            if not (row := self._db.execute("SELECT secret, records FROM class").fetchone()):
                row = secrets.token_urlsafe(24), ClassRecords().to_text()
                self._db.execute("INSERT INTO class VALUES (?, ?)", row)
            self.secret: str = row[0]
            self.opened_with = ClassRecords.from_text(row[1])

    def write(self, text: str) -> bool:
        return written(self._db, "UPDATE class SET records = ?", (text,))

    def close(self) -> None:
        self._db.close()
