"""A class's results as CSV."""

from ...match.classroom.records import ClassRecords
from ...match.classroom.tournament import standings
from ...words.catalog import Catalog
from ..spreadsheet import Cell, csv_text
from .names import in_name_order, plain_name_of

_COLUMNS = ("name", "stars", "levels", "votes", "sound_votes")
_TALLY = ("points", "won", "drawn", "lost", "margin", "forfeits")
_TOURNAMENT = ("place", *_TALLY)


def results_csv(records: ClassRecords, words: Catalog) -> str:
    pupils = in_name_order(records, words).values()
    played = {
        number: (place or "", *(getattr(tally, column) for column in _TALLY))
        for place, number, tally in standings((pupil.number for pupil in pupils), records.rounds)
    }
    heads = (words.say(f"desk.column.{name}") for name in (*_COLUMNS, *_TOURNAMENT))
    rows: list[list[Cell]] = [[*heads]]
    for pupil in pupils:
        course = pupil.at.stars, pupil.at.levels, pupil.votes, pupil.sound_votes
        games = played.get(pupil.number, [""] * len(_TOURNAMENT))
        rows.append([plain_name_of(pupil, words), *course, *games])
    return csv_text(rows, words)
