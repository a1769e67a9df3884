"""An SQLite file that only its owner may read, since it holds hidden cards or pupils' names."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

from ..engine import TrucError


class PrivateFile:
    """Made if need be, by the script `setup`. Its errors are named for what it `holds`."""

    def __init__(self, path: Path, holds: str, version: int, setup: str) -> None:
        self._path, self._holds, self._lock = path, holds, Lock()
        with self.first_reading():
            path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(path, os.O_CREAT, 0o600))
            self._db = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
            if self.run("PRAGMA user_version")[0][0] > version:
                raise TrucError(f"{holds}_newer", path=path)
            self._db.executescript(f"{setup}; PRAGMA user_version = {version}")

    @contextmanager
    def first_reading(self) -> Iterator[None]:
        """Whatever fails inside is told as the file's fault."""
        try:
            yield
        except TrucError:
            raise
        except (OSError, sqlite3.Error, ValueError, LookupError, TypeError) as problem:
            cause = f"{self._holds}_unreadable"
            raise TrucError(cause, path=self._path, problem=str(problem)) from None

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(statement, values).fetchall()

    def write(self, statement: str, *values: object) -> bool:
        """Whether it reached the file. A full disk must not stop what goes on in memory."""
        try:
            self.run(statement, *values)
        except sqlite3.ProgrammingError:  # The server is stopping, and has closed the file.
            return False
        except sqlite3.DatabaseError as problem:
            logging.getLogger(__name__).error("The server could not save: %s", problem)
            return False
        return True

    def close(self) -> None:
        with self._lock:
            self._db.close()
