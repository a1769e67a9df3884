"""What the desk says when the class or its games are not safe on the disk."""

from ...match.classroom import Classroom
from ...words.catalog import Catalog
from ..file_news import damage, failure
from ..scenes.parts import Notice
from .classes import csv_button


def file_warnings(room: Classroom, words: Catalog) -> list[Notice]:
    """One disk fails both files, so only the first one's trouble is told."""
    notices: list[Notice] = []
    for file in room.files:
        if text := failure(file, words):
            with room.lock:
                save = csv_button(room.records, words)
            notices.append({"text": text, "buttons": [save]})
            break
    return notices + [{"text": text} for file in room.files if (text := damage(file, words))]
