"""What the members of a class are called."""

from ...match.classroom import Pupil
from ...match.classroom.pairing import BOT
from ...match.classroom.records import ClassRecords
from ...players import DEFAULT_OPPONENT
from ...words.catalog import Catalog
from ...words.names import shown, sort_key


def name_of(pupil: Pupil, words: Catalog) -> str:
    """For a page or a sentence."""
    return shown(plain_name_of(pupil, words))


def plain_name_of(pupil: Pupil, words: Catalog) -> str:
    """For sorting, and for a spreadsheet."""
    return pupil.name or words.say("desk.pupil", number=pupil.number)


def in_name_order(records: ClassRecords, words: Catalog) -> dict[str, Pupil]:
    """By their rows' keys."""
    rows = records.pupils.items()
    return dict(sorted(rows, key=lambda row: sort_key(plain_name_of(row[1], words))))


def names_by_number(records: ClassRecords, words: Catalog) -> dict[int, str]:
    bot = words.say("desk.bot", name=words.say(f"player.{DEFAULT_OPPONENT}"))
    return {BOT: bot} | {pupil.number: name_of(pupil, words) for pupil in records.pupils.values()}
