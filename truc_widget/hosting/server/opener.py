"""A file that leads to the desk, so that the terminal need not show the secret."""

from contextlib import suppress
from html import escape
from pathlib import Path

from truc_widget.match.trouble import Trouble, trouble_of


class Opener:
    def __init__(self, path: Path, url: str) -> None:
        self.path = path
        self._page = f'<!doctype html><meta http-equiv="refresh" content="0;url={escape(url)}">'
        self.trouble: Trouble | None = None
        self.write()

    def write(self) -> None:
        """One that is right is left alone, since a full disk would empty it."""
        page = self._page.encode()
        try:
            if not self.path.exists() or self.path.read_bytes() != page:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
                self.path.write_bytes(page)
        except OSError as problem:
            self.trouble = trouble_of(problem, self.path)
        else:
            self.trouble = None

    def remove(self) -> None:
        with suppress(OSError):  # Where nothing may be deleted, nothing was written.
            self.path.unlink()
