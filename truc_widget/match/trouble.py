"""Why a server's file cannot be used."""

import errno
import os
from pathlib import Path
from typing import NamedTuple

_FULL = {
    *(errno.ENOSPC, errno.EDQUOT, errno.EFBIG, "SQLITE_FULL"),
    "SQLITE_IOERR_WRITE",  # A quota.
    *("SQLITE_IOERR_SHMOPEN", "SQLITE_IOERR_SHMSIZE"),  # Version 1's tables need room to be read.
}
_READ_ONLY = {errno.EACCES, errno.EPERM, errno.EROFS}


class Trouble(NamedTuple):
    kind: str  # "full", "read_only", "locked" or "other".
    path: Path
    detail: str  # The system's own words.


def trouble_of(problem: Exception, path: Path) -> Trouble:
    name = getattr(problem, "sqlite_errorname", "")
    code = problem.errno if isinstance(problem, OSError) else name
    shut_out = name == "SQLITE_CANTOPEN" and not os.access(path.parent, os.W_OK)
    if code in _FULL:
        kind = "full"
    elif code in _READ_ONLY or name.startswith("SQLITE_READONLY") or shut_out:
        kind = "read_only"
    elif name.startswith("SQLITE_BUSY"):
        kind = "locked"
    else:
        kind = "other"
    return Trouble(kind, path, str(problem))


def is_damage(problem: Exception) -> bool:
    """Whether the file's own bytes are at fault. A missing table is SQLite's plain error."""
    if isinstance(problem, UnicodeDecodeError):  # SQLite's complaint quotes the bytes.
        return True
    name = getattr(problem, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
