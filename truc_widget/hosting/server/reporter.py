"""Tells the terminal, once, of each thing that befalls a server's file."""

import logging

from truc_widget.match.private_file import PrivateFile
from truc_widget.screens.file_news import damage, failure
from truc_widget.words.catalog import catalog


def report(text: str) -> None:
    """Through `logging`, which does not fail when the terminal is a file on the same full disk."""
    logging.getLogger(__name__).critical("%s", text)


class Reporter:
    def __init__(self, file: PrivateFile) -> None:
        self._file = file
        self._damage = self._failure = ""
        file.watchers.add(self._look)
        self._look()

    def _look(self) -> None:
        file, words = self._file, catalog()
        damaged, failing = damage(file, words), failure(file, words)
        if damaged and damaged != self._damage:
            report(damaged)
        if file.lost_changes:
            report(words.say(f"storage.{file.layout.holds}.lost"))
        elif failing != self._failure:
            report(failing or words.say(f"storage.{file.layout.holds}.mended"))
        self._damage, self._failure = damaged, failing
