"""An SQLite file that only its owner may read, since it holds hidden cards or pupils' names."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine import TrucError


@contextmanager
def opening(
    path: Path, version: int, setup: str, *, newer: str, unreadable: str
) -> Iterator[sqlite3.Connection]:
    """The file, made if need be and given the script `setup`. It stays open afterwards.

    `newer` and `unreadable` name the errors. A first reading inside the block fails as one too.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT, 0o600))
        db = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
        if db.execute("PRAGMA user_version").fetchone()[0] > version:
            raise TrucError(newer, path=path)
        db.executescript(f"{setup}; PRAGMA user_version = {version}")
        yield db
    except TrucError:
        raise
    except (OSError, sqlite3.Error, ValueError, LookupError, TypeError) as problem:
        raise TrucError(unreadable, path=path, problem=str(problem)) from None


def written(db: sqlite3.Connection, statement: str, values: tuple[object, ...]) -> bool:
    """Whether it reached the file. A full disk must not stop what goes on in memory."""
    try:
        db.execute(statement, values)
    except sqlite3.ProgrammingError:  # The server is stopping, and has closed the file.
        return False
    except sqlite3.DatabaseError as problem:
        logging.getLogger(__name__).error("The server could not save: %s", problem)
        return False
    return True
