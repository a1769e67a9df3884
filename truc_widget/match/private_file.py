"""An SQLite file that only its owner may read, since it holds hidden cards or pupils' names."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from glob import escape, glob
from itertools import count
from pathlib import Path
from threading import RLock, Timer
from typing import Any, NamedTuple, TypeVar

from ..engine import TrucError
from .trouble import Trouble, is_damage, trouble_of
from .watchers import Watchers

T = TypeVar("T")
Row = tuple[Any, ...]  # Its first value is its key.

RETRY_SECONDS = 2.0
LOCK_SECONDS = 0.25  # A move waits for its write, so a write does not wait long for a lock.
SYNCHRONOUS = "NORMAL"  # How surely a write outlasts a power cut.
_FAILURES = OSError, sqlite3.Error, UnicodeDecodeError


class Layout(NamedTuple):
    """A file has one table, which keeps its name from version to version."""

    holds: str  # It picks the messages.
    version: int
    table: str
    columns: tuple[str, ...]


def _checksum(row: Row) -> int:
    """SQLite has none of its own. It may give back a whole number as a float or as text."""
    return zlib.crc32("\0".join(str(value).removesuffix(".0") for value in row).encode())


class PrivateFile:
    """The rows live in memory, and the file follows them as soon as it can. Safe for threads.

    Its owner calls `read` once, then `replace` with the rows in today's layout. No write raises.
    """

    def __init__(self, path: Path, layout: Layout) -> None:
        self.path, self.layout = path, layout
        self.found_version = 0  # The layout of the rows that `read` meets.
        self.trouble: Trouble | None = None  # From a failed write until one succeeds.
        self.damaged_copy: Path | None = None  # Where one that we found damaged went, or is going.
        self.lost_changes = False  # It was closed with something unsaved.
        self.watchers = Watchers()  # They hear when any of these changes.
        self._rows: dict[Any, Row] = {}
        self._written: dict[Any, Row] = {}
        self._damaged = self._closed = self._tidied = self._scrubbing = False
        self._retry: Timer | None = None
        self._lock = RLock()

    def read(self, parse: Callable[..., T]) -> list[T]:
        """What `parse` makes of each row's values. Whatever is damaged is left out."""
        found = []
        for stored, checksum in self._stored_rows():
            try:
                row = tuple(each.decode() if isinstance(each, bytes) else each for each in stored)
                if checksum not in (None, _checksum(row)):
                    raise ValueError("The row is not as it was written.")
                found.append(parse(*row))
            except Exception:  # Damaged data can fail in any way.
                self._damaged = True
            else:
                self._written[row[0]] = row
        self._rows = dict(self._written)
        if self._damaged:
            self.damaged_copy = self._unused_name()
        return found

    def put(self, row: Row) -> None:
        with self._lock:
            self._rows[row[0]] = row
            self._save(whole=False)

    def delete(self, *keys: object) -> None:
        with self._lock:
            self.replace(row for key, row in self._rows.items() if key not in keys)

    def replace(self, rows: Iterable[Row]) -> None:
        """No byte of the earlier rows stays in the file."""
        with self._lock:
            self._rows = {row[0]: row for row in rows}
            if self._rows != self._written or not self._tidied:
                self._save(whole=True)

    def damaged_copies(self) -> list[Path]:
        """From earlier days too."""
        pattern = f"{escape(str(self.path.with_suffix('')))}.damaged-*.sqlite"
        return sorted(map(Path, glob(pattern)))  # noqa: PTH207 A failing disk must not raise.

    def scrub(self) -> None:
        """Leave nothing on the disk but today's rows: no earlier bytes, and no damaged copy."""
        with self._lock:
            self._scrubbing, self.damaged_copy = True, None
            self._save(whole=True)
            self.watchers.wake()

    def is_saved(self, key: object) -> bool:
        return self.trouble is None or self._rows.get(key) == self._written.get(key)

    def catch_up(self) -> bool:
        """Try again now. Whether stopping would lose nothing."""
        with self._lock:
            if self.trouble:
                self._save(whole=True)
            return self._rows == self._written and not self._scrubbing

    def close(self) -> None:
        with self._lock:
            if not self._closed and not self.catch_up():
                self.lost_changes = True
                self.watchers.wake()
            self._closed = True
            if self._retry:
                self._retry.cancel()

    def _stored_rows(self) -> Iterator[tuple[Row, int | None]]:
        """A file that is there but out of reach is refused, since a write would replace it."""
        if not self._exists():
            return
        try:
            self.path.open("rb").close()  # SQLite would not say why it cannot.
            with self._connection(self.path) as db:
                db.text_factory = bytes  # So that one bad letter spoils only its row.
                db.execute("PRAGMA writable_schema = ON")  # It reads a file that was cut short.
                self.found_version = db.execute("PRAGMA user_version").fetchone()[0]
                if self.found_version > self.layout.version:
                    raise TrucError(f"{self.layout.holds}_newer", path=self.path)
                rows = db.execute(f"SELECT * FROM {self.layout.table}")
                checked = rows.description[-1][0] == "checksum"  # The first formats have none.
                for row in rows:
                    yield (row[:-1], row[-1]) if checked else (row, None)
                db.execute("PRAGMA writable_schema = RESET")
                if db.execute("PRAGMA integrity_check").fetchall() != [(b"ok",)]:
                    self._damaged = True
        except _FAILURES as problem:
            if not is_damage(problem):
                raise self._out_of_reach(problem) from None
            self._damaged = True

    def _exists(self) -> bool:
        try:
            return self.path.exists()
        except OSError as problem:
            raise self._out_of_reach(problem) from None

    def _out_of_reach(self, problem: Exception) -> TrucError:
        kind = trouble_of(problem, self.path).kind
        return TrucError(f"file_{kind}", path=self.path, detail=str(problem))

    def _save(self, *, whole: bool) -> None:
        if self._closed:
            return
        try:
            if self._scrubbing:
                for copy in self.damaged_copies():
                    copy.unlink(missing_ok=True)
            if self._damaged or not self.path.exists():
                self._write_new_file()
            else:
                self._write_in_place(whole=whole or self.trouble is not None)
        except _FAILURES as problem:
            if is_damage(problem) and not self._damaged:
                self._damaged = True
                self.damaged_copy = None if self._scrubbing else self._unused_name()
            self._note(trouble_of(problem, self.path))
        else:
            self._written, self._tidied = dict(self._rows), True
            self._damaged = self._scrubbing = False
            self._note(None)

    def _write_in_place(self, *, whole: bool) -> None:
        with self._connection(self.path) as db:
            if not self._tidied:
                # Earlier files hold erased rows, and a log that a network's disk cannot keep.
                db.execute("PRAGMA journal_mode = DELETE")
                db.execute("VACUUM")
            self._write_rows(db, whole=whole)

    def _write_new_file(self) -> None:
        """It gets its name once it is whole, so an empty file is always a damaged one."""
        draft = self.path.with_suffix(".new")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            os.close(os.open(draft, os.O_CREAT | os.O_WRONLY | os.O_TRUNC, 0o600))
            with self._connection(draft) as db:
                self._write_rows(db, whole=True)
            if self.damaged_copy and self.path.exists():
                self.damaged_copy.touch(0o600)  # Not moved there, or a crash could leave no file.
                shutil.copyfile(self.path, self.damaged_copy)
            for ending in ("-journal", "-wal"):  # SQLite would play them into the new file.
                Path(f"{self.path}{ending}").unlink(missing_ok=True)
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def _write_rows(self, db: sqlite3.Connection, *, whole: bool) -> None:
        _, version, table, columns = self.layout
        db.execute("PRAGMA secure_delete = ON")
        db.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
        db.execute("BEGIN IMMEDIATE")
        if whole:  # Deleting rows one by one can leave copies in the pages' unused parts.
            db.execute(f"DROP TABLE IF EXISTS {table}")
            db.execute(f"CREATE TABLE {table} ({', '.join(columns)}, checksum INTEGER)")
            db.execute(f"PRAGMA user_version = {version}")
        insert = f"INSERT OR REPLACE INTO {table} VALUES ({'?, ' * len(columns)}?)"
        for key, row in self._rows.items():
            if whole or row != self._written.get(key):
                db.execute(insert, (*row, _checksum(row)))
        db.execute("COMMIT")

    @staticmethod
    @contextmanager
    def _connection(path: Path) -> Iterator[sqlite3.Connection]:
        """One for each use, so that a file which is moved or mended meanwhile is noticed."""
        with closing(sqlite3.connect(path, LOCK_SECONDS, isolation_level=None)) as db:
            yield db

    def _unused_name(self) -> Path:
        names = (self.path.with_suffix(f".damaged-{number}.sqlite") for number in count(1))
        return next(name for name in names if not name.exists())

    def _note(self, trouble: Trouble | None) -> None:
        before, self.trouble = self.trouble, trouble
        if self._retry:
            self._retry.cancel()
        if trouble:
            self._retry = Timer(RETRY_SECONDS, self.catch_up)
            self._retry.daemon = True
            self._retry.start()
        if trouble != before:
            self.watchers.wake()
